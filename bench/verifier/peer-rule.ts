import { type Built, boundaryOf, type Part } from "@datumkit/cad";
import {
  type Bounds,
  centerOf,
  lengthOfIntervals,
  sizeOf,
  unionOf,
  type Vec3,
} from "@datumkit/cad/engine";
import type { Piece } from "./parts.ts";

// The check of the BRL-CAD agent (rs0125/BRLCAD_MCP), from its description: three lengths, then the
// summed thickness along 27 rays and 15 more for each cutter.

const AXES = [0, 1, 2] as const;

function boundsOfPiece({
  center,
  size,
  height = [0, 0, 0],
  radius = 0,
  top_radius = radius,
  shape,
}: Piece): Bounds {
  const reach = (axis: 0 | 1 | 2) =>
    size
      ? size[axis] / 2
      : shape === "sphere" || height[axis] === 0
        ? Math.max(radius, top_radius)
        : 0;
  return {
    min: AXES.map((axis) => center[axis] + Math.min(0, height[axis]) - reach(axis)) as Vec3,
    max: AXES.map((axis) => center[axis] + Math.max(0, height[axis]) + reach(axis)) as Vec3,
  };
}

// Rays along each axis, through the places at these shares of the box's half size from its middle.
function raysThrough(bounds: Bounds, shares: [number, number][]): [Vec3, Vec3][] {
  const [middle, size] = [centerOf(bounds), sizeOf(bounds)];
  return AXES.flatMap((axis) =>
    shares.map((pair): [Vec3, Vec3] => {
      const offsets = pair.toSpliced(axis, 0, 0);
      return [
        AXES.map((part) => middle[part] + ((offsets[part] ?? 0) * size[part]) / 2) as Vec3,
        AXES.map((part) => Number(part === axis)) as Vec3,
      ];
    }),
  );
}

const stockOf = (pieces: readonly Piece[]) =>
  unionOf(pieces.filter(({ op }) => op === "add").map(boundsOfPiece));

/** The rays that the peer fires, each as a point and a direction. */
export function peerRays(pieces: readonly Piece[]): [Vec3, Vec3][] {
  const thirds = [-2 / 3, 0, 2 / 3];
  return [
    ...raysThrough(
      stockOf(pieces),
      thirds.flatMap((first) => thirds.map((second): [number, number] => [first, second])),
    ),
    ...pieces
      .filter(({ op }) => op === "subtract")
      .flatMap((piece) =>
        raysThrough(boundsOfPiece(piece), [
          [0, 0],
          [0.6, 0],
          [-0.6, 0],
          [0, 0.6],
          [0, -0.6],
        ]),
      ),
  ];
}

/** Whether the peer's rule accepts a candidate. The intended thicknesses are taken from the intended solid. */
export async function peerAccepts(
  pieces: readonly Piece[],
  intended: Part,
  candidate: Pick<Built, "part" | "measurements">,
) {
  const box = stockOf(pieces);
  const isClose = (found: number, expected: number, least: number) =>
    Math.abs(found - expected) <= Math.max(least, 0.02 * expected);
  const size = sizeOf(candidate.measurements.bbox);
  const rays = peerRays(pieces);
  const [wanted, built] = [await boundaryOf(intended), await boundaryOf(candidate.part)];
  const off = rays.filter(
    (ray) =>
      !isClose(
        lengthOfIntervals(built.material(...ray) ?? []),
        lengthOfIntervals(wanted.material(...ray) ?? []),
        0.5,
      ),
  );
  return {
    rays: rays.length,
    off: off.length,
    accepts: off.length === 0 && AXES.every((axis) => isClose(size[axis], sizeOf(box)[axis], 1)),
  };
}
