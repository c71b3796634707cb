import { chmodSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { measureStl } from "@datumkit/cad";
import { unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { add, BLOCK, hole, PART, project } from "../../test/documents.js";
import { INSTALLS } from "../../test/installs.js";
import { plain } from "../../test/plain.js";
import type { DocumentEdit } from "./edits.js";

// A number in brackets is that of a user's report that the test answers.

const { PI } = Math;
const DRILLED = 12_000 - 90 * PI;
const near = (value: number) => expect.closeTo(value, 4);
const set = (fields: object) => ({ action: "set", ...fields }) as DocumentEdit;
const remove = (object: string): DocumentEdit => ({ action: "remove", object });
const BROKEN = `${BLOCK}
other = doc.addObject("PartDesign::Body", "Other")
box = other.newObject("PartDesign::AdditiveBox", "Box")
fillet = other.newObject("PartDesign::Fillet", "Fillet")
fillet.Base, fillet.Radius = (box, ["Edge1"]), 1
other.Placement.Base = V(100, 0, 0)
doc.recompute()
fillet.Radius = 100
bad = doc.addObject("Part::Feature", "Bad")
bad.Shape = Part.Solid(Part.Shell(Part.makeBox(5, 5, 5, V(-50, 0, 0)).Faces[1:]))
`;

describe.for(INSTALLS)("%s", (program) => {
  test("a cut says what it removed, and one that misses or splits the part changes nothing (1, 2)", async () => {
    const { documents, edit, volume } = await project(program);
    expect(await edit(hole())).toMatchObject({
      volumeChanges: { hole: near(-90 * PI) },
      bodies: [{ body: "Body", volume: near(DRILLED), change: near(-90 * PI), size: [40, 30, 10] }],
    });
    const refused = [
      [hole("miss", [90, 15, 10]), "no-effect"],
      [add({ id: "slot", op: "box", size: [2, 30, 10], at: [5, 0, 0], mode: "cut" }), "split-body"],
      [add({ id: "round", op: "fillet", radius: 6, edges: "all" }), "kernel-failed"],
    ] as const;
    for (const [wrong, code] of refused)
      expect(await documents.edit(PART, [hole("fine", [30, 5, 10]), wrong])).toMatchObject({
        outcome: "refused",
        code,
      });
    expect(await volume()).toEqual(near(DRILLED));
    expect(await documents.inspect(PART, { list: "objects" })).toMatchObject({
      total: 5,
      revision: 2,
    });
  });

  test("a drilled part keeps its history, and the hole follows a longer pad (3)", async () => {
    const { edit, reopened } = await project(program);
    await edit(hole());
    await edit(
      add({
        id: "round",
        op: "fillet",
        radius: 2,
        edges: { of: "Pad", parallelTo: "z", nearest: [0, 0, 5] },
      }),
    );
    const volumes = await reopened(
      "before = doc.Body.Shape.Volume\ndoc.Pad.Length = 25\ndoc.recompute()\nresult = [before, doc.Body.Shape.Volume]",
    );
    const section = 1200 - 9 * PI - (4 - PI);
    expect(volumes).toEqual([near(10 * section), near(25 * section)]);
  });

  test("a document with broken objects is described, edited elsewhere, and exported in part (4, 14)", async () => {
    const { documents, edit } = await project(program, BROKEN);
    expect(await documents.inspect(PART)).toMatchObject({
      bodies: [
        { body: "Body", volume: 12_000, valid: true },
        { body: "Other" },
        { body: "Bad", valid: false },
      ],
      broken: [{ label: "Fillet", in: "Other", problem: expect.stringMatching(/\w/) }],
    });
    expect(await documents.edit(PART, [hole()])).toMatchObject({
      outcome: "refused",
      message: expect.stringContaining("several bodies"),
    });
    await edit(hole("hole", [20, 15, 10], { body: "Body" }));
    expect(await documents.edit(PART, [hole("no", [105, 5, 10], { body: "Other" })])).toMatchObject(
      { code: "broken-body" },
    );
    expect(await documents.export(PART, { format: "step" })).toMatchObject({ code: "broken-body" });
    expect(await documents.export(PART, { format: "step", bodies: ["Body"] })).toMatchObject({
      measurements: { volume: near(DRILLED) },
    });
    expect(await edit(set({ object: "Fillet", property: "Radius", value: 2 }))).toMatchObject({
      bodies: [{ body: "Other", volume: near(1000 - 10 * (4 - PI)) }],
    });
  });

  test("empty bodies and sketches are taken, and filled later (5)", async () => {
    const { documents, edit, reopened } = await project(program, "doc = App.newDocument()");
    const code =
      'doc.addObject("PartDesign::Body", "Body").newObject("Sketcher::SketchObject", "Empty")';
    expect(await documents.python(PART, { code, isApproved: true })).toMatchObject({
      outcome: "succeeded",
    });
    await edit(
      add({
        id: "ring",
        op: "sketch",
        plane: "xz",
        offset: 3,
        shapes: [{ type: "circle", diameter: 8 }],
      }),
    );
    expect(await edit(add({ id: "rod", op: "extrude", sketch: "ring", length: 5 }))).toMatchObject({
      created: [{ label: "rod" }],
      bodies: [{ body: "Body", volume: near(80 * PI) }],
    });
    expect(
      await reopened("result = [doc.Body.Tip.Profile[0].Label, doc.Body.Shape.BoundBox.YMin]"),
    ).toEqual(["ring", near(-8)]);
  });

  test("a STEP file is imported, and drilled on a face that is chosen by description (6)", async () => {
    const { dir, documents, edit, reopened } = await project(program);
    await documents.export(PART, { format: "step", to: "vendor.step" });
    await edit(
      remove("Body"),
      add({ id: "vendor", op: "import", file: "vendor.step", body: "bracket" }),
    );
    const { items } = await documents.inspect(PART, { list: "faces", where: { facing: "-y" } });
    const [{ selector }] = items as [{ selector: object }];
    await edit(
      add({
        id: "spot",
        op: "sketch",
        face: selector,
        shapes: [{ type: "circle", diameter: 4, at: [20, 5] }],
      }),
      add({ id: "bore", op: "pocket", sketch: "spot", through: true }),
    );
    expect(await reopened('result = doc.getObjectsByLabel("bracket")[0].Shape.Volume')).toEqual(
      near(12_000 - 120 * PI),
    );
    expect(
      await documents.edit(PART, [
        add({ id: "x", op: "import", file: join(dir, "../x.step"), body: "x" }),
      ]),
    ).toMatchObject({ code: "invalid-input" });
  });

  test("a solid with no history keeps its label and its place in a turned container", async () => {
    const { edit, reopened } = await project(
      program,
      `doc = App.newDocument()
group = doc.addObject("App::Part", "Group")
group.Placement = App.Placement(V(0, 0, 100), App.Rotation(V(0, 0, 1), 90))
solid = group.newObject("Part::Feature", "Solid")
solid.Shape, solid.Label = Part.makeBox(40, 30, 10), "Plate"
solid.Placement.Base = V(5, 0, 0)`,
    );
    expect(await edit(hole("hole", [-15, 25, 110]))).toMatchObject({
      bodies: [{ body: "Plate", change: near(-90 * PI), size: [30, 40, 10] }],
    });
    await edit(hole("second", [-5, 10, 110]));
    const found = await reopened(
      'item = doc.getObjectsByLabel("Plate")[0]\nfor one in doc.Objects: one.touch()\ndoc.recompute()\nresult = [item in doc.Group.Group, item.Shape.Volume, item.Shape.BoundBox.XMin]',
    );
    expect(found).toEqual([true, near(12_000 - 180 * PI), near(5)]);
  });

  test("a pattern or mirror of the document's own feature becomes the tip, in a body that has been moved", async () => {
    const { edit, reopened } = await project(
      program,
      `${BLOCK}\nbody.Placement = App.Placement(V(0, 0, 0), App.Rotation(V(1, 0, 0), 90))`,
    );
    await edit(hole("first", [5, -10, 5], { axis: "y" }));
    await edit(
      add({ id: "row", op: "pattern", of: "first", grid: { counts: [3], steps: [[8, 0, 0]] } }),
    );
    await edit(
      add({ id: "twin", op: "mirror", of: "first", plane: { at: [0, 0, 15], normal: "z" } }),
      add({ id: "peg", op: "cylinder", diameter: 2, height: 3, at: [35, 0, 5], axis: "y" }),
    );
    expect(
      await reopened(
        "result = [doc.Body.Shape.Volume, [one.TypeId[12:] for one in doc.Body.Group if one.isDerivedFrom('PartDesign::Feature')]]",
      ),
    ).toEqual([near(12_000 - 357 * PI), ["Pad", "Hole", "LinearPattern", "Mirrored", "Pad"]]);
  });

  test("bodies are moved, joined and cut by the same operations", async () => {
    const { edit, volume, documents } = await project(program);
    await edit(
      add({ id: "ball", op: "sphere", diameter: 12, at: [0, 0, 0], body: "tool" }),
      add({ id: "over", op: "move", by: [20, 15, 10], body: "tool" }),
    );
    await edit(add({ id: "seat", op: "boolean", with: "tool", mode: "cut", body: "Body" }));
    await edit(
      add({ id: "turn", op: "rotate", angle: 90 }),
      add({ id: "twice", op: "scale", factor: 2 }),
    );
    expect(await volume()).toEqual(near(8 * (12_000 - 144 * PI)));
    expect(await documents.inspect(PART)).toMatchObject({
      bodies: [{ body: "Body", size: [near(60), near(80), near(20)] }],
    });
  });

  test("properties, dimensions and parameters are set, with units and within range", async () => {
    const sheet = `${BLOCK}
sheet = doc.addObject("Spreadsheet::Sheet", "Sheet")
sheet.set("B1", "=30 mm")
sheet.setAlias("B1", "wide")
sketch.setExpression("Constraints[10]", "Sheet.wide")`;
    const { documents, edit, volume, reopened } = await project(program, sheet);
    await edit(
      set({ object: "Pad", property: "Length", value: "1/2 in" }),
      set({ object: "Sketch", constraint: "long", value: 50 }),
      set({ parameter: "wide", value: "2 cm" }),
    );
    expect(await volume()).toEqual(near(12.7 * 50 * 20));
    const refused = [
      [{ object: "Pad", property: "length", value: 1 }, 'Did you mean "Length"'],
      [{ object: "Pad", property: "Length", value: "3 deg" }, "an angle"],
      [{ object: "Pad", property: "Length", value: 0 }, "recompute"],
      [{ object: "Pad", property: "Type", value: "Thru" }, "Choose from"],
      [{ object: "Sketch", constraint: 11, value: 5 }, "Sheet.wide"],
      [{ object: "Pod", property: "Length", value: 5 }, '"Pad"'],
      [{ parameter: "wide", value: "__import__('os')" }, "expression"],
    ] as const;
    for (const [fields, words] of refused) {
      const result = await documents.edit(PART, [set(fields)]);
      expect([result.outcome, JSON.stringify(result).replaceAll('\\"', '"')]).toEqual([
        "refused",
        expect.stringContaining(words),
      ]);
    }
    await edit(add({ id: "pin", op: "hole", diameter: "wide / 5", at: [10, "wide / 2", 12.7] }));
    expect(
      await reopened(
        'doc.Sheet.set("wide", "=4 cm")\ndoc.recompute()\nresult = doc.Body.Shape.Volume',
      ),
    ).toEqual(near(12.7 * (2000 - 16 * PI)));
  });

  test("a change that leaves an earlier feature without effect, or misses a requirement, is refused", async () => {
    const { documents, edit } = await project(program);
    await edit(hole("hole", [35, 15, 10]));
    expect(
      await documents.edit(PART, [set({ object: "Sketch", constraint: "long", value: 20 })]),
    ).toMatchObject({ code: "no-effect", diagnostics: [{ feature: "hole" }] });
    const wanted = (count: number): DocumentEdit => ({
      action: "require",
      requirement: { check: "holes", diameter: 6, count },
    });
    expect(await documents.edit(PART, [hole("two"), wanted(3)])).toMatchObject({
      outcome: "refused",
    });
    expect(await edit(hole("two"), wanted(2))).toMatchObject({
      requirements: [{ verdict: "pass" }],
    });
  });

  test("objects are removed unless something needs them, and edits are undone", async () => {
    const { documents, edit, volume } = await project(program);
    await edit(hole());
    await edit(hole("second", [8, 8, 10]));
    expect(await documents.edit(PART, [remove("Sketch")])).toMatchObject({
      outcome: "refused",
      message: expect.stringContaining('"Pad"'),
    });
    expect(await edit(remove("hole"), remove("hole sketch"))).toMatchObject({
      removed: ["hole sketch", "hole"],
      bodies: [{ volume: near(DRILLED) }],
    });
    await documents.undo(PART);
    expect(await volume()).toEqual(near(12_000 - 180 * PI));
    await documents.undo(PART, 2);
    expect(await volume()).toBe(12_000);
    expect(await documents.edit({ ...PART, expectedRevision: 2 }, [hole()])).toMatchObject({
      outcome: "conflict",
    });
  });

  test("an export holds the final solid alone, and a misspelt body is refused (16)", async () => {
    const { dir, documents, edit } = await project(program);
    await edit(hole());
    await documents.export(PART, { format: "stl" });
    const { measurements } = measureStl(readFileSync(join(dir, "part.stl")), {
      name: "part.stl",
      units: "mm",
    });
    expect(measurements).toMatchObject({ solids: 1, volume: expect.closeTo(DRILLED, -1) });
    expect(await documents.export(PART, { format: "iges" })).toMatchObject({
      outcome: "succeeded",
    });
    expect(
      await plain(
        program,
        "shape = Part.read(given)\nresult = [len(shape.Solids), shape.Volume]",
        join(dir, "part.igs"),
      ),
    ).toEqual([1, expect.closeTo(DRILLED, 2)]);
    expect(await documents.export(PART, { format: "step", bodies: ["Body", "Bdy"] })).toMatchObject(
      { code: "invalid-input" },
    );
    expect(existsSync(join(dir, "part.step"))).toBe(false);
  });

  test("gaps and sections are measured, and pictures come only on request, whole and at their size (16, 17, 18)", async () => {
    const { documents, edit } = await project(program);
    const result = await edit(
      add({ id: "other", op: "box", size: [10, 10, 10], at: [41, 0, 0], body: "Other" }),
    );
    expect([result.attachments, JSON.stringify(result).length < 1000]).toEqual([undefined, true]);
    expect(
      await documents.measure(PART, { distance: [{ body: "Body" }, { body: "Other" }] }),
    ).toMatchObject({ distance: 1 });
    expect(
      await documents.measure(PART, { section: { at: [20, 0, 0], normal: "x" } }),
    ).toMatchObject({ sections: [{ area: 300, edges: 4 }] });
    const [picture] = (await documents.view(PART, { size: [2000, 1500] })).attachments ?? [];
    const png = Buffer.from(picture?.data ?? "", "base64");
    expect([png.readUInt32BE(16), png.readUInt32BE(20), png.subarray(-8, -4).toString()]).toEqual([
      2000,
      1500,
      "IEND",
    ]);
  });

  test("only the named document changes, and an unknown one is an error (11)", async () => {
    const { documents, edit } = await project(program);
    await documents.save(PART, "twin.FCStd");
    const twin = { path: "twin.FCStd" };
    await documents.inspect(twin);
    await edit(hole());
    expect(await documents.inspect(twin)).toMatchObject({
      bodies: [{ volume: 12_000 }],
      saved: true,
    });
    expect(await documents.inspect({ path: "none.FCStd" })).toMatchObject({
      outcome: "refused",
      code: "not-found",
    });
    expect(await documents.create(twin)).toMatchObject({ outcome: "conflict" });
  });

  test("only a save touches the file; it keeps a backup elsewhere, and refuses a file that has changed (8)", async () => {
    const { dir, file, documents, edit, volume } = await project(program);
    const original = readFileSync(file);
    chmodSync(file, 0o640);
    await edit(hole());
    expect(readFileSync(file).equals(original)).toBe(true);
    for (let round = 0; round < 20; round++) {
      await documents.python(PART, { code: `doc.Pad.Length = ${11 + round}`, isApproved: true });
      await documents.save(PART);
    }
    expect([readdirSync(dir), statSync(file).mode & 0o777]).toEqual([[PART.path], 0o640]);
    expect(await documents.restore(PART)).toMatchObject({ saved: false, backups: { length: 10 } });
    expect(await volume()).toEqual(near(2.9 * DRILLED));
    writeFileSync(file, original);
    expect(await documents.save(PART)).toMatchObject({ outcome: "conflict" });
    expect(readFileSync(file).equals(original)).toBe(true);
    await documents.reload(PART);
    expect(await volume()).toBe(12_000);
  });

  test("a file that is damaged, newer, or needs a missing add-on is never saved in part", async () => {
    const proxied = `${BLOCK}
import sys, types
module = sys.modules["some_addon"] = types.ModuleType("some_addon")
exec("class Thing: pass", module.__dict__)
doc.addObject("Part::FeaturePython", "Thing").Proxy = module.Thing()`;
    const { dir, file, documents } = await project(program, proxied);
    expect(await documents.inspect(PART)).toMatchObject({ bodies: [{ volume: 12_000 }] });
    expect(await documents.edit(PART, [hole()])).toMatchObject({
      outcome: "refused",
      message: expect.stringContaining("some_addon"),
    });
    const entries = unzipSync(readFileSync(file));
    const xml = Buffer.from(entries["Document.xml"] ?? [])
      .toString()
      .replace(/ProgramVersion="[^"]*"/, 'ProgramVersion="9.0R1"')
      .replace('name="Length2"', 'name="Novelty"');
    const files = {
      "newer.FCStd": zipSync({ ...entries, "Document.xml": Buffer.from(xml) }),
      "short.FCStd": readFileSync(file).subarray(0, 900),
      "other.fcstd": zipSync({ a: Buffer.from("a") }),
    };
    for (const [[path, bytes], words] of Object.entries(files).map(
      (entry, at) => [entry, ["9.0", "cut short", "not a FreeCAD"][at]] as const,
    )) {
      writeFileSync(join(dir, path), bytes);
      expect(await documents.edit({ path }, [hole()])).toMatchObject({
        outcome: "refused",
        message: expect.stringContaining(words ?? ""),
      });
    }
  });

  test("links follow a solid that is drilled, are measured where they are, and survive a save", async () => {
    const { dir, documents, edit, reopened } = await project(
      program,
      `import os
other = App.newDocument()
other.addObject("Part::Box", "Box")
other.recompute()
other.saveAs(os.path.join(os.path.dirname(given), "other.FCStd"))
doc = App.newDocument()
doc.saveAs(given)
solid = doc.addObject("Part::Feature", "Plate")
solid.Shape = Part.makeBox(40, 30, 10)
solid.Placement.Base, solid.Visibility = V(0, 0, 500), False
for name, x, target in (("Left", 0, solid), ("Right", 43, solid), ("Outside", 200, other.Box)):
    link = doc.addObject("App::Link", name)
    link.LinkedObject, link.Placement.Base = target, V(x, 0, 0)`,
    );
    expect(await documents.inspect(PART)).toMatchObject({
      links: { Left: "Plate", Right: "Plate" },
      message: expect.stringContaining("Outside"),
    });
    expect(
      await documents.measure(PART, { distance: [{ body: "Left" }, { body: "Right" }] }),
    ).toMatchObject({ distance: 3 });
    expect(
      await documents.edit(PART, [hole("hole", [20, 15, 10], { body: "Left" })]),
    ).toMatchObject({ message: expect.stringContaining("is a link") });
    expect(
      await documents.edit(PART, [hole("hole", [20, 15, 510], { body: "plate" })]),
    ).toMatchObject({ code: "invalid-input" });
    await edit(hole("hole", [20, 15, 510]));
    expect(await documents.export(PART, { format: "step" })).toMatchObject({
      files: [join(dir, "part.step")],
      measurements: { volume: near(2 * DRILLED), bbox: { max: [83, 30, 10] } },
    });
    expect(
      await reopened(
        "result = [[one.Volume, one.BoundBox.XMin, one.BoundBox.ZMin] for one in map(Part.getShape, (doc.Right, doc.Outside))]",
      ),
    ).toEqual([
      [near(DRILLED), near(43), near(0)],
      [near(1000), near(200), near(0)],
    ]);
  });

  test("names stay text", async () => {
    const { edit, reopened } = await project(program);
    const id = `"); import os #<&>'é漢 =1+1`;
    await edit(hole(id), set({ object: "Pad", property: "Label", value: `${id}\\` }));
    expect(await reopened("result = [doc.Body.Tip.Label, doc.Pad.Label]")).toEqual([id, `${id}\\`]);
  });
});
