import { type Built, buildDesign, memorySources } from "@datumkit/cad";
import { occt } from "@datumkit/cad-occt";
import { afterAll, expect } from "vitest";

export const engine = occt();
afterAll(() => engine.close());

/** Builds features that must give a sound part. */
export async function built(
  features: object[],
  rest = {},
  files: Record<string, Uint8Array> = {},
): Promise<Built> {
  const result = await buildDesign(
    { name: "part", features, ...rest },
    { engine, sources: memorySources(files) },
  );
  expect(result.diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
  return result as Built;
}

export const FLANGE = [
  { id: "disc", op: "cylinder", diameter: 100, height: 10 },
  { id: "bore", op: "hole", diameter: 30, at: [0, 0, 10] },
  { id: "bolt", op: "hole", diameter: 9, at: [37.5, 0, 10] },
  { id: "ring", op: "pattern", of: ["bolt"], polar: { count: 6 } },
];

/** It has no symmetry, so a mirrored file or picture shows. */
export const MARKED_BLOCK = [
  { id: "block", op: "box", size: [60, 40, 20] },
  { id: "mark", op: "hole", diameter: 8, at: [10, 30, 20] },
];

export const perforated = (columns: number, rows: number) => [
  { id: "plate", op: "box", size: [10 * columns, 10 * rows, 5] },
  { id: "hole", op: "hole", diameter: 5, at: [5, 5, 5] },
  {
    id: "grid",
    op: "pattern",
    of: ["hole"],
    grid: {
      counts: [columns, rows],
      steps: [
        [10, 0, 0],
        [0, 10, 0],
      ],
    },
  },
];

/** A red box with a green lid that lies on it. */
export const stacked = () =>
  built(
    [
      { id: "base", op: "box", size: [30, 20, 10] },
      { id: "cover", op: "box", size: [30, 20, 4], at: [0, 0, 10], body: "lid" },
    ],
    { bodies: { main: { color: "#ff0000" }, lid: { color: "#00ff00" } } },
  );
