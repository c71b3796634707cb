import type { WorkOptions } from "@datumkit/core";
import { type Boundary, boundaryOf } from "../boundary/boundary.js";
import type { BodyRay, BodyReport, Part, Raytracer } from "../engine/engine.js";
import type { Interval } from "../geometry/groups.js";
import { along } from "../geometry/vector.js";
import { isSampled } from "../measure/totals.js";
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
/** Rays that no face places: for all bodies together, and the least for one. */
const SCATTERED = { all: 600, least: 60 };

/** What a body's traced rays are held against. */
interface Standard {
  faces: Boundary;
  /** How far the raytracer's triangles may stray, if it has the body as triangles. */
  slack: number;
  solid?: Solid;
  generous(): Solid;
}

type Shot = Ray & BodyRay & { standard: Standard };

/** How far a traced ray is off, or what is wrong with it. With neither, nothing could be told. */
function judge(shot: Shot, found: Interval[], name: string): { off?: number; wrong?: string } {
  const { origin, direction, standard } = shot;
  const { faces, slack, solid } = standard;
  const complaint = (stretch: Interval, against: string) => ({
    wrong: describeStretch(shot, stretch, found, `${name}'s solid`, against),
  });
  const drawn = solid && (shot.expected ?? solid.material(origin, direction));
  const generous = () => standard.generous().material(origin, direction);
  const [undrawn] = drawn ? wrongStretches(found, drawn, TOLERANCE, generous) : [];
  if (undrawn) return complaint(undrawn, "the design");

  const built = faces.material(origin, direction);
  if (!built) return {};
  // Triangles on either side are off along the ray by any amount, but never far from the surface.
  const hugsTriangles = ([from, to]: Interval) =>
    [from, (from + to) / 2, to].every((distance) => {
      const point = along(origin, direction, distance);
      const isMeshed = slack > 0 || faces.near(point, 0.05).some(({ deviation }) => deviation > 0);
      return isMeshed && (faces.nearest(point, slack)?.distance ?? Infinity) <= slack + TOLERANCE;
    });
  const apart = wrongStretches(found, built, 0).filter(
    (stretch) => stretch[1] - stretch[0] <= TOLERANCE || !hugsTriangles(stretch),
  );
  const long = apart.find(([from, to]) => to - from > TOLERANCE);
  if (long) return complaint(long, "the measured solid");
  return { off: Math.max(0, ...apart.map(([from, to]) => to - from)) };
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
  const judged = async (all: Shot[]) =>
    (await raytracer.material(all, work)).map((found, index) => {
      const shot = all[index] as Shot;
      return { shot, ...judge(shot, found, name) };
    });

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
      `${name} has ${listed([...faceted.keys()], 3)} as the measured solid's own triangles, so it is no second opinion there.`,
  ].filter(Boolean);
  if (doubts.length > 0)
    return { verdict: "unverified", rays, deviation, message: doubts.join(" ") };
  const message = `${counted(rays, "ray")} traced by ${name} agree with the measured solid to within ${TOLERANCE} mm.`;
  return { verdict: "pass", rays, deviation, message };
}
