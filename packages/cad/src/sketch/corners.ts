import { invalid } from "../diagnostic.js";
import { type Curve, pointOn } from "../geometry/curve.js";
import { EPSILON } from "../geometry/vector.js";
import { show } from "../wording.js";
import { meetings, shareNear } from "./curves/contacts.js";
import { arcBetween, besideOf, endOf, line, partOf, startOf, tangentOn } from "./curves/curves.js";
import { curveLength } from "./curves/measure.js";
import { cyclic, gap, turnBetween } from "./curves/plane.js";

/** What to do to the corner at the end of a curve. */
export interface Corner {
  radius?: number | undefined;
  chamfer?: number | undefined;
}

/** The shares at which the curves before and after a corner now stop, and what lies between. */
interface Cut {
  end: number;
  start: number;
  bridge: Curve[];
}

const UNCUT: Cut = { end: 1, start: 0, bridge: [] };

function cutOf(before: Curve, after: Curve, { radius = 0, chamfer = 0 }: Corner): Cut {
  if (!radius && !chamfer) return UNCUT;
  const corner = endOf(before);
  const refuse = (problem: string, hint: string) =>
    invalid(`The corner at ${show(corner)} ${problem}.`, hint);
  if (radius && chamfer) throw refuse("has both a radius and a chamfer", "Keep one of them.");
  if (before.type === "spline" || after.type === "spline") {
    throw refuse("ends a spline, so it cannot be cut", "Fillet or chamfer the solid's edge.");
  }
  const turn = turnBetween(tangentOn(before, 1), tangentOn(after, 0));
  if (Math.abs(turn) < 1e-5) return UNCUT;
  if (chamfer) {
    const [end, start] = [1 - chamfer / curveLength(before), chamfer / curveLength(after)];
    return { end, start, bridge: [line(pointOn(before, end), pointOn(after, start))] };
  }
  const inward = -Math.sign(turn) * radius;
  const centers = meetings(besideOf(before, inward), besideOf(after, inward));
  for (const center of centers.sort((a, b) => gap(a, corner) - gap(b, corner))) {
    const [end, start] = [shareNear(before, center), shareNear(after, center)];
    const [from, to] = [pointOn(before, end), pointOn(after, start)];
    const fits = [from, to].every((point) => Math.abs(gap(point, center) - radius) < EPSILON);
    if (!fits || end > 1 || start < 0) continue;
    let sweep = turnBetween(tangentOn(before, end), tangentOn(after, start));
    if (sweep * turn < 0) sweep += Math.sign(turn) * 2 * Math.PI;
    return { end, start, bridge: [arcBetween(from, to, sweep)] };
  }
  throw refuse(`has no room for a radius of ${show(radius)}`, "Use a smaller radius.");
}

/** A chain with the corner at the end of each curve rounded or chamfered as `corners` says. */
export function cutCorners(curves: Curve[], corners: readonly Corner[]): Curve[] {
  const cuts = curves.map((curve, index) =>
    cutOf(curve, cyclic(curves, index + 1), corners[index] ?? {}),
  );
  return curves.flatMap((curve, index) => {
    const { start } = cyclic(cuts, index - 1);
    const { end, bridge } = cyclic(cuts, index);
    if (curve.type === "spline" || (start === 0 && end === 1)) return [curve, ...bridge];
    const length = curveLength(curve);
    const left = (end - start) * length;
    if (left >= -EPSILON) return left > EPSILON ? [partOf(curve, start, end), ...bridge] : bridge;
    throw invalid(
      `The side from ${show(startOf(curve))} to ${show(endOf(curve))} is ${show(length)} long, ` +
        `but its corners need ${show(length - left)}.`,
      "Use a smaller radius or chamfer.",
    );
  });
}
