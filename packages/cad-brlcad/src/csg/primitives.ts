import type { Vec2, Vec3 } from "@datumkit/cad/engine";
import type { Solid } from "./solid.js";

// Each stands along Z, and is moved into place afterwards.

/** Eight corners: four round one end, and the four that match them round the other. Some may coincide. */
export function arb8(corners: readonly Vec3[]): Solid {
  return {
    type: "arb8",
    values: Object.fromEntries(corners.map((at, index) => [`V${index + 1}`, at])),
  };
}

/** A convex shape of four corners, between two heights. */
export function prism(corners: readonly Vec2[], heights: Vec2): Solid {
  return arb8(heights.flatMap((height) => corners.map(([x, y]): Vec3 => [x, y, height])));
}

/** A block between two values of each coordinate. */
export function block([left, right]: Vec2, [front, back]: Vec2, heights: Vec2): Solid {
  const corners: Vec2[] = [
    [left, front],
    [right, front],
    [right, back],
    [left, back],
  ];
  return prism(corners, heights);
}

/** The radius of a cone's point. With none at all, BRL-CAD's rays meet a cap a thousandth as wide as the base. */
const POINT = 1e-8;

/** A cylinder or cone, given by the [radius, height] of each end. */
export function cone(first: Vec2, second: Vec2, [x, y]: Vec2 = [0, 0]): Solid {
  // BRL-CAD wants a point at the far end.
  const [[radius, base], [topRadius, top]] = first[0] < 1e-9 ? [second, first] : [first, second];
  const end = Math.max(topRadius, POINT);
  const values = { V: [x, y, base], H: [0, 0, top - base], A: [radius, 0, 0], B: [0, radius, 0] };
  return { type: "tgc", values: { ...values, C: [end, 0, 0], D: [0, end, 0] } };
}

/** A cylinder between two heights. */
export function cylinder(radius: number, [base, top]: Vec2, center?: Vec2): Solid {
  return cone([radius, base], [radius, top], center);
}

/** A sphere. */
export function sphere(center: Vec3, radius: number): Solid {
  return {
    type: "ell",
    values: { V: center, A: [radius, 0, 0], B: [0, radius, 0], C: [0, 0, radius] },
  };
}

/** A torus at a height. */
export function torus(radius: number, tubeRadius: number, height = 0): Solid {
  return {
    type: "tor",
    values: { V: [0, 0, height], H: [0, 0, 1], r_a: [radius], r_h: [tubeRadius] },
  };
}
