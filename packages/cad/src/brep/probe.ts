import type { Surface } from "../engine/topology.js";
import type { Interval } from "../geometry/groups.js";
import { cross, scale, unit, type Vec3 } from "../geometry/vector.js";

/** A point of a surface and its two derivatives. */
export type Nine = [...Vec3, ...Vec3, ...Vec3];

/** Joins a point and its two derivatives. Spreading them is slower. */
export const nineOf = (point: Vec3, du: Vec3, dv: Vec3): Nine => [
  point[0],
  point[1],
  point[2],
  du[0],
  du[1],
  du[2],
  dv[0],
  dv[1],
  dv[2],
];

/** An edge's way through the parameters of a face. */
export interface Course {
  /** 1 when the face runs along it and -1 when against; 0 when it lies inside the face. */
  sense: number;
  range: Interval;
  isLine: boolean;
  /** Both parameters of the face, and then how fast each changes. */
  at(parameter: number): [u: number, v: number, du: number, dv: number];
  /** The ends of its smooth stretches. */
  knots(): number[];
}

/** How a kernel holds a face. Its surfaces have OpenCascade's parameters. */
export interface FaceProbe {
  kind: Exclude<Surface["type"], "freeform"> | "extrusion" | "spline" | "other";
  /** Whether the surface's own normal points into the material. */
  isReversed: boolean;
  /** How far the face reaches in each parameter. */
  range: [Interval, Interval];
  evaluate(u: number, v: number): Nine;
  /** The ends of the surface's smooth spans within that range, in one parameter. */
  knots(way: 0 | 1): number[];
  wires(): Course[][];
}

/** The kinds of surface whose second parameter runs along straight lines. */
export const STRAIGHT_IN_V: readonly FaceProbe["kind"][] = [
  "plane",
  "cylinder",
  "cone",
  "extrusion",
];

/** The point at a place on a face's surface, the outward normal and both derivatives. */
export function spotOf(probe: FaceProbe, u: number, v: number) {
  const [x, y, z, ux, uy, uz, vx, vy, vz] = probe.evaluate(u, v);
  const [point, du, dv]: [Vec3, Vec3, Vec3] = [
    [x, y, z],
    [ux, uy, uz],
    [vx, vy, vz],
  ];
  const normal = unit(cross(du, dv));
  return { point, normal: probe.isReversed ? scale(normal, -1) : normal, du, dv };
}

/** The place at shares of a face's extent. */
export function placeOf({ range }: FaceProbe, u = 0.5, v = 0.5): [u: number, v: number] {
  const mix = ([low, high]: Interval, share: number) => low + share * (high - low);
  return [mix(range[0], u), mix(range[1], v)];
}
