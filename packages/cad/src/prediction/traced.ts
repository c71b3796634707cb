import { sleep, type WorkOptions } from "@datumkit/core";
import { type Boundary, boundaryOf, nudged } from "../boundary/boundary.js";
import type { BodyRay, BodyReport, Part, Raytracer } from "../engine/engine.js";
import type { Interval } from "../geometry/groups.js";
import { along, type Vec3 } from "../geometry/vector.js";
import { isSampled } from "../measure/totals.js";
import { DEFAULT_TOLERANCE } from "../requirements/check.js";
import { counted, listed } from "../wording.js";
import type { CrossCheck, Forecast } from "./cross-check.js";
import {
  beside,
  builtRays,
  describeStretch,
  type Ray,
  scatteredRays,
  wrongStretches,
} from "./rays.js";
import { Combination, type Solid } from "./solids.js";

/** How far a raytracer's entries and exits may be off, in millimetres. */
const TOLERANCE = 1e-4;
/** A raytracer merges details finer than this, so such a difference proves nothing either way. */
const FINEST = 1e-3;
/** A freeform face is known by triangles, which stray up to this many times further than was asked. */
const MESH_ERROR = 3;
/** Rays that no face places: for all bodies together, and the least for one. */
const SCATTERED = { all: 600, least: 60 };

const BETWEEN_PAUSES = 100;

/** What a body's traced rays are held against. */
interface Standard {
  faces: Boundary;
  /** How far the raytracer's triangles may stray, if it has the body as triangles. */
  slack: number;
  solid?: Solid;
  generous(): Solid;
}

type Shot = Ray & BodyRay & { standard: Standard };

/** The material on a ray by the design, and by the part's faces. */
interface Answers {
  drawn?: Interval[];
  built?: Interval[];
}

// It pauses now and then, which lets the raytracer start and work at the same time.
async function answersTo(shots: readonly Shot[]): Promise<Answers[]> {
  const answers: Answers[] = [];
  for (const { origin, direction, expected, standard } of shots) {
    if (answers.length % BETWEEN_PAUSES === 0) await sleep(0);
    const { solid, faces } = standard;
    const drawn = solid && (expected ?? solid.material(origin, direction));
    answers.push({ drawn, built: faces.material(origin, direction) });
  }
  return answers;
}

/** How far a traced ray is off, or what is wrong with it. With neither, nothing could be told. */
function judge(
  shot: Shot,
  { drawn, built }: Answers,
  found: Interval[],
  name: string,
): { off?: number; wrong?: string } {
  const { origin, direction, standard } = shot;
  const { faces, slack } = standard;
  const pointsOf = ([from, to]: Interval) =>
    [from, (from + to) / 2, to].map((distance) => along(origin, direction, distance));
  const deviationNear = (point: Vec3) =>
    Math.max(0, ...faces.near(point, 0.05).map(({ deviation }) => deviation));
  // Along a ray that grazes it, a surface that is slightly off is off by any amount.
  const hugs = (stretch: Interval, margin: number) =>
    pointsOf(stretch).every((point) => {
      const reach = margin + MESH_ERROR * deviationNear(point);
      return (faces.nearest(point, reach)?.distance ?? Infinity) <= reach;
    });
  const complaintOf = (stretches: Interval[], against: string) => {
    const wrong = stretches.find((stretch) => !hugs(stretch, slack + FINEST));
    return wrong && { wrong: describeStretch(shot, wrong, found, `${name}'s solid`, against) };
  };
  const generous = () => standard.generous().material(origin, direction);
  const undrawn = drawn ? wrongStretches(found, drawn, DEFAULT_TOLERANCE, generous) : [];
  const apart = built ? wrongStretches(found, built, 0) : [];
  const long = apart.filter(([from, to]) => to - from > TOLERANCE);
  const complaint = complaintOf(undrawn, "the design") ?? complaintOf(long, "the measured solid");
  if (complaint || !built) return complaint ?? {};
  const isMeshed = (stretch: Interval) =>
    slack > 0 || pointsOf(stretch).some((point) => deviationNear(point) > 0);
  if (!long.every(isMeshed)) return {};
  return {
    off: Math.max(0, ...apart.map(([from, to]) => to - from).filter((off) => off <= TOLERANCE)),
  };
}

/** Holds an engine's own rays, all traced in one run, against the forecast and the part's faces. */
export async function checkByRaytracer(
  part: Part,
  raytracer: Raytracer,
  expected: Forecast,
  generousOf: (body: string) => Solid,
  work: WorkOptions,
): Promise<CrossCheck> {
  const { name, faceted = new Map<string, number>() } = raytracer;
  if (isSampled(part.bodies)) {
    const message = `Only ${name} can build this, so there is nothing to hold its rays against.`;
    return { verdict: "unverified", rays: 0, message };
  }
  const reports = new Map(part.bodies.map((report) => [report.name, report]));
  const scattered = Math.max(SCATTERED.least, SCATTERED.all / expected.length);
  const shots: Shot[] = [];
  for (const { name: body, solid: predicted, drawn } of expected) {
    const faces = await boundaryOf(part, { ...work, bodies: [{ name: body }] });
    const slack = faceted.get(body) ?? 0;
    const solid = predicted instanceof Combination && slack === 0 ? predicted : undefined;
    const standard = { faces, slack, solid, generous: () => generousOf(body) };
    const { bbox } = (reports.get(body) as BodyReport).measurements;
    for (const ray of [...drawn, ...builtRays(faces), ...scatteredRays(bbox, scattered)])
      shots.push({ ...ray, body, standard });
  }
  const judged = async (all: Shot[]) => {
    const lines = all.map(({ body, origin, direction }) => ({
      body,
      direction,
      origin: nudged(origin, direction),
    }));
    const [traced, answers] = await Promise.all([raytracer.material(lines, work), answersTo(all)]);
    return traced.map((found, index) => {
      const shot = all[index] as Shot;
      return { shot, ...judge(shot, answers[index] as Answers, found, name) };
    });
  };

  const results = await judged(shots);
  const agreeing = results.flatMap(({ off }) => off ?? []);
  const suspects = results.filter(({ wrong }) => wrong);
  const again = await judged(
    suspects.map(({ shot }) => ({ ...shot, origin: beside(shot.origin), expected: undefined })),
  );
  const failure = suspects.find((_, index) => again[index]?.wrong);
  if (failure?.wrong)
    return {
      verdict: "fail",
      rays: shots.length,
      feature: failure.shot.feature,
      message: failure.wrong,
    };

  const rays = agreeing.length;
  const deviation = agreeing.reduce((most, off) => Math.max(most, off), 0);
  const unclear = shots.length - rays;
  const doubts = [
    unclear > rays / 50 && `${counted(unclear, "ray")} gave no clear answer.`,
    faceted.size > 0 &&
      `${name} has ${listed([...faceted.keys()], 3)} as triangles, so its rays are no exact second opinion there.`,
  ].filter(Boolean);
  if (doubts.length > 0)
    return { verdict: "unverified", rays, deviation, message: doubts.join(" ") };
  const message = `${counted(rays, "ray")} traced by ${name} agree with the measured solid to within ${TOLERANCE} mm.`;
  return { verdict: "pass", rays, deviation, message };
}
