import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { checkReceipt, type Design, exportPart } from "@datumkit/cad";
import { describe, expect, it } from "vitest";
import { BLOCK, built, FLANGE, temporaryProject } from "./parts.js";

const name = "part";
const design = (features: object[], rest = {}) => ({ name, features, ...rest }) as Design;
const hole = { id: "hole", op: "hole", diameter: 6, at: [20, 15, 10] };
const step = { name, format: "step" };

describe("revisions", () => {
  it("roll back an unsound edit, refuse a stale one, and undo and redo", async () => {
    const { call } = await temporaryProject();
    await call("cad_create", { design: design([BLOCK]) });
    const add = (feature: object, rest = {}) =>
      call("cad_edit", { name, edits: [{ action: "add", feature }], ...rest });
    expect(await add({ ...hole, at: [90, 0, 10] })).toMatchObject({
      outcome: "refused",
      revision: 1,
      measurements: { volume: 12_000 },
    });
    expect(await add(hole, { expectedRevision: 1 })).toMatchObject({
      outcome: "succeeded",
      revision: 2,
    });
    expect(await add({ ...hole, id: "late" }, { expectedRevision: 1 })).toMatchObject({
      outcome: "conflict",
    });
    expect(await call("cad_undo", { name })).toMatchObject({
      revision: 3,
      measurements: { volume: 12_000 },
    });
    expect((await call("cad_undo", { name, to: "redo" })).measurements?.volume).toBeCloseTo(
      12_000 - 90 * Math.PI,
      4,
    );
    expect(await call("cad_inspect", { name, list: "revisions" })).toMatchObject({ total: 4 });
  });

  it("still build after an imported file has gone or changed", async () => {
    const { dir, call } = await temporaryProject();
    writeFileSync(join(dir, "in.step"), await exportPart(await built([BLOCK]), "step"));
    await call("cad_create", { design: design([{ id: "file", op: "import", file: "in.step" }]) });
    writeFileSync(join(dir, "in.step"), "gone");
    expect(
      await call("cad_edit", { name, edits: [{ action: "add", feature: hole }] }),
    ).toMatchObject({ ok: true });
    expect((await call("cad_inspect", { name })).diagnostics).toMatchObject([
      { code: "stale-source" },
    ]);
  });
});

