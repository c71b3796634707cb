import type { Design } from "@datumkit/cad";
import { seededRandom } from "@datumkit/core/testing";

/** A hole as both programs are told it: x, y, diameter and depth. */
export type Hole = [number, number, number, number];

/** A 5 mm plate with holes, which FreeCAD's script reads too. */
export interface Plate {
  size: [number, number];
  holes: Hole[];
}

export const THICKNESS = 5;

/** Holes at a pitch of 10 mm. `irregular` moves and sizes each one, and `blind` stops them short. */
export function plateOf(
  columns: number,
  rows: number,
  kind: "grid" | "irregular" | "blind",
  diameter = 5,
): Plate {
  const random = seededRandom(1);
  const stray = (most: number) => (kind === "irregular" ? random.between(-most, most) : 0);
  const holes = Array.from({ length: columns * rows }, (_, index): Hole => {
    const [x, y] = [index % columns, Math.floor(index / columns)].map(
      (place) => 5 + 10 * place + stray(1.2),
    );
    return [x as number, y as number, diameter + stray(1.5), kind === "blind" ? 3 : THICKNESS];
  });
  return { size: [10 * columns, 10 * rows], holes };
}

/** The plate with a separate feature for each hole, and its size and hole count required. */
export function designOfPlate({ size, holes }: Plate): Design {
  return {
    name: "plate",
    features: [
      { id: "plate", op: "box", size: [...size, THICKNESS] },
      ...holes.map(([x, y, diameter, depth], index) => ({
        id: `hole${index}`,
        op: "hole" as const,
        diameter,
        at: [x, y, THICKNESS] as [number, number, number],
        ...(depth < THICKNESS && { depth }),
      })),
    ],
    requirements: [
      { check: "size", size: [...size, THICKNESS] },
      { check: "holes", count: holes.length },
    ],
  };
}

/** An open box with rounded corners and floor, four bosses and their holes. */
export function enclosureOf(length: number): Design {
  const corners = () => ({
    counts: [2, 2],
    steps: [
      [length - 20, 0, 0],
      [0, 40, 0],
    ] as [number, number, number][],
  });
  return {
    name: "enclosure",
    features: [
      { id: "block", op: "box", size: [length, 60, 30] },
      { id: "corners", op: "fillet", radius: 6, edges: { parallelTo: "z" } },
      { id: "floor", op: "fillet", radius: 3, edges: { on: { facing: "-z" } } },
      { id: "hollow", op: "shell", thickness: 2, open: { facing: "z" } },
      { id: "boss", op: "cylinder", diameter: 7, height: 20, at: [10, 10, 2] },
      { id: "bosses", op: "pattern", of: "boss", grid: corners() },
      { id: "hole", op: "hole", diameter: 3, depth: 10, at: [10, 10, 22] },
      { id: "holes", op: "pattern", of: "hole", grid: corners() },
    ],
  };
}

export function gearOf(module: number): Design {
  return {
    name: "gear",
    features: [{ id: "gear", op: "gear", module, teeth: 40, width: 10, bore: 12 }],
  };
}

/** Thirty features of mixed kinds. The last is a hole of this diameter. */
export function thirtyFeatures(length: number, lastDiameter: number): Design {
  const stations = Array.from({ length: 7 }, (_, index) => {
    const x = 15 + 18 * index;
    return [
      { id: `boss${index}`, op: "cylinder", diameter: 12, height: 8, at: [x, 15, 10] },
      { id: `bore${index}`, op: "hole", diameter: 5, at: [x, 15, 18] },
      { id: `pocket${index}`, op: "box", size: [12, 14, 6], at: [x - 6, 30, 4], mode: "cut" },
      {
        id: `round${index}`,
        op: "fillet",
        radius: 2,
        edges: { of: `pocket${index}`, parallelTo: "z" },
      },
    ];
  });
  const last = { id: "last", op: "hole", diameter: lastDiameter, at: [70, 53, 10] };
  return {
    name: "thirty",
    features: [{ id: "base", op: "box", size: [length, 60, 10] }, ...stations.flat(), last],
  } as Design;
}
