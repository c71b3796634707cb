/** Powers of length, angle and mass. */
export type Dimension = readonly [length: number, angle: number, mass: number];

/** The dimensions that fields ask for. */
export const DIMENSIONS = {
  number: [0, 0, 0],
  length: [1, 0, 0],
  area: [2, 0, 0],
  volume: [3, 0, 0],
  angle: [0, 1, 0],
  mass: [0, 0, 1],
} as const satisfies Record<string, Dimension>;

/** A unit's size in millimetres, degrees or grams. */
export interface Unit {
  factor: number;
  dimension: Dimension;
}

const { length, volume, angle, mass } = DIMENSIONS;
const table: [names: string, factor: number, dimension: Dimension][] = [
  ["mm millimetre millimetres millimeter millimeters", 1, length],
  ["cm", 10, length],
  ["m", 1000, length],
  ["um µm μm", 0.001, length],
  ['in inch inches " ″ ”', 25.4, length],
  ["ft foot feet ' ′", 304.8, length],
  ["thou mil", 0.0254, length],
  ["mm3", 1, volume],
  ["cm3 cc ml", 1000, volume],
  ["in3", 25.4 ** 3, volume],
  ["deg degree degrees °", 1, angle],
  ["rad", 180 / Math.PI, angle],
  ["g", 1, mass],
  ["kg", 1000, mass],
];

const units = new Map(
  table.flatMap(([names, factor, dimension]) =>
    names.split(" ").map((name): [string, Unit] => [name, { factor, dimension }]),
  ),
);

/** The unit of that name, in any letter case. */
export function unitNamed(name: string): Unit | undefined {
  return units.get(name.toLowerCase());
}

/** Millimetres in each unit that an imported file may be in. */
export const FILE_UNITS = { mm: 1, cm: 10, m: 1000, in: 25.4, ft: 304.8 } as const;

/** Whether two dimensions are the same. */
export function sameDimension(a: Dimension, b: Dimension): boolean {
  return a.every((power, index) => power === b[index]);
}

/** A dimension in words, such as "a length". */
export function describeDimension(dimension: Dimension): string {
  const name = Object.entries(DIMENSIONS).find(([, known]) => sameDimension(known, dimension))?.[0];
  if (!name) return "a mix of units";
  return name === "number" ? "a plain number" : `${name.startsWith("a") ? "an" : "a"} ${name}`;
}
