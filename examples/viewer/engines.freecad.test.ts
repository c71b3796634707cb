import { join } from "node:path";
import { buildFile } from "@datumkit/cad/node";
import { countsOf, decodeScene, edgeOf, sceneOf, selectorOfPick } from "@datumkit/cad/scene";
import { freecad } from "@datumkit/cad-freecad";
import { expect, onTestFinished, test } from "vitest";

test("FreeCAD's build of the flange gives a scene, and a selector for each face and edge", async () => {
  const engine = freecad();
  onTestFinished(() => engine.close());
  const built = await buildFile(join(import.meta.dirname, "../parts/flange.json"), { engine });
  if (!built.part) throw new Error(JSON.stringify(built.diagnostics));
  const scene = decodeScene(await sceneOf(built));
  expect(countsOf(scene)).toEqual({ face: 10, edge: 16 });

  const { edgeRuns = [], edgePoints = [] } = scene.bodies[0] ?? {};
  expect(edgeRuns).toHaveLength(2 * 16);
  let start = 0;
  for (let run = 0; run < edgeRuns.length; run += 2) {
    const { point, radius = 0 } = edgeOf(scene, edgeRuns[run] as number);
    const arm = point.map((part, axis) => (edgePoints[start + axis] as number) - part);
    expect(Math.hypot(...arm)).toBeCloseTo(radius, 4);
    start += 3 * (edgeRuns[run + 1] as number);
  }
  for (const kind of ["face", "edge"] as const) {
    for (let index = 0; index < countsOf(scene)[kind]; index++)
      expect((await selectorOfPick(built, { kind, index })).selector.count).toBe(1);
  }
});
