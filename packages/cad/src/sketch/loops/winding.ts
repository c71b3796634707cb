import { pointOn } from "../../geometry/curve.js";
import type { Vec2 } from "../../geometry/vector.js";
import { type Segment, startOf } from "../curves/curves.js";
import { type Box, boxAround, curveBounds, quarterShares } from "../curves/measure.js";
import { successive } from "../curves/plane.js";
import { searchIn, spot } from "./search.js";

/** A stretch of a loop that only rises or only falls, and only goes one way along X. */
interface Slope {
  box: Box;
  segment: Segment;
  from: Vec2;
  to: Vec2;
}

function slopesOf(loop: readonly Segment[]): Slope[] {
  return successive(loop, true).flatMap(([segment, next]) => {
    const shares = segment.type === "arc" ? quarterShares(segment) : [];
    // Neighbours share their end to the last bit, so that no ray slips between them.
    const points = [startOf(segment), ...shares.map((at) => pointOn(segment, at)), startOf(next)];
    return successive(points).map(([from, to]) => ({
      box: boxAround([from, to]),
      segment,
      from,
      to,
    }));
  });
}

function crossingOf({ segment, from, to }: Slope, [x, y]: Vec2): number {
  if (from[1] <= y === to[1] <= y) return 0;
  let at = from[0] + ((y - from[1]) / (to[1] - from[1])) * (to[0] - from[0]);
  if (segment.type === "arc") {
    const { center, radius } = segment;
    const reach = Math.sqrt(Math.max(0, (radius - y + center[1]) * (radius + y - center[1])));
    at = center[0] + Math.sign(from[0] + to[0] - 2 * center[0]) * reach;
  }
  return at > x ? Math.sign(to[1] - from[1]) : 0;
}

function windingOf(loop: readonly Segment[]): (point: Vec2) => number {
  const search = searchIn(slopesOf(loop));
  return (point) =>
    search({ min: point, max: [Infinity, point[1]] }).reduce(
      (total, slope) => total + crossingOf(slope, point),
      0,
    );
}

/** Gives the loops that wind around a point, and how often each does so anticlockwise. */
export function windingsIn<Loop extends { segments: Segment[] }>(loops: readonly Loop[]) {
  const search = searchIn(loops.map((loop) => ({ loop, box: curveBounds(loop.segments) })));
  const prepared = new Map<Loop, (point: Vec2) => number>();
  return (point: Vec2, except?: Loop): { loop: Loop; turns: number }[] =>
    search(spot(point)).flatMap(({ loop }) => {
      if (loop === except) return [];
      const winding = prepared.get(loop) ?? windingOf(loop.segments);
      prepared.set(loop, winding);
      const turns = winding(point);
      return turns === 0 ? [] : [{ loop, turns }];
    });
}
