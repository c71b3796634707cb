import { add, scale, type Vec3 } from "../geometry/vector.js";
import type { Nine } from "./probe.js";

/** An amount of length, area or volume, and its centre. */
export interface Mass {
  amount: number;
  center: Vec3;
}

/** What a face adds to the figures of its solid, about a point of its own. */
export interface Integrals {
  about: Vec3;
  /** Of 1 and of the offset from `about`, by area. */
  area: number;
  moment: Vec3;
  /** Along each axis, of the outward normal times the offset to the powers 0, 1 and 2. */
  flux: [Vec3, Vec3, Vec3];
}

/** The numbers of {@link Integrals}, in their order. */
export type Sums = Float64Array;
export const SUMS = 13;

/** The points and weights of Gauss's rule on 0 to 1, by Newton's method on Legendre's polynomial. */
function gaussRule(order: number): [number, number][] {
  return Array.from({ length: order }, (_, index) => {
    let [x, slope] = [Math.cos((Math.PI * (index + 0.75)) / (order + 0.5)), 0];
    for (let round = 0; round < 8; round++) {
      let [value, before] = [1, 0];
      for (let degree = 1; degree <= order; degree++) {
        [value, before] = [((2 * degree - 1) * x * value - (degree - 1) * before) / degree, value];
      }
      slope = (order * (x * value - before)) / (x * x - 1);
      x -= value / slope;
    }
    return [(1 + x) / 2, 1 / ((1 - x * x) * slope * slope)];
  });
}

export const ROUGH = gaussRule(3);
/** Gauss's rule of five points, as shares and their weights. */
export const FINE = gaussRule(5);
export const CURVED = gaussRule(7);
export type Rule = [number, number][];

function addAxis(sums: Sums, axis: number, offset: number, area: number, flux: number): void {
  const add = (index: number, term: number) => {
    sums[index] = (sums[index] as number) + term;
  };
  add(1 + axis, area * offset);
  add(4 + axis, flux);
  add(7 + axis, flux * offset);
  add(10 + axis, flux * offset * offset);
}

/** Adds one weighted point of a face to its sums. */
export function addSample(
  sums: Sums,
  [x, y, z, ux, uy, uz, vx, vy, vz]: Nine,
  about: Vec3,
  weight: number,
): void {
  const [nx, ny, nz] = [uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx];
  const area = weight * Math.sqrt(nx * nx + ny * ny + nz * nz);
  sums[0] = (sums[0] as number) + area;
  addAxis(sums, 0, x - about[0], area, weight * nx);
  addAxis(sums, 1, y - about[1], area, weight * ny);
  addAxis(sums, 2, z - about[2], area, weight * nz);
}

/** The sums as figures. `outward` is -1 where the surface's own normal points into the material. */
export function integralsFrom(sums: Sums, about: Vec3, outward: number): Integrals {
  // Edges that run the other way round turn every sum's sign.
  const way = Math.sign(sums[0] as number);
  const triple = (start: number, factor: number) =>
    scale([...sums.subarray(start, start + 3)] as Vec3, way * factor);
  return {
    about,
    area: way * (sums[0] as number),
    moment: triple(1, 1),
    flux: [triple(4, outward), triple(7, outward), triple(10, outward)],
  };
}

/** A face's area and its centre. */
export function areaFrom({ about, area, moment }: Integrals): Mass {
  return { amount: area, center: add(about, scale(moment, 1 / area)) };
}

/** The volume inside some faces and its centre, taken about a point near them. */
export function volumeFrom(faces: readonly Integrals[], origin: Vec3): Mass {
  let amount = 0;
  const moment: Vec3 = [0, 0, 0];
  for (const { about, flux } of faces) {
    for (const axis of [0, 1, 2] as const) {
      const [shift, [plain, linear, square]] = [
        about[axis] - origin[axis],
        flux.map((power) => power[axis]) as Vec3,
      ];
      amount += (linear + shift * plain) / 3;
      moment[axis] += (square + 2 * shift * linear + shift * shift * plain) / 2;
    }
  }
  return { amount, center: add(origin, scale(moment, 1 / amount)) };
}
