import type { Mesh } from "../engine/mesh.js";
import { append } from "../geometry/groups.js";
import { distance } from "../geometry/vector.js";
import { boundsOfPositions, cornerOf, nextCorner, triangleOf, vectorAt } from "./triangles.js";

/** The `twins` entry of a side that no other triangle shares. */
export const OPEN = -1;
/** The `twins` entry of a side that more than two triangles share. */
export const BRANCHED = -2;

/** A mesh whose triangles share their vertices. */
export interface Welded extends Mesh {
  positions: Float32Array;
  /** For each side, the same side of the neighbouring triangle, or {@link OPEN} or {@link BRANCHED}. */
  twins: Int32Array;
  /** For each triangle, its index before welding. Those that collapsed are left out. */
  sources: Uint32Array;
}

/** The share of the largest coordinate that rounding to single precision may part two copies by. */
const ROUNDING = 5e-7;

/** How far apart two copies of one vertex may lie. */
export function roundingOf(positions: ArrayLike<number>): number {
  const { min, max } = boundsOfPositions(positions);
  return ROUNDING * Math.max(...[...min, ...max].map(Math.abs));
}

/** For each group of `width` numbers, the index of the first equal group. A `Map` is far slower. */
function firstEquals(keys: Uint32Array, width: number): Uint32Array {
  const firsts = new Uint32Array(keys.length / width);
  const mask = 2 ** Math.ceil(Math.log2(2 * firsts.length + 1)) - 1;
  const table = new Int32Array(mask + 1).fill(-1);
  for (let item = 0; item < firsts.length; item++) {
    let hash = 0;
    for (let part = 0; part < width; part++) {
      hash = Math.imul(hash ^ (keys[width * item + part] as number), 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    for (let slot = hash & mask; ; slot = (slot + 1) & mask) {
      if (table[slot] === -1) table[slot] = item;
      const other = table[slot] as number;
      let same = 0;
      while (same < width && keys[width * item + same] === keys[width * other + same]) same++;
      if (same < width) continue;
      firsts[item] = other;
      break;
    }
  }
  return firsts;
}

/** Pairs the sides that join the same two vertices, whichever way they run. */
export function twinsOf(triangles: Uint32Array): Int32Array {
  const ends = new Uint32Array(2 * triangles.length);
  for (let side = 0; side < triangles.length; side++) {
    const from = triangles[side] as number;
    const to = triangles[nextCorner(side)] as number;
    ends[2 * side] = Math.min(from, to);
    ends[2 * side + 1] = Math.max(from, to);
  }
  const firsts = firstEquals(ends, 2);
  const twins = new Int32Array(triangles.length).fill(OPEN);
  for (let side = 0; side < twins.length; side++) {
    const first = firsts[side] as number;
    if (first === side) continue;
    const earlier = twins[first] as number;
    if (earlier >= 0) twins[earlier] = BRANCHED;
    twins[side] = earlier === OPEN ? first : BRANCHED;
    twins[first] = earlier === OPEN ? side : BRANCHED;
  }
  return twins;
}

function merged(points: Float32Array, corners: Uint32Array, standIns: Uint32Array): Welded {
  const numbers = new Int32Array(standIns.length).fill(-1);
  const positions = new Float32Array(points.length);
  const triangles = new Uint32Array(corners.length);
  const sources = new Uint32Array(corners.length / 3);
  let [vertexCount, count] = [0, 0];
  const numberOf = (vertex: number) => {
    if (numbers[vertex] === -1) {
      for (let axis = 0; axis < 3; axis++)
        positions[3 * vertexCount + axis] = points[3 * vertex + axis] as number;
      numbers[vertex] = vertexCount++;
    }
    return numbers[vertex] as number;
  };
  for (let corner = 0; corner < corners.length; corner += 3) {
    const a = standIns[corners[corner] as number] as number;
    const b = standIns[corners[corner + 1] as number] as number;
    const c = standIns[corners[corner + 2] as number] as number;
    if (a === b || b === c || c === a) continue;
    triangles[3 * count] = numberOf(a);
    triangles[3 * count + 1] = numberOf(b);
    triangles[3 * count + 2] = numberOf(c);
    sources[count++] = corner / 3;
  }
  const kept = triangles.slice(0, 3 * count);
  return {
    positions: positions.slice(0, 3 * vertexCount),
    triangles: kept,
    twins: twinsOf(kept),
    sources: sources.subarray(0, count),
  };
}

/** Lets each vertex of an unpaired side stand in for those within rounding of it. */
function nearbyStandIns(
  mesh: Welded,
  points: Float32Array,
  corners: Uint32Array,
  standIns: Uint32Array,
) {
  const lengths: number[] = [];
  const loose = new Set<number>();
  mesh.twins.forEach((twin, side) => {
    if (twin >= 0) return;
    lengths.push(distance(cornerOf(mesh, side), cornerOf(mesh, nextCorner(side))));
    const start = 3 * (mesh.sources[triangleOf(side)] as number);
    for (const corner of [side, nextCorner(side)])
      loose.add(standIns[corners[start + (corner % 3)] as number] as number);
  });
  // One wild coordinate must not make real gaps look like rounding.
  const usual = lengths.sort((a, b) => a - b)[lengths.length >> 2] as number;
  const reach = Math.min(roundingOf(points), usual / 20);
  const cells = new Map<string, number[]>();
  const moves = new Map<number, number>();
  const cellOf = (value: number) => Math.round(value / (16 * reach));
  const around = (value: number) => [...new Set([cellOf(value - reach), cellOf(value + reach)])];
  for (const vertex of loose) {
    const point = vectorAt(points, vertex);
    const [xs = [], ys = [], zs = []] = point.map(around);
    const near = xs
      .flatMap((x) => ys.flatMap((y) => zs.flatMap((z) => cells.get(`${x},${y},${z}`) ?? [])))
      .find((other) => distance(point, vectorAt(points, other)) <= reach);
    if (near === undefined) append(cells, point.map(cellOf).join(), vertex);
    else moves.set(vertex, near);
  }
  return standIns.map((vertex) => moves.get(vertex) ?? vertex);
}

/**
 * Joins equal vertices, in the single precision that mesh files hold. Where that leaves a gap, it
 * also joins those that differ only by rounding.
 */
export function weld({ positions, triangles }: Mesh): Welded {
  const points = new Float32Array(positions);
  // Negative zero has other bits than zero.
  for (let index = 0; index < points.length; index++) if (points[index] === 0) points[index] = 0;
  const standIns = firstEquals(new Uint32Array(points.buffer), 3);
  const exact = merged(points, triangles, standIns);
  if (!exact.twins.includes(OPEN)) return exact;
  return merged(points, triangles, nearbyStandIns(exact, points, triangles, standIns));
}
