import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { cadTools, exportPart, renderView, type ViewOptions } from "@datumkit/cad";
import { type BodyMesh, frameOf } from "@datumkit/cad/engine";
import { openProject } from "@datumkit/cad/node";
import { createExecutor, toOpenAITool } from "@datumkit/core";
import { decode } from "fast-png";
import { afterAll, expect, test } from "vitest";
import { built, engine, MARKED_BLOCK, stacked } from "./parts.js";

type Test = (red: number, green: number, blue: number) => boolean;
const isDark: Test = (red) => red < 128;
const isRed: Test = (red, green, blue) => red > 100 && red > 1.4 * green && red > 1.4 * blue;
const isGreen: Test = (red, green, blue) => green > 100 && green > 1.4 * red && green > 1.4 * blue;

/** How many pixels pass a test, their mean place, and the size of their box. */
function pixels(png: Uint8Array, passes: Test) {
  const { width, data } = decode(png);
  const [xs, ys]: [number[], number[]] = [[], []];
  for (let pixel = 0; pixel < data.length / 3; pixel++) {
    if (!passes(Number(data[3 * pixel]), Number(data[3 * pixel + 1]), Number(data[3 * pixel + 2])))
      continue;
    xs.push(pixel % width);
    ys.push(Math.floor(pixel / width));
  }
  const [across, down] = [xs, ys].map((all) => {
    const low = all.reduce((a, b) => Math.min(a, b), Infinity);
    const size = all.reduce((a, b) => Math.max(a, b), -Infinity) + 1 - low;
    return { size, mean: (all.reduce((a, b) => a + b, 0) / all.length + 0.5 - low) / size };
  });
  return {
    count: xs.length,
    width: Number(across?.size),
    height: Number(down?.size),
    mean: [across?.mean, down?.mean],
  };
}

const drawn = async (part: Parameters<typeof renderView>[0], options: ViewOptions) =>
  (await renderView(part, { axes: false, size: [600, 600], ...options })).png;

test.each([
  ["top", 10, 10],
  ["bottom", 10, 30],
] as const)("the %s silhouette has the right area and is not mirrored", async (view, x, y) => {
  const found = pixels(
    await drawn(await built(MARKED_BLOCK), { view, style: "silhouette" }),
    isDark,
  );
  const hole = 16 * Math.PI;
  expect(found.width / found.height).toBeCloseTo(1.5, 2);
  expect(found.count / found.width / found.height).toBeCloseTo(1 - hole / 2400, 3);
  const mean = (at: number, size: number) => (2400 * 0.5 - (hole * at) / size) / (2400 - hole);
  expect(found.mean).toEqual([expect.closeTo(mean(x, 60), 3), expect.closeTo(mean(y, 40), 3)]);
});

test("a sphere has an outline, and nothing inside it", async () => {
  const ring = pixels(
    await drawn(await built([{ id: "ball", op: "sphere", diameter: 10 }]), { style: "lines" }),
    (red) => red < 200,
  );
  expect(ring.width / ring.height).toBeCloseTo(1, 1);
  expect(ring.count / (Math.PI * ring.width)).toBeGreaterThan(1);
  expect(ring.count / (Math.PI * ring.width)).toBeLessThan(2.2);
});

test("bodies have their colours, hide each other, and can be chosen", async () => {
  const part = await stacked();
  const front = await drawn(part, { view: "front" });
  expect(pixels(front, isRed).count / pixels(front, isGreen).count).toBeCloseTo(10 / 4, 1);
  expect(pixels(await drawn(part, { view: "top" }), isRed).count).toBe(0);
  expect(pixels(await drawn(part, { view: "top", bodies: ["main"] }), isGreen).count).toBe(0);
  expect(pixels(await exportPart(part, "png"), isGreen).count).toBeGreaterThan(1e4);
});

test("a section marks the material that it cuts", async () => {
  const section = frameOf([0, 30, 0], [0, -1, 0]);
  const cut = pixels(await drawn(await built(MARKED_BLOCK), { section }), isRed);
  expect(cut.width / cut.height).toBeCloseTo(3, 1);
  expect(cut.count / cut.width / cut.height).toBeCloseTo(52 / 60, 1);
  expect(cut.mean[0]).toBeCloseTo((60 * 30 - 8 * 10) / 52 / 60, 2);
});

test("perspective shows the wall of a hole that is seen along its axis", async () => {
  const part = await built(MARKED_BLOCK);
  const area = async (perspective: boolean) => {
    const { count, width, height } = pixels(
      await drawn(part, { view: "top", style: "silhouette", perspective }),
      isDark,
    );
    return count / width / height;
  };
  expect(await area(true)).toBeGreaterThan((await area(false)) + 0.005);
});

