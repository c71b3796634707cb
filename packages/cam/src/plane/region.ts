import type { Vec2 } from "@datumkit/cad/engine";
import {
  Clipper,
  ClipType,
  EndType,
  FillRule,
  JoinType,
  type Path64,
  type PolyPath64,
  PolyTree64,
} from "clipper2-ts";

/** A closed line, in whole units. It has its inside on its left. */
export type Loop = Path64;
/** An area of the plane: outer loops and the loops of their holes. */
export type Region = Loop[];
/** Least x and y, then greatest, in millimetres. */
export type Box = [number, number, number, number];

/** Units in a millimetre. */
export const SCALE = 1e4;
const ARC_TOLERANCE = 0.002 * SCALE;
const SIMPLER = 0.001 * SCALE;
/** What is thinner than twice this is rounding, and not material. */
const SLIVER = 0.012;

/** A loop through points in millimetres. */
export function loopThrough(points: readonly Vec2[]): Loop {
  return points.map(([x, y]) => ({ x: Math.round(x * SCALE), y: Math.round(y * SCALE) }));
}

/** A loop's corners in millimetres. */
export function cornersOfLoop(loop: Loop): Vec2[] {
  return loop.map(({ x, y }) => [x / SCALE, y / SCALE]);
}

/** A box as a region. */
export function rectangle([left, front, right, back]: Box): Region {
  return [
    loopThrough([
      [left, front],
      [right, front],
      [right, back],
      [left, back],
    ]),
  ];
}

/** A disc, as a polygon just inside it. */
export function disc([x, y]: Vec2, radius: number): Region {
  const count = Math.max(8, Math.ceil(Math.PI / Math.acos(Math.max(0, 1 - 0.005 / radius))));
  const corner = (_: unknown, index: number): Vec2 => {
    const angle = (2 * Math.PI * index) / count;
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  };
  return [loopThrough(Array.from({ length: count }, corner))];
}

/** The region with its edge moved outward, or inward for a negative length. */
export function grow(region: Region, by: number): Region {
  if (by === 0 || region.length === 0) return region;
  // A loop that vanishes first turns inside out, and its sides all cross each other.
  const vanishes = (loop: Loop) => {
    const [left, front, right, back] = boxOf([loop]);
    return Math.min(right - left, back - front) < 2 * Math.abs(by);
  };
  if (by < 0 && region.every(vanishes)) return [];
  const kept =
    by < 0 ? region : region.filter((loop) => Clipper.isPositive(loop) || !vanishes(loop));
  const moved = Clipper.inflatePaths(
    kept,
    by * SCALE,
    JoinType.Round,
    EndType.Polygon,
    2,
    ARC_TOLERANCE,
  );
  return simplified(moved);
}

/** The region without the corners that hardly turn. */
export function simplified(region: Region): Region {
  return Clipper.simplifyPaths(region, SIMPLER).filter(({ length }) => length > 2);
}

/** What is in both. */
export const common = (one: Region, other: Region): Region =>
  Clipper.intersect(one, other, FillRule.NonZero);
/** What is in the first alone. */
export const without = (one: Region, other: Region): Region =>
  Clipper.difference(one, other, FillRule.NonZero);

/** In mm². */
export const areaOf = (region: Region): number => Clipper.areaPaths(region) / SCALE ** 2;

/** The length of a region's edge. */
export function perimeterOf(region: Region): number {
  let sum = 0;
  for (const loop of region) {
    let last = loop.at(-1) as Loop[number];
    for (const next of loop) {
      sum += Math.sqrt((next.x - last.x) ** 2 + (next.y - last.y) ** 2);
      last = next;
    }
  }
  return sum / SCALE;
}

/** The box around a region. */
export function boxOf(region: Region): Box {
  const { left, top, right, bottom } = Clipper.getBoundsPaths(region);
  return [left / SCALE, top / SCALE, right / SCALE, bottom / SCALE];
}

/** The middle of a box. */
export function middleOf(box: Box): Vec2 {
  return [(box[0] + box[2]) / 2, (box[1] + box[3]) / 2];
}

/** Whether two boxes share a point. */
export function meet(one: Box, other: Box): boolean {
  return one[0] <= other[2] && other[0] <= one[2] && one[1] <= other[3] && other[1] <= one[3];
}

/** The region less the hairlines that rounding leaves where two edges run together. */
export function withoutSlivers(region: Region): Region {
  const wide = region.filter((loop) => Math.abs(areaOf([loop])) > 1e-4);
  return grow(grow(wide, -SLIVER), SLIVER);
}

/** A region's loops, sorted by what lies in what. */
export interface Nesting {
  /** The outermost loops. */
  outline: Region;
  /** Each connected piece, with its outer loop first. */
  pieces: Region[];
  /** Each enclosed gap, as a region of its own. */
  gaps: Region[];
}

/** Unites loops, and sorts those of the result. */
export function nestingOf(loops: Region): Nesting {
  const tree = new PolyTree64();
  Clipper.booleanOpWithPolyTree(ClipType.Union, loops, null, tree, FillRule.NonZero);
  const nesting: Nesting = { outline: [], pieces: [], gaps: [] };
  // The tree can take a loop that only touches another to be inside it, so the way it runs decides.
  const place = (node: PolyPath64, piece?: Region, gap?: Region) => {
    for (let index = 0; index < node.count; index++) {
      const child = node.child(index);
      const loop = child.poly as Loop;
      if (Clipper.isPositive(loop)) {
        const own = [loop];
        nesting.pieces.push(own);
        if (gap) gap.push(loop.toReversed());
        else nesting.outline.push(loop);
        place(child, own, gap);
      } else {
        const own = [loop.toReversed()];
        nesting.gaps.push(own);
        piece?.push(loop);
        place(child, piece, own);
      }
    }
  };
  place(tree);
  return nesting;
}

/** A region's connected pieces. */
export function piecesOf(region: Region): Region[] {
  return region.length > 1 ? nestingOf(region).pieces : region.map((loop) => [loop]);
}

/** Whether a point is in a region or on its edge. */
export function contains(region: Region, point: Vec2): boolean {
  const [at] = loopThrough([point]) as [Loop[number]];
  const isOutside = 2;
  return region.filter((loop) => Clipper.pointInPolygon(at, loop) !== isOutside).length % 2 === 1;
}
