import { type Curve, pointOn } from "../../geometry/curve.js";
import { append, type Interval, mergeIntervals } from "../../geometry/groups.js";
import type { Vec2 } from "../../geometry/vector.js";
import { type Placement, placeCurve } from "../../sketch/curves/placement.js";
import { round } from "../../wording.js";
import { svgPathData } from "../svg-write.js";

/** What is seen of a part from one side, and what is hidden. */
export interface Outline {
  visible: Curve[];
  hidden: Curve[];
}

function keyOf(curve: Curve): string {
  const spots = (shares: number[]) =>
    shares.map((share) => pointOn(curve, share).map((part) => round(part, 3)));
  if (curve.type === "arc" && Math.abs(curve.sweep) > 2 * Math.PI - 1e-6)
    return [...curve.center, curve.radius].map((part) => round(part, 3)).join();
  return spots([0, 0.5, 1]).sort().join();
}

// Dashed lines that lie on each other fill in each other's gaps, and would read as solid.
function withoutRepeats(curves: readonly Curve[], drawn: Set<string>): Curve[] {
  const runs = [new Map<number, Interval[]>(), new Map<number, Interval[]>()] as const;
  const others = curves.filter((curve) => {
    if (curve.type !== "line") return true;
    const { from, to } = curve;
    const level = ([0, 1] as const).find((axis) => Math.abs(from[axis] - to[axis]) < 1e-6);
    if (level === undefined) return true;
    const ends = [from[1 - level], to[1 - level]] as Interval;
    append(runs[level], round(from[level], 4), [Math.min(...ends), Math.max(...ends)]);
    return false;
  });
  const straight = runs.flatMap((lines, level) =>
    [...lines].flatMap(([at, intervals]) =>
      mergeIntervals(intervals, 1e-4).map(([low, high]): Curve => {
        const point = (along: number): Vec2 => (level === 0 ? [at, along] : [along, at]);
        return { type: "line", from: point(low), to: point(high) };
      }),
    ),
  );
  return [...straight, ...others].filter(
    (curve) => !drawn.has(keyOf(curve)) && drawn.add(keyOf(curve)),
  );
}

/** An outline on the paper: thick where it is seen, and thin and dashed where it is hidden. */
export function linework({ visible, hidden }: Outline, place: Placement, thickness = 0.5): string {
  const drawn = new Set<string>();
  const [seen, unseen] = [visible, hidden].map((curves) =>
    svgPathData(withoutRepeats(curves, drawn).map((curve) => placeCurve(place, curve)))
      // A micrometre of paper is enough, and halves the file.
      .replace(/\d+\.\d{4,}(e-\d+)?/g, (digits) => String(round(Number(digits), 3))),
  );
  return [
    unseen &&
      `<path class="hidden" d="${unseen}" stroke-width="0.25" stroke-dasharray="2 1" stroke="#444"/>`,
    `<path class="visible" d="${seen}" stroke-width="${thickness}" stroke-linecap="round" stroke-linejoin="round"/>`,
  ].join("");
}