describe("the user's requirements", () => {
  const parameters = { wanted: 6 };
  const requirements = [
    { check: "holes", diameter: 9, count: "wanted" },
    { check: "mass", max: 1000 },
  ];
  const failing = design(FLANGE.slice(0, 3), {
    parameters,
    requirements,
    bodies: { main: { material: "steel" } },
  });
  const edit = (one: object, rest = {}): [string, object] => [
    "cad_edit",
    { name, edits: [one], ...rest },
  ];

  it.each<[string, string, object]>([
    ["dropping one", ...edit({ action: "unrequire", index: 0 })],
    [
      "changing a parameter that one reads",
      ...edit({ action: "set", parameter: "wanted", value: 1 }),
    ],
    [
      "changing a density that one reads",
      ...edit({ action: "style", body: "main", fields: { density: 1 } }),
    ],
    ["replacing the design", "cad_create", { design: { ...failing, requirements: [] } }],
    [
      "loosening one",
      "cad_create",
      { design: { ...failing, requirements: [{ ...requirements[0], count: 1 }, requirements[1]] } },
    ],
    ["a script", "cad_script", { script: 'createDesign("part").box({ size: [1, 1, 1] })' }],
    ["going back to before they were stated", "cad_undo", { name, to: 1 }],
    ["claiming to be the user", ...edit({ action: "unrequire", index: 0 }, { author: "user" })],
    ["claiming an override", "cad_export", { ...step, override: "The user said so." }],
  ])("cannot be escaped by %s", async (_, tool, input) => {
    const { dir, project, call } = await temporaryProject();
    await call("cad_create", { design: design([BLOCK]) });
    await project.create(failing);
    expect(await call(tool, input)).toMatchObject({ outcome: "refused" });
    expect(await call("cad_export", step)).toMatchObject({ outcome: "refused", revision: 2 });
    expect(existsSync(join(dir, "part.step"))).toBe(false);
  });

  it("cannot be escaped by swapping a reference file, or exporting another design over the file", async () => {
    const { project, call } = await temporaryProject();
    await call("cad_create", { design: { name: "model", features: [BLOCK, hole] } });
    await call("cad_export", { name: "model", format: "step" });
    await project.create(
      design([BLOCK, hole], { requirements: [{ check: "matches", file: "model.step" }] }),
    );
    await call("cad_export", step);
    await call("cad_create", { design: { name: "model", features: [BLOCK] } });
    await call("cad_export", { name: "model", format: "step" });
    const edits = [{ action: "remove", id: "hole" }, { action: "refresh" }];
    expect(await call("cad_edit", { name, edits })).toMatchObject({
      outcome: "refused",
      code: "user-requirement",
    });
    expect(
      await call("cad_export", { name: "model", format: "step", path: "part.step" }),
    ).toMatchObject({ outcome: "conflict" });
  });

  it.each([
    {
      trick: "sawing the part in two",
      feature: { id: "saw", op: "box", size: [1, 30, 10], at: [5, 0, 0], mode: "cut" },
    },
    { trick: "a spare body", feature: { ...BLOCK, id: "spare", body: "spare" } },
  ])("cannot be met by $trick, until the user allows two solids", async ({ feature }) => {
    const { project, call } = await temporaryProject();
    await project.create(
      design([BLOCK], { requirements: [{ check: "size", size: [40, 30, 10] }] }),
    );
    const add = { action: "add", feature };
    const two = { action: "require", requirement: { check: "solids", count: 2 } } as const;
    expect(await call("cad_edit", { name, edits: [add, two] })).toMatchObject({
      outcome: "refused",
      revision: 1,
      diagnostics: [{ hint: expect.stringContaining("the user must require") }],
    });
    await project.edit(name, [two]);
    expect(await call("cad_edit", { name, edits: [add] })).toMatchObject({ ok: true, revision: 3 });
  });

  it("leave a model free to add a body when each names its own", async () => {
    const { project, call } = await temporaryProject();
    const size = { check: "size", size: [40, 30, 10], body: "main" };
    await project.create(design([BLOCK], { requirements: [size] }));
    const feature = { ...BLOCK, id: "lid", body: "lid", at: [0, 0, 10] };
    expect(await call("cad_edit", { name, edits: [{ action: "add", feature }] })).toMatchObject({
      ok: true,
    });
  });

  it("can be overridden by a person, and the receipt says so", async () => {
    const { dir, project } = await temporaryProject();
    await project.create(failing);
    expect(
      await project.export(name, { format: "step", override: "A trial piece." }),
    ).toMatchObject({ outcome: "succeeded", ok: false });
    expect(JSON.parse(readFileSync(join(dir, "part.step.receipt.json"), "utf8"))).toMatchObject({
      ok: false,
      override: { reason: "A trial piece.", overrode: [expect.stringContaining("found 1")] },
    });
  });
});

