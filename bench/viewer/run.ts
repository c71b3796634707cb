// Times a parameter change until the viewer has drawn it, against the engine's own rebuild and meshing.
import { readFileSync } from "node:fs";
import { buildDesign, planDesign } from "@datumkit/cad";
import { sceneOf } from "@datumkit/cad/scene";
import { occt } from "@datumkit/cad-occt";
import { launchChromium } from "../../packages/studio/test/chromium.ts";
import { openViewer } from "../../packages/studio/test/viewer-page.ts";
import { median, row } from "../table.ts";

const enclosure = JSON.parse(
  readFileSync(new URL("../../examples/parts/snap-enclosure.json", import.meta.url), "utf8"),
);
const plate = (columns: number, rows: number) => ({
  name: `plate-${columns * rows}`,
  parameters: { thickness: 5 },
  features: [
    { id: "sheet", op: "box", size: [10 * columns + 10, 10 * rows + 10, "thickness"] },
    { id: "hole", op: "hole", diameter: 5, at: [10, 10, "thickness"] },
    {
      id: "holes",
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
  ],
});
const JOBS = [
  { job: "Enclosure", design: enclosure, parameter: "length", rounds: 15 },
  { job: "400 holes", design: plate(20, 20), parameter: "thickness", rounds: 7 },
  { job: "4,000 holes", design: plate(80, 50), parameter: "thickness", rounds: 3 },
];

async function timed<Result>(work: () => Promise<Result>): Promise<[number, Result]> {
  const start = performance.now();
  const result = await work();
  return [performance.now() - start, result];
}

const engine = occt();
await using browser = await launchChromium();
await using viewer = await openViewer(browser);
row(
  "Part",
  "Rebuild",
  "Mesh",
  "Scene",
  "Fetch and draw",
  "Scene / mesh",
  "To screen / engine",
  "kB",
);
row(...Array(8).fill("---"));
for (const { job, design, parameter, rounds } of JOBS) {
  // Every build has a value of its own, so that the engine has kept nothing of it.
  let value = design.parameters[parameter];
  const rebuild = async () => {
    value += 0.125;
    const plan = await planDesign(design, { parameters: { [parameter]: value } });
    return { plan, part: await engine.build(plan.steps) };
  };
  const { measurements } = await buildDesign(design, { engine });
  const { min = [], max = [] } = measurements?.bbox ?? {};
  const tolerance = Math.hypot(...max.map((high, axis) => high - (min[axis] ?? 0))) / 3000;
  await viewer.show(await sceneOf(await rebuild()));
  const times: number[][] = [];
  for (let round = 0; round < rounds; round++) {
    const [building, { part }] = await timed(rebuild);
    const [meshing] = await timed(() => part.mesh({ tolerance, angle: 30 }));
    const changed = await rebuild();
    const [making, scene] = await timed(() => sceneOf(changed));
    const [drawing] = await timed(async () => {
      await viewer.show(scene);
      // Reading a pixel waits for the drawing to end.
      await viewer.page.evaluate(() => {
        const gl = document
          .querySelector("datumkit-viewer")
          ?.shadowRoot?.querySelector("canvas")
          ?.getContext("webgl2");
        gl?.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
      });
    });
    const whole = (building + making + drawing) / (building + meshing);
    times.push([building, meshing, making, drawing, making / meshing, whole, scene.length / 1000]);
  }
  const medians = Array.from({ length: 7 }, (_, column) =>
    median(times.map((one) => one[column] ?? 0)),
  );
  row(
    job,
    ...medians.map((figure, column) => figure.toFixed(column === 4 || column === 5 ? 2 : 0)),
  );
}
await engine.close();
