import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  type Built,
  buildDesign,
  cadTools,
  type DesignResult,
  libraryTools,
  memorySources,
} from "@datumkit/cad";
import { openProject } from "@datumkit/cad/node";
import { occt } from "@datumkit/cad-occt";
import { createExecutor } from "@datumkit/core";
import { afterAll, expect, onTestFinished } from "vitest";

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

export const BLOCK = { id: "block", op: "box", size: [40, 30, 10] };

/** Builds features, whatever comes of it. */
export const attempt = (features: object[], rest = {}, files: Record<string, Uint8Array> = {}) =>
  buildDesign({ name: "part", features, ...rest }, { engine, sources: memorySources(files) });

/** A part that is read from the bytes of a STEP file. */
export const imported = (bytes: Uint8Array, rest = {}) =>
  built([{ id: "file", op: "import", file: "in.step" }], rest, { "in.step": bytes });

/** A project in a folder that lasts for the test, and a way to call its tools as a model would. */
export async function temporaryProject() {
  const dir = mkdtempSync(join(tmpdir(), "datumkit-test-"));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  const project = await openProject({ dir, engine });
  const executor = createExecutor([...cadTools(project), ...libraryTools(project)]);
  const call = (name: string, input: object) =>
    executor.execute({ name, input }) as Promise<DesignResult>;
  return { dir, project, call };
}

/** A box that is cut away. */
export const cut = (at: number[], size: number[], id = "cut") => ({
  id,
  op: "box",
  at,
  size,
  mode: "cut",
});
