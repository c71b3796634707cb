import { type Curve, pointOn } from "../../geometry/curve.js";
import { EPSILON } from "../../geometry/vector.js";
import { line, startOf, tangentOn, welded } from "../curves/curves.js";
import { between, cyclic, gap } from "../curves/plane.js";
import { isSameCurve } from "./chains.js";
import { searchIn, spot } from "./search.js";

/** The curves without those that repeat an earlier one, to within `tolerance`. */
export function withoutRepeats(curves: readonly Curve[], tolerance = EPSILON): Curve[] {
  const items = curves.map((curve) => {
    const middle = () => between(pointOn(curve, 0.3), pointOn(curve, 0.7));
    const isCircle = curve.type === "arc" && Math.abs(curve.sweep) > 6.28;
    return { curve, box: spot(isCircle ? curve.center : middle()), isRepeat: false };
  });
  const search = searchIn(items);
  return items.flatMap((item) => {
    if (item.isRepeat) return [];
    // Short neighbours are all close to each other, without being repeats.
    const reach = Math.min(tolerance, gap(startOf(item.curve), pointOn(item.curve, 0.5)) / 20);
    for (const other of search(item.box, reach)) {
      if (other !== item && isSameCurve(item.curve, other.curve, reach)) other.isRepeat = true;
    }
    return [item.curve];
  });
}

function merged(a: Curve, b: Curve): Curve | undefined {
  if (a.type === "line" && b.type === "line") {
    return gap(tangentOn(a, 0), tangentOn(b, 0)) < 1e-9 ? line(startOf(a), b.to) : undefined;
  }
  if (a.type !== "arc" || b.type !== "arc" || a.sweep * b.sweep < 0) return undefined;
  return gap(a.center, b.center) < 1e-8 ? { ...a, sweep: a.sweep + b.sweep } : undefined;
}

/** A loop in which neighbours on one line or circle have become one curve. */
export function mergeRuns(loop: readonly Curve[]): Curve[] {
  const runs: Curve[] = [];
  for (const curve of loop) {
    const longer = runs.length > 0 && merged(cyclic(runs, -1), curve);
    if (longer) runs.pop();
    runs.push(longer || curve);
  }
  const around = runs.length > 1 && merged(cyclic(runs, -1), cyclic(runs, 0));
  return welded(around ? [around, ...runs.slice(1, -1)] : runs, true);
}
