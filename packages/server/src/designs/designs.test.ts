import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { checkReceipt } from "@datumkit/cad";
import { openProject } from "@datumkit/cad/node";
import { decodeScene } from "@datumkit/cad/scene";
import { occt } from "@datumkit/cad-occt";
import { openWorkshop } from "@datumkit/cam/node";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { Designs } from "./designs.js";
import { movesOf } from "./milling.js";

const engine = occt();
afterAll(() => engine.close());

const plate = {
  name: "plate",
  parameters: { length: 60, bore: "1/4 in" },
  features: [
    { id: "slab", op: "box", size: ["length", 40, 5], at: [100, 200, 300] },
    { id: "hole", op: "hole", diameter: "bore", at: [120, 220, 305] },
  ],
  requirements: [{ check: "size", size: [60, 40, 5] }],
};
const name = "plate";
const volumeAt = (length: number) => 5 * (length * 40 - Math.PI * 3.175 ** 2);
const lengthen = (value: number) => [{ action: "set" as const, parameter: "length", value }];
const fileOf = (name: string, text: string) => ({ name, bytes: new TextEncoder().encode(text) });
const example = (name: string) => ({
  name,
  bytes: readFileSync(new URL(`../../../../examples/parts/${name}`, import.meta.url)),
});

async function withPlate() {
  const dir = mkdtempSync(join(tmpdir(), "datumkit-designs-"));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  const project = await openProject({ dir, engine });
  const workshop = await openWorkshop(project, { dir });
  const designs = new Designs(project, workshop);
  await designs.create({ design: plate });
  return { designs, workshop };
}

test("a revision is read with its values, measurements and owners, as plain data", async () => {
  const { designs } = await withPlate();
  const view = await designs.read({ name });
  expect(view).toMatchObject({
    revision: 1,
    ok: true,
    parameters: [{ value: 60 }, { written: "1/4 in", value: 6.35, kind: "length" }],
    requirements: [{ verdict: "pass", measured: [60, 40, 5], owner: "user" }],
  });
  expect(view.measurements.volume).toBeCloseTo(volumeAt(60), 2);
  expect(structuredClone(view)).toEqual(view);
});

test("a preview draws what an edit would, and leaves no revision", async () => {
  const { designs } = await withPlate();
  const previewed = decodeScene(await designs.preview({ name, parameters: { length: 80 } }));
  expect(await designs.revisions({ name })).toHaveLength(1);
  await designs.edit({ name, edits: lengthen(80) });
  const stored = decodeScene(await designs.scene({ name }));
  expect(previewed.bounds).toEqual(stored.bounds);
  expect(previewed.bounds.max[0]).toBeCloseTo(180);
  expect([previewed.revision, stored.revision]).toEqual([undefined, 2]);
  await expect(designs.preview({ name, parameters: { lenght: 1 } })).rejects.toThrow("lenght");
});

test("an undo is refused once the design has moved on", async () => {
  const { designs } = await withPlate();
  await designs.edit({ name, edits: lengthen(70) });
  await designs.edit({ name, edits: lengthen(80) });
  const stale = await designs.revert({ name, to: "undo", expectedRevision: 2 });
  expect(stale.outcome).toBe("conflict");
  const undone = await designs.revert({ name, to: "undo", expectedRevision: 3 });
  expect(undone.measurements?.volume).toBeCloseTo(volumeAt(70), 2);
});

test("an unmet requirement blocks the export until a person gives a reason", async () => {
  const { designs } = await withPlate();
  await designs.edit({ name, edits: lengthen(80) });
  for (const override of [undefined, " "])
    await expect(designs.export({ name, format: "step", override })).rejects.toThrow("size");
  const forced = await designs.export({ name, format: "step", override: "A test piece" });
  expect(forced.receipt).toMatchObject({ ok: false, override: { reason: "A test piece" } });

  const { fileName, bytes, receipt } = await designs.export({ name, revision: 1, format: "step" });
  expect([fileName, receipt.ok, receipt.design.revision]).toEqual(["plate.step", true, 1]);
  expect((await checkReceipt(receipt, bytes)).matches).toBe(true);
});