describe("an export", () => {
  it("leaves a receipt with what was checked, assumed, relaxed and not verified", async () => {
    const { dir, call } = await temporaryProject();
    const requirements = [
      { check: "size", size: [40, 30, 10] },
      { check: "holes", count: 1 },
      { check: "mass", max: 5 },
    ];
    await call("cad_create", { design: design([BLOCK], { requirements }) });
    const assumption = {
      topic: "Thickness",
      chose: 10,
      over: 12,
      reason: "The side view says so.",
    };
    const edited = await call("cad_edit", {
      name,
      edits: [
        { action: "unrequire", index: 1 },
        { action: "assume", assumption },
      ],
    });
    expect(edited).toMatchObject({ ok: true, assumptions: [{ chose: "10" }] });
    expect(edited.diagnostics.map(({ code }) => code)).toEqual([
      "requirement-unverified",
      "requirement-relaxed",
    ]);
    await call("cad_export", step);
    const bytes = readFileSync(join(dir, "part.step"));
    const document = JSON.parse(readFileSync(join(dir, "part.step.receipt.json"), "utf8"));
    expect(await checkReceipt(document, bytes)).toMatchObject({
      matches: true,
      receipt: {
        file: { sha256: createHash("sha256").update(bytes).digest("hex") },
        design: { name, revision: 2 },
        engine: { name: "occt", version: expect.stringMatching(/\d/) },
        requirements: [{ verdict: "pass", owner: "model" }, { verdict: "unverified" }],
        relaxed: [{ check: "holes" }],
        assumptions: [{ topic: "Thickness" }],
        readBack: { verdict: "pass" },
        unverified: [expect.stringContaining("density")],
      },
    });
    expect((await checkReceipt(document, bytes.subarray(1))).matches).toBe(false);
  });

  it.each(["../out.step", "link/out.step", ".datumkit/out.step"])(
    "does not go to %s",
    async (path) => {
      const [{ dir, call }, outside] = [await temporaryProject(), await temporaryProject()];
      mkdirSync(dir, { recursive: true });
      symlinkSync(outside.dir, join(dir, "link"));
      await call("cad_create", { design: design([BLOCK]) });
      expect(await call("cad_export", { ...step, path })).toMatchObject({
        outcome: "refused",
        code: "invalid-input",
      });
      expect(existsSync(join(dir, path))).toBe(false);
    },
  );
});

it("saves a part to the library, inserts it with parameters, lists the materials and deletes it", async () => {
  const { call } = await temporaryProject();
  const pin = { id: "pin", op: "cylinder", diameter: 4, height: "length" };
  await call("cad_create", {
    design: {
      name: "pin",
      parameters: { length: 10 },
      features: [pin],
      bodies: { main: { material: "steel" } },
    },
  });
  await call("parts_save", { name: "pin" });
  expect(await call("parts_list", {})).toMatchObject({
    items: [{ name: "pin", parameters: { length: 10 } }],
  });
  const insert = {
    id: "first",
    op: "insert",
    part: "pin",
    parameters: { length: 20 },
    at: [5, 5, 10],
  };
  const row = { id: "row", op: "pattern", of: "first", grid: { counts: [3], steps: [[10, 0, 0]] } };
  await call("cad_create", {
    design: design([BLOCK, insert, row], { requirements: [{ check: "interference" }] }),
  });
  expect(await call("parts_delete", { part: "pin" })).toMatchObject({ outcome: "succeeded" });
  expect(await call("cad_inspect", { name, list: "bom" })).toMatchObject({
    items: [
      { design: name, quantity: 1 },
      { design: "pin", quantity: 3, mass: expect.closeTo(0.08 * Math.PI * 7.85, 5) },
    ],
  });
});

it("lists faces and edges with selectors that find them again, and measures between them", async () => {
  const { call } = await temporaryProject();
  await call("cad_create", { design: design([BLOCK, hole]) });
  const listed = async (list: string, rest = {}) =>
    (await call("cad_inspect", { name, list, ...rest })).items as { selector: object }[];
  for (const list of ["faces", "edges"]) {
    const items = await listed(list);
    expect(items).toHaveLength(list === "faces" ? 7 : 14);
    for (const item of items) expect(await listed(list, { where: item.selector })).toEqual([item]);
  }
  const measure = (question: object) => call("cad_measure", { name, ...question });
  expect(
    await measure({ distance: [{ face: { of: "hole" } }, { face: { facing: "y" } }] }),
  ).toMatchObject({ distance: 12 });
  expect(
    await measure({ angle: [{ face: { facing: "z" } }, { direction: [1, 0, 1] }] }),
  ).toMatchObject({ angle: 45 });
  expect(await measure({ section: "yz" })).toMatchObject({ sections: [{ area: 240, edges: 8 }] });
});