test("an overlay shows through a body, and a marker stands on its point", async () => {
  const part = await built(MARKED_BLOCK);
  const buried = await built([{ id: "in", op: "box", size: [30, 10, 5], at: [25, 5, 5] }]);
  const [mesh] = (await buried.part.mesh({ tolerance: 0.1, angle: 30 })) as [BodyMesh];
  const overlaid = await drawn(part, {
    view: "top",
    style: "lines",
    overlays: [{ mesh, color: "#00ff00", opacity: 1 }],
  });
  const patch = pixels(overlaid, isGreen);
  expect(patch.width / patch.height).toBeCloseTo(3, 1);
  const marked = await drawn(part, {
    view: "top",
    markers: [{ at: [20, 10, 20] }, { at: [50, 25, 20] }],
  });
  const dots = pixels(marked, isRed);
  expect(dots.width - dots.height).toBeCloseTo((15 * patch.width) / 30, -1);
});

test("a trace is drawn along its points", async () => {
  const traces = [{ points: [10, 5, 20, 50, 5, 20, 50, 25, 20], color: "#00ff00" }];
  const line = pixels(await drawn(await built(MARKED_BLOCK), { view: "top", traces }), isGreen);
  expect(line.width / line.height).toBeCloseTo(40 / 20, 1);
});

const dir = await mkdtemp(join(tmpdir(), "datumkit-view-"));
afterAll(() => rm(dir, { recursive: true }));
const project = await openProject({ dir, engine });
await project.create({ name: "block", features: MARKED_BLOCK });
const executor = createExecutor(cadTools(project));
const view = (input: object) =>
  executor.execute({ name: "cad_view", input: { name: "block", ...input } });
const pngOf = ({ attachments }: Awaited<ReturnType<typeof view>>) =>
  Buffer.from(attachments?.[0]?.data ?? "", "base64");

test("cad_view labels the faces that are seen, as cad_inspect numbers them", async () => {
  const result = await view({ labels: true, size: [640, 480] });
  expect(decode(pngOf(result))).toMatchObject({ width: 640, height: 480 });
  const legend = result.faces as Record<string, string>;
  expect(
    Object.values(legend)
      .map((face) => /\((\w+)\)/.exec(face)?.[1])
      .sort(),
  ).toEqual(["front", "right", "side", "top"]);
  const { items } = await executor.execute({
    name: "cad_inspect",
    input: { name: "block", list: "faces" },
  });
  for (const [label, face] of Object.entries(legend))
    expect(items).toContainEqual(expect.objectContaining({ label, face }));
  expect(Object.keys((await view({ labels: true, view: "sheet" })).faces as object)).toHaveLength(
    7,
  );
});

test("cad_view zooms, highlights and cuts through the middle", async () => {
  const asked = { highlight: { of: "mark" }, labels: true, view: [1, -1, 3] };
  const isAmber: Test = (red, green, blue) => red > green && green > 2 * blue;
  const [far, near] = [await view(asked), await view({ ...asked, zoom: { face: { of: "mark" } } })];
  expect(Object.values(far.faces as object)).toEqual([expect.stringContaining("cylinder Ø8")]);
  expect(pixels(pngOf(near), isAmber).count).toBeGreaterThan(3 * pixels(pngOf(far), isAmber).count);
  expect(await view({ section: "yz" })).toMatchObject({
    section: { at: [30, 0, 0], normal: [1, 0, 0] },
  });
});

test.each([
  [{ view: [0, 0, 0] }, /no direction/],
  [{ size: [10, 9000] }, /cannot be 10 x 9000/],
  [{ background: "blue" }, /not a colour/],
  [{ bodies: ["mian"] }, /no body "mian"/],
  [{ section: { at: [0, 0, 50], normal: "z" } }, /does not pass through/],
  [{ zoom: { min: [1, 1, 1], max: [0, 0, 0] } }, /region is empty/],
  [{ highlight: { surface: "torus" } }, /face/],
])("cad_view refuses %j", async (input, cause) => {
  expect(await view(input)).toMatchObject({
    outcome: "refused",
    message: expect.stringMatching(cause),
  });
});

test("the default tools fit in 16 kB of schema", () => {
  const schemas = JSON.stringify([...executor.registry].map(toOpenAITool));
  expect(Buffer.byteLength(schemas)).toBeLessThan(16_000);
});
