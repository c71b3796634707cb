import { AIR, along, headOf, type Interval, isParallel } from "@datumkit/cad/engine";
import type { Body } from "../body/body.js";
import { lineOf, type SitedHole } from "../shapes/hole.js";
import { cornerOf } from "../shapes/prisms.js";
import { landmarksOf } from "../symbols/landmarks.js";
import type { Source } from "../symbols/source.js";
import { Term, ZERO } from "../symbols/term.js";
import * as terms from "../symbols/vectors.js";
import type { Job } from "../tree/job.js";

/** How far a hole that follows its wall goes past it, where there is room. */
const CLEARANCE = 1;

function sweptEnds(source: Source, job: Job): terms.Triple[] {
  const sketch = job.sourceOf(String(source.at("sketch").written));
  if (sketch.at("face").isGiven) return [];
  const plane = sketch.at("plane").plane;
  const offset = sketch.at("offset").term();

  const length = source.at("length").term().plus(source.at("depth").term());
  const corners = landmarksOf(sketch.at("shapes").items).points;
  return [0, 1, -1, 0.5, -0.5].flatMap((share) =>
    (corners.length > 0 ? corners : [[ZERO, ZERO] as terms.Pair]).map((corner) =>
      terms.placed(plane, [...corner, offset.plus(length, share)]),
    ),
  );
}

/** Points that each flat face of a feature may go through, by its operation. */
const ENDS: Record<string, (source: Source, job: Job) => terms.Triple[]> = {
  extrude: sweptEnds,
  pocket: sweptEnds,
  box(source) {
    const size = source.at("size").triple;
    const corner = cornerOf(source, size);
    return [corner, terms.along(corner, size)];
  },
  cylinder(source) {
    const base = source.at("at").triple;
    return [base, terms.along(base, source.at("axis").direction(), source.at("height").term())];
  },
};

/** The depth of a flat face across a hole's way, if the sheet tells where that face lies. */
function depthOfFace(job: Job, body: Body, sited: SitedHole, depth: number): Term | undefined {
  const point = along(sited.hole.at, sited.hole.axis, depth);
  const { at, axis } = lineOf(sited);
  const depthsIn = (source: Source): Term[] => {
    const op = String(source.at("op").written);
    if (op !== "shell")
      return ENDS[op]?.(source, job).map((end) => terms.dot(terms.minus(end, at), axis)) ?? [];
    const { size: thickness } = source.at("thickness").term();
    const outside = thickness.value > AIR && depthOfFace(job, body, sited, depth - thickness.value);
    return outside ? [outside.plus(thickness)] : [];
  };
  const [found, ...others] = body.faces

    .filter(({ surface }) => surface.type === "plane")
    .filter(({ surface }) => isParallel(surface.normal, sited.hole.axis, 1e-9))
    .filter((face) => face.distanceTo(point) < AIR)
    .flatMap(({ origins }) => origins.filter(({ instance }) => !instance))
    .flatMap(({ feature }) => depthsIn(job.sourceOf(feature)))

    .filter(({ value }) => Math.abs(value - depth) < 1e-6);
  // Some may lie there only by chance.
  return found && others.every((other) => other.minus(found).isZero) ? found : undefined;
}

/** Where a hole ends that goes through one wall only, given the air behind that wall. */
export function endingOf(
  job: Job,
  body: Body,
  sited: SitedHole,
  [from, to]: Interval,
): Pick<SitedHole, "stop" | "endFollows"> {
  const head = headOf(sited.hole);
  if (from > sited.length - 1 - AIR) return { endFollows: true };
  const exit = job.setup.followsFaces ? undefined : depthOfFace(job, body, sited, from);
  if (exit && from > head)
    return { stop: exit.plus(Math.min(CLEARANCE, (to - from) / 2)), endFollows: true };
  // The mean by ratio leaves room both for a thicker wall and for a smaller part.
  const stop = Math.sqrt(Math.max(from, head) * to);
  return stop > head && stop < Infinity ? { stop: Term.of(Number(stop.toPrecision(6))) } : {};
}
