import { append } from "@datumkit/cad/engine";
import {
  type Loop,
  type Nesting,
  nestingOf,
  type Region,
  SCALE,
  simplified,
} from "../plane/region.js";
import { above, LEVEL, type Relief, type Triangle } from "./relief.js";

/** Two whole numbers below this make one exact key. */
const KEY = 2 ** 26;

// Edges that two triangles share cancel, which leaves far less for the union to do.
function rimsOf(triangles: readonly Triangle[], height: number): Region {
  const ids = new Map<number, number>();
  const points: Loop = [];
  const edges = new Map<number, number>();
  for (const triangle of triangles) {
    const corners = above(triangle, height).map((corner) => {
      const point = { x: Math.round(corner[0] * SCALE), y: Math.round(corner[1] * SCALE) };
      const key = point.x * KEY + point.y;
      if (!ids.has(key)) ids.set(key, points.push(point) - 1);
      return ids.get(key) as number;
    });
    corners.forEach((to, index) => {
      const from = corners.at(index - 1) as number;
      const key = Math.min(from, to) * KEY + Math.max(from, to);
      edges.set(key, (edges.get(key) ?? 0) + Math.sign(to - from));
    });
  }
  const onward = new Map<number, number[]>();
  for (const [key, count] of edges) {
    for (let left = Math.abs(count); left > 0; left--) {
      if (count > 0) append(onward, Math.floor(key / KEY), key % KEY);
      else append(onward, key % KEY, Math.floor(key / KEY));
    }
  }
  const loops: Region = [];
  for (const start of onward.keys()) {
    const loop: Loop = [];
    for (let at = onward.get(start)?.pop(); at !== undefined; at = onward.get(at)?.pop())
      loop.push(points[at] as Loop[number]);
    if (loop.length > 2) loops.push(loop);
  }
  return loops;
}

/** For each height, from the top down, where the part has material above it. No tool may be there. */
export function* shadowsOf(relief: Relief, heights: readonly number[]): Generator<Nesting> {
  let shadow = nestingOf([]);
  let waiting = relief.tops;
  for (const height of heights) {
    const reached = waiting.filter(({ high }) => high > height + LEVEL);
    waiting = waiting.filter(({ low }) => low <= height + LEVEL);
    if (reached.length > 0)
      shadow = nestingOf([...shadow.pieces.flat(), ...simplified(rimsOf(reached, height + LEVEL))]);
    yield shadow;
  }
}
