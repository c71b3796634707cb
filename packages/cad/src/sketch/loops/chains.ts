import { invalid } from "../../diagnostic.js";
import { type Curve, pointOn } from "../../geometry/curve.js";
import { EPSILON, type Vec2 } from "../../geometry/vector.js";
import { listed, show } from "../../wording.js";
import { endOf, reverseChain, startOf, welded } from "../curves/curves.js";
import { type Box, curveLength } from "../curves/measure.js";
import { cyclic, gap } from "../curves/plane.js";
import { searchIn, spot } from "./search.js";

/** Ends this near, in millimetres, were meant to meet: people round their coordinates. */
export const JOIN_REACH = 0.01;

/** Curves that follow on from each other, and the place in the sketch that they come from. */
export interface Stroke {
  curves: Curve[];
  path: string;
}

/** Joined strokes. `paths` holds the place that each curve comes from. */
export interface Chain {
  curves: Curve[];
  paths: string[];
  closed: boolean;
}

interface End {
  stroke: Stroke;
  isStart: boolean;
  point: Vec2;
  box: Box;
  partner?: End;
}

/** Whether curves end where they start. */
function isClosed(curves: readonly Curve[]): boolean {
  return gap(startOf(cyclic(curves, 0)), endOf(cyclic(curves, -1))) < EPSILON;
}

/** Whether two curves are the same, whichever way they run. */
export function isSameCurve(a: Curve, b: Curve, tolerance = EPSILON): boolean {
  if (a.type === "arc" && b.type === "arc" && isClosed([a]) && isClosed([b])) {
    return gap(a.center, b.center) + Math.abs(a.radius - b.radius) < tolerance;
  }
  const follows = (other: (share: number) => number) =>
    [0, 1, 0.5, 0.13, 0.31, 0.72, 0.9].every(
      (share) => gap(pointOn(a, share), pointOn(b, other(share))) < tolerance,
    );
  return follows((share) => share) || follows((share) => 1 - share);
}

function branch(ends: End[]) {
  const { point, stroke } = cyclic(ends, -1);
  const place = { path: stroke.path };
  const curves = ends
    .slice(0, 20)
    .map(({ stroke, isStart }) => cyclic(stroke.curves, isStart ? 0 : -1));
  const twice = curves.find((a, index) => curves.slice(0, index).some((b) => isSameCurve(a, b)));
  if (twice) {
    const stretch = `from ${show(startOf(twice))} to ${show(endOf(twice))}`;
    return invalid(`The ${twice.type} ${stretch} is drawn twice.`, "Remove one of them.", place);
  }
  const paths = listed([...new Set(ends.map(({ stroke }) => stroke.path))]);
  return invalid(
    `The outline branches at ${show(point)}, where ${ends.length} curves of ${paths} meet.`,
    'Only two may meet. Remove the others or mark them "construction".',
    place,
  );
}

// Ends that meet exactly are paired first, so that short pieces are not taken for branches.
function pairEnds(ends: End[], reach: number): void {
  for (const tolerance of [EPSILON, reach / 10, reach]) {
    const loose = ends.filter(({ partner }) => !partner);
    const search = searchIn(loose);
    for (const end of loose) {
      if (end.partner) continue;
      const isShort = () => end.stroke.curves.every((curve) => curveLength(curve) < 4 * tolerance);
      const near = search(end.box, tolerance).filter(
        (other) => other !== end && !other.partner && !(other.stroke === end.stroke && isShort()),
      );
      if (near.length > 1) throw branch([end, ...near]);
      const [other] = near;
      if (other) [end.partner, other.partner] = [other, end];
    }
  }
}

function chainOf(strokes: Stroke[], closed: boolean): Chain {
  const curves = strokes.flatMap(({ curves }) => curves);
  const paths = strokes.flatMap(({ curves, path }) => curves.map(() => path));
  return { curves: welded(curves, closed), paths, closed };
}

/**
 * Joins strokes whose ends are within `reach`, in any order and direction. Each chain runs the way
 * of its first-written stroke.
 */
export function chainStrokes(strokes: readonly Stroke[], reach: number): Chain[] {
  const endsOf = new Map<Stroke, [End, End]>();
  for (const stroke of strokes.filter(({ curves }) => !isClosed(curves))) {
    const end = (point: Vec2, isStart: boolean) => ({ stroke, isStart, point, box: spot(point) });
    const { curves } = stroke;
    endsOf.set(stroke, [
      end(startOf(cyclic(curves, 0)), true),
      end(endOf(cyclic(curves, -1)), false),
    ]);
  }
  pairEnds([...endsOf.values()].flat(), reach);
  const used = new Set<Stroke>();
  const follow = (from: End): Stroke[] => {
    const found: Stroke[] = [];
    let entry = from.partner;
    while (entry && !used.has(entry.stroke)) {
      const { stroke, isStart } = entry;
      used.add(stroke);
      const isReversed = isStart === from.isStart;
      found.push(isReversed ? { ...stroke, curves: reverseChain(stroke.curves) } : stroke);
      entry = endsOf.get(stroke)?.[isStart ? 1 : 0].partner;
    }
    return found;
  };
  return strokes.flatMap((stroke) => {
    if (used.has(stroke)) return [];
    used.add(stroke);
    const ends = endsOf.get(stroke);
    if (!ends) return [chainOf([stroke], true)];
    const after = follow(ends[1]);
    const behind = ends[0].partner;
    const closed = behind !== undefined && used.has(behind.stroke);
    return [chainOf([...follow(ends[0]).reverse(), stroke, ...after], closed)];
  });
}
