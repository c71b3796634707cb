import { type Design, fromBuildSpec } from "@datumkit/cad";
import type { Vec3 } from "@datumkit/cad/engine";
import type { Random } from "@datumkit/core/testing";

/** One primitive, as the peer's build specs have it, so that both checkers can read it. */
export interface Piece {
  name: string;
  shape: "box" | "cylinder" | "cone" | "sphere" | "wedge";
  op: "add" | "subtract";
  center: Vec3;
  size?: Vec3;
  top_size?: [number, number];
  height?: Vec3;
  radius?: number;
  top_radius?: number;
}

/** A slab with features, each in a cell of its own and clear of the others. */
export interface Part {
  size: Vec3;
  /** The radius of the slab's upright corners, which the peer cannot express. */
  rounded?: number;
  features: Piece[];
  /** The middle of a cell that is left empty. */
  spare: [number, number];
  /** How far a feature can move and stay in its cell. */
  room: number;
}

const hundredths = (value: number) => Math.round(value * 100) / 100;

/** A feature of at most `reach` from its place, on a slab of that thickness. */
export function featureAt(
  random: Random,
  name: string,
  [x, y]: [number, number],
  reach: number,
  thickness: number,
): Piece {
  const between = (min: number, max: number) => hundredths(random.between(min, max));
  const radius = between(0.3 * reach, reach);
  const sides = () =>
    [between(0.6 * reach, 2 * reach), between(0.6 * reach, 2 * reach)] as [number, number];
  const depth = between(0.25 * thickness, 0.6 * thickness);
  const rise = between(2, 8);
  const cut = { name, op: "subtract" as const };
  const add = { name, op: "add" as const };
  const through = (): Piece => ({
    ...cut,
    shape: "cylinder",
    center: [x, y, -1],
    height: [0, 0, thickness + 2],
    radius,
  });
  return random.pick<() => Piece>([
    through,
    through,
    () => ({
      ...cut,
      shape: "cylinder",
      center: [x, y, thickness - depth],
      height: [0, 0, depth + 1],
      radius,
    }),
    () => ({
      ...cut,
      shape: "box",
      center: [x, y, thickness - depth / 2 + 0.5],
      size: [...sides(), depth + 1],
    }),
    () => ({
      ...cut,
      shape: "box",
      center: [x, y, thickness / 2],
      size: [...sides(), thickness + 2],
    }),
    () => ({
      ...cut,
      shape: "cone",
      center: [x, y, -1],
      height: [0, 0, thickness + 2],
      radius: 0.6 * radius,
      top_radius: radius,
    }),
    () => ({ ...cut, shape: "sphere", center: [x, y, thickness], radius: Math.min(radius, depth) }),
    () => ({
      ...add,
      shape: "cylinder",
      center: [x, y, thickness - 1],
      height: [0, 0, rise + 1],
      radius,
    }),
    () => ({
      ...add,
      shape: "box",
      center: [x, y, thickness + rise / 2 - 0.5],
      size: [...sides(), rise + 1],
    }),
    () => ({
      ...add,
      shape: "wedge",
      center: [x, y, thickness + rise / 2 - 0.5],
      size: [...sides(), rise + 1],
      top_size: [0.3 * reach, 0.4 * reach],
    }),
  ])();
}

/** A seeded part of 2 to 11 features, from 24 to 320 mm long. */
export function randomPart(random: Random): Part {
  const cell = hundredths(12 * (80 / 12) ** random.between(0, 1));
  const [columns, rows, thickness] = [
    random.integer(2, 4),
    random.integer(2, 3),
    hundredths(random.between(4, 20)),
  ];
  const cells = Array.from({ length: columns * rows }, (_, index) => ({
    order: random.between(0, 1),
    middle: [cell * ((index % columns) + 0.5), cell * (Math.floor(index / columns) + 0.5)] as [
      number,
      number,
    ],
  })).sort((a, b) => a.order - b.order);
  const features = cells
    .slice(1, 1 + random.integer(2, cells.length - 1))
    .map(({ middle }, index) => {
      // Off the middle of its cell, so that no mirror image of the part is the part.
      const place = middle.map((part) =>
        hundredths(part + random.pick([-1, 1]) * random.between(0.01, 0.06) * cell),
      );
      return featureAt(random, `f${index}`, place as [number, number], 0.2 * cell, thickness);
    });
  const rounded = random.between(0, 1) < 0.2 ? hundredths(0.1 * cell) : undefined;
  return {
    size: [columns * cell, rows * cell, thickness],
    rounded,
    features,
    spare: cells[0]?.middle ?? [0, 0],
    room: 0.1 * cell,
  };
}

/** The part's pieces, the slab first. Rounded corners are left out. */
export function piecesOf({ size, features }: Part): Piece[] {
  return [
    {
      name: "slab",
      shape: "box",
      op: "add",
      center: size.map((length) => length / 2) as Vec3,
      size,
    },
    ...features,
  ];
}

/** The part as a design. */
export function designOf(part: Part): Design {
  const design = fromBuildSpec({ name: "part", parts: piecesOf(part) });
  if (!part.rounded) return design;
  const corners = {
    id: "corners",
    op: "fillet" as const,
    radius: part.rounded,
    edges: { of: "slab", parallelTo: "z" },
  };
  return { ...design, features: design.features.toSpliced(1, 0, corners) };
}