test("a STEP file and an STL file open as designs, and the STL file needs its units", async () => {
  const { designs } = await withPlate();
  const step = await designs.export({ name, format: "step" });
  const opened = await designs.import({ files: [{ name: "<b>My part.STP", bytes: step.bytes }] });
  expect(opened).toMatchObject({ outcome: "succeeded", name: "_b_My_part" });
  expect(opened.measurements?.volume).toBeCloseTo(volumeAt(60), 2);

  const { bytes } = await designs.export({ name, format: "stl" });
  const files = [{ name: "mesh.stl", bytes }];
  expect((await designs.import({ files })).message).toContain("does not state its units");
  const scaled = await designs.import({ files, units: "cm" });
  expect(scaled.measurements?.bbox.max[0]).toBeCloseTo(1600, 1);
});

test("a file never takes the place of a design unasked", async () => {
  const { designs } = await withPlate();
  const files = [fileOf("other.json", `\ufeff${JSON.stringify({ ...plate, name: "Plate" })}`)];
  expect(await designs.import({ files })).toMatchObject({ outcome: "conflict", name: "Plate" });
  expect(await designs.import({ files, ifTaken: "rename" })).toMatchObject({ name: "Plate-2" });
  expect(await designs.import({ files, ifTaken: "rename" })).toMatchObject({ name: "Plate-3" });
  const same = [fileOf("plate.json", JSON.stringify(plate))];
  expect(await designs.import({ files: same, ifTaken: "replace" })).toMatchObject({ revision: 2 });
});

test("a design finds the files that come with it, and names one that does not", async () => {
  const { designs } = await withPlate();
  const features = [{ id: "placed", op: "insert", file: "parts/flange.json" }];
  const assembly = fileOf("assembly.json", JSON.stringify({ name: "assembly", features }));
  expect((await designs.import({ files: [assembly] })).message).toContain("parts/flange.json");
  await designs.import({ files: [assembly, example("flange.json")] });
  expect((await designs.read({ name: "assembly" })).measurements.volume).toBeCloseTo(67_654.2, 1);
});

test.each([
  ["notes.txt", "hello", "not named as a design"],
  ["empty.json", "", "not valid JSON"],
  ["null.yaml", "null", "Nothing was changed"],
  ["cut.step", "ISO-10303-21;", "cut.step"],
  ["bad.js", "throw new Error('no part')", "no part"],
])("%s is refused with its cause", async (file, text, cause) => {
  const { designs } = await withPlate();
  const result = await designs.import({ files: [fileOf(file, text)] });
  expect([result.outcome, result.message]).toEqual(["refused", expect.stringContaining(cause)]);
  expect(await designs.list()).toHaveLength(1);
});

test("toolpaths lie on the part, wherever that is and whichever side is up", async () => {
  const { designs, workshop } = await withPlate();
  const milling = await designs.mill({ name, top: "-z" });
  expect(milling).toMatchObject({ ok: true, gcode: expect.stringContaining("G21") });
  const cuts = movesOf(await workshop.generate(name, { top: "-z" }))
    .filter(({ kind }) => kind === "cut")
    .flatMap(({ points }) => points);
  for (const [axis, [low = 0, high = 0]] of [
    [100, 160],
    [200, 240],
    [300, 305],
  ].entries()) {
    const along = cuts.filter((_, index) => index % 3 === axis);
    expect(Math.min(...along)).toBeGreaterThan(low - 25);
    expect(Math.min(...along)).toBeLessThan(low + 0.01);
    expect(Math.max(...along)).toBeGreaterThan(high - 0.01);
    expect(Math.max(...along)).toBeLessThan(high + 25);
  }
});
