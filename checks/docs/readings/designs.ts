import { buildDesign, exportPart, memorySources, referenceTopics } from "@datumkit/cad";
import { openProject } from "@datumkit/cad/node";
import { occt } from "@datumkit/cad-occt";
import { afterAll, expect } from "vitest";
import { flange, flangeVolume, serveModel } from "../../../packages/cli/test/harness.js";
import type { Reading } from "../reader.js";

/** The engine that sets the pages' folders up. */
export const engine = occt();
afterAll(() => engine.close());

const BLOCK = { id: "base", op: "box", size: [40, 30, 10] };
const BORE = { id: "bore", op: "hole", diameter: 6, at: [20, 15, 10] };
const INCH = 25.4;

async function built(design: object, files: Record<string, Uint8Array> = {}) {
  const build = await buildDesign(design, { engine, sources: memorySources(files) });
  expect(build.diagnostics.filter(({ severity }) => severity !== "info")).toEqual([]);
  return build;
}

const volumeOf = async (features: object[], files?: Record<string, Uint8Array>) =>
  (await built({ name: "page", features }, files)).measurements?.volume;

/** A design as a file of some format. */
export const fileOf = async (design: object, format: string) =>
  exportPart(await built(design), format);

/** A block with a hole. */
export const bracket = { name: "bracket", features: [BLOCK, BORE] };

/** The pages on designs, and on checking them. */
export const DESIGNS: Record<string, Reading> = {
  async "packages/cad/README.md"(reader) {
    const printed = await reader.node(reader.example("cad/build-and-export.ts"));
    expect(Number.parseFloat(printed)).toBeCloseTo(Math.PI * 1.6 * (8 ** 2 - 4.2 ** 2), 6);
    expect(reader.read("washer.step")).toContain("ISO-10303-21");
  },

  async "docs/getting-started.md"(reader) {
    await reader.shell();
    reader.save("plate.yaml", reader.take("yaml"));
    await reader.shell();
    expect(reader.read("out/plate.step.receipt.json")).toContain("wall");
    expect(await reader.shell({ failures: [1] })).toMatch(/fail +wall/);

    const edits = [{ action: "set", parameter: "thickness", value: 8 }];
    const edit = { calls: [{ name: "cad_edit", input: { name: "plate", edits } }] };
    const { env } = await serveModel("chat", [edit, { text: "Finished." }]);
    expect(await reader.shell({ env })).toContain("60 × 40 × 8 mm");
    expect(reader.read("plate.step")).toContain("ISO-10303-21");
    expect(await reader.shell()).toContain('"url":"http://127.0.0.1:');
  },

  async "docs/designs.md"(reader) {
    const chamfer = (0.5 ** 2 / 2) * 2 * Math.PI * (50 - 0.5 / 3);
    const { measurements } = await built(await reader.data("yaml"));
    expect(measurements?.volume).toBeCloseTo(flangeVolume() - chamfer, 3);
  },

  async "docs/reference.md"(reader) {
    const kindOf = new Map(referenceTopics().map(({ name, kind }) => [name, kind]));
    const under = (heading: string) => (block: { heading: string }) => block.heading === heading;
    const ofKind = (kind: string) => (block: { heading: string }) =>
      kindOf.get(block.heading) === kind;
    const featuresOf = (op: string) => JSON.parse(reader.takeAll(under(op)).join(""));

    const boss = { id: "boss", op: "box", size: [6, 6, 5], at: [4, 4, 10] };

    for (const edges of featuresOf("selectors"))
      await volumeOf([BLOCK, BORE, boss, { id: "edge", op: "chamfer", size: 0.5, edges }]);
    // The conformance suite has no files, and so leaves these two out.
    const files = {
      "vendor.step": await fileOf(bracket, "step"),
      "flange.json": Buffer.from(JSON.stringify(flange)),
    };
    for (const op of ["import", "insert"]) await volumeOf(featuresOf(op), files);

    const tests = "packages/cad-occt/test";
    reader.leaveTo(`${tests}/conformance.test.ts`, "conformanceCases", ofKind("operation"));
    reader.leaveTo(`${tests}/requirements.test.ts`, "referenceTopics()", ofKind("requirement"));
    reader.leaveTo(`${tests}/script-tool.test.ts`, 'topics: "script"', under("script"));
  },

  "docs/scripts.md"(reader) {
    reader.leaveTo("packages/cad-occt/test/script-tool.test.ts", "docs/scripts.md", (block) =>
      block.text.includes("createDesign("),
    );
  },

  async "docs/sketches.md"(reader) {
    const circle = "0 SECTION 2 ENTITIES 0 CIRCLE 8 Cut 10 0 20 0 40 1 0 ENDSEC 0 EOF ";
    const files = { "bracket.dxf": Buffer.from(circle.replaceAll(" ", "\n")) };
    const quarter = 1 - Math.PI / 4;
    const areas = {
      plate: 80 * 40 - 4 * 25 * quarter - Math.PI * (INCH / 4) ** 2 - (25 * 8 + Math.PI * 16),
      shaft: 20 * 6 + 30 * 10 - 0.5 ** 2 / 2 + quarter - 1 / 2,
      gusset: (30 * 30 * Math.tan((50 * Math.PI) / 180)) / 2,
      outline: Math.PI * INCH ** 2,
    };
    for (const [sketch, area] of Object.entries(areas)) {
      const pad = { id: "pad", op: "extrude", sketch, length: 1 };
      expect(await volumeOf([await reader.data("json"), pad], files)).toBeCloseTo(area, 4);
    }
  },

  async "docs/files.md"(reader) {
    await reader.node(reader.save("export.ts", reader.take("ts")));
    expect(reader.read("lid.stl")).not.toBe("");
    const stl = await fileOf({ name: "block", features: [BLOCK] }, "stl");
    const volume = expect.closeTo(40 * 30 * 10 * INCH ** 3, 2);
    expect(await volumeOf([await reader.data("json")], { "bracket.stl": stl })).toEqual(volume);
    reader.save("bracket.stl", stl);
    const printed = await reader.node(reader.save("measure.ts", reader.take("ts")));
    expect(Number.parseFloat(printed)).toEqual(volume);
  },

  async "docs/pictures.md"(reader) {
    await (await openProject({ dir: reader.folder.dir, engine })).create(bracket);
    expect(await reader.folder.call("cad_view", await reader.data("json"))).toMatchObject({
      outcome: "succeeded",
    });
  },

  async "docs/verification.md"(reader) {
    const project = await openProject({ dir: reader.folder.dir, engine });
    await project.create({ ...flange, requirements: [] });
    for (const value of [4, 5, 6])
      await project.edit("flange", [{ action: "set", parameter: "bolts", value }]);
    expect(await reader.folder.json(["export", "flange"])).toMatchObject({ status: 0 });
    reader.save("wanted.yaml", reader.take("yaml"));
    await reader.shell();

    reader.save("old.step", await fileOf({ ...bracket, features: [BLOCK] }, "step"));
    reader.save("new.step", await fileOf(bracket, "step"));
    await reader.shell({ failures: [1, 1] });
    expect(reader.read("changes.png")).toContain("PNG");
  },
};
