import { existsSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { changesBetween } from "../src/database/changes.js";
import { describeTree } from "../src/database/describe.js";
import type { Tree } from "../src/index.js";
import { desk, putBox, putGroup, putRegion } from "./kit.js";
import { replay } from "./replay.js";

replay("edits");

const { PI } = Math;
const add = (name: string, feature: object) => ({ action: "add", name, feature });
const SLAB = add("slab.s", { op: "box", size: [20, 20, 5] });
const DRILL = add("drill.s", { op: "cylinder", diameter: 4, height: 9, at: [10, 10, -1] });
const shift = (x: number) => `{1 0 0 ${x} 0 1 0 0 0 0 1 0 0 0 0 1}`;
const PAIR = [
  putBox("cube.s", [0, 0, 0], [10, 10, 10]),
  putRegion("cube.r", "l cube.s"),
  putGroup("pair", `u {l cube.r} {l cube.r ${shift(20)}}`),
];
const plate = (diameter: number) => ({
  name: "plate",
  features: [
    { id: "slab", op: "box", size: [20, 20, 5] },
    { id: "bore", op: "hole", diameter, at: [10, 10, 5] },
  ],
});

describe("primitives and booleans", () => {
  it("start a file, which is written only by a save", async () => {
    const { edit, file, saved } = desk();
    const result = await edit(SLAB, DRILL, {
      action: "combine",
      name: "p.r",
      op: "subtract",
      of: ["slab.s", "drill.s"],
    });
    expect(result).toMatchObject({ saved: false, verdicts: { sound: "pass", unchanged: "pass" } });
    expect(result.measurements.volume).toBeCloseTo(2000 - 20 * PI, 5);
    expect(existsSync(file)).toBe(false);
    expect((await saved()).objects.get("p.r")?.attributes.region).toBe("R");
  });

  it("cut all of a union, where MGED's own r would cut only its last member", async () => {
    const { edit } = desk();
    const { measurements } = await edit(
      SLAB,
      DRILL,
      add("lug.s", { op: "box", size: [5, 5, 5], at: [20, 0, 0] }),
      { action: "combine", name: "p.r", of: ["slab.s", "lug.s"] },
      { action: "combine", name: "p.r", op: "subtract", of: ["p.r", "drill.s"] },
    );
    expect(measurements.volume).toBeCloseTo(2125 - 20 * PI, 5);
  });

  it("are all taken back when a region would be empty", async () => {
    const { edit, inspect, from } = desk();
    await from(...PAIR);
    const far = add("far.s", { op: "box", size: [1, 1, 1], at: [99, 0, 0] });
    const result = await edit(far, {
      action: "combine",
      name: "none.r",
      op: "intersect",
      of: ["cube.s", "far.s"],
    });
    expect(result).toMatchObject({ outcome: "refused", code: "nothing-left", revision: 1 });
    expect((await inspect("tree")).total).toBe(3);
  });

  it("warn of a cutter that misses", async () => {
    const far = add("far.s", { op: "box", size: [1, 1, 1], at: [99, 0, 0] });
    const result = await desk().edit(SLAB, far, {
      action: "combine",
      name: "p.r",
      op: "subtract",
      of: ["slab.s", "far.s"],
    });
    expect(result.diagnostics).toMatchObject([{ code: "no-effect", feature: "far.s" }]);
  });

  it.each([
    [add("a[exec ls].s", SLAB.feature), "cannot name"],
    [add("cube.s", SLAB.feature), "exists already"],
    [add("a.s", { op: "sphere", diameter: "nan" }), "nan"],
    [{ action: "combine", name: "x.r", of: ["cube.z"] }, 'Did you mean \\"cube.s'],
    [{ action: "combine", name: "cube.r", of: ["cube.r", "pair"] }, "holds itself"],
    [{ action: "remove", object: "cube.s" }, "used by cube.r"],
    [{ action: "move", object: "cube.r", by: [1, 0, 0] }, "used 2 times"],
    [{ action: "mvoe" }, 'Did you mean \\"move'],
  ])("refuse %j", async (bad, said) => {
    const { edit, from } = desk();
    await from(...PAIR);
    const result = await edit(bad);
    expect(result).toMatchObject({ outcome: "refused", revision: 1 });
    expect(JSON.stringify(result)).toContain(said);
  });
});

describe("a move", () => {
  it("shifts one placement in millimetres, and leaves a file in inches so", async () => {
    const { edit, from, saved } = desk();
    await from("units in", ...PAIR);
    const before = await saved();
    const { measurements } = await edit({ action: "move", object: "pair/cube.r#2", by: [0, 5, 0] });
    expect(measurements.bbox).toEqual({ min: [20, 5, 0], max: [30, 15, 10] });
    const after = await saved();
    expect(after.unit).toBe(25.4);
    expect(changesBetween(before, after)).toEqual({
      added: [],
      changed: ["pair"],
      removed: [],
      settings: false,
    });
  });

  it("is in the coordinates of the top, under a parent that is turned and scaled", async () => {
    const { edit, from } = desk();
    await from(...PAIR, putGroup("top", "l pair {0 -1 0 0 1 0 0 0 0 0 1 0 0 0 0 0.5}"));
    const { measurements } = await edit({
      action: "move",
      object: "top/pair/cube.r",
      by: [-7, 0, 0],
    });
    expect(measurements.bbox).toEqual({ min: [-27, 0, 0], max: [-7, 20, 20] });
  });

  it("is refused where it would move a second use too, and warns of a new overlap", async () => {
    const { edit, from } = desk();
    await from(...PAIR, putGroup("top", `u {l pair} {l pair ${shift(100)}}`));
    const by = [12, 0, 0];
    expect((await edit({ action: "move", object: "top/pair/cube.r", by })).outcome).toBe("refused");
    const { diagnostics } = await edit({ action: "move", object: "pair/cube.r", by });
    expect(
      diagnostics.map(({ message }: { message: string }) =>
        /share 200 mm³, 2 mm deep/.test(message),
      ),
    ).toEqual([true, true]);
  });
});

it("renames, copies, colours and removes, with every user kept whole", async () => {
  const { edit, from, saved } = desk();
  await from(...PAIR, putGroup("broken", "u {l cube.r} {l ghost}"));
  const result = await edit(
    { action: "rename", object: "cube.r", to: "die.r" },
    { action: "rename", object: "broken", to: "mended" },
    { action: "copy", object: "die.r", to: "spare.r" },
    { action: "set", object: "die.r", color: "#ff8000", attributes: { note: "{a} $b [c]" } },
    { action: "remove", object: "pair/die.r" },
    { action: "remove", object: "spare.r", contents: true },
  );
  expect(result.verdicts).toMatchObject({ sound: "pass", unchanged: "pass" });
  await edit({ action: "remove", object: "mended/ghost" });
  const { objects } = await saved();
  expect([...objects.keys()].sort()).toEqual(["cube.s", "die.r", "mended", "pair"]);
  expect(objects.get("die.r")?.attributes).toMatchObject({
    color: "255/128/0",
    note: "{a} $b [c]",
  });
  expect(describeTree(objects.get("pair")?.tree as Tree)).toBe("die.r{at [20, 0, 0]}");
  expect(describeTree(objects.get("mended")?.tree as Tree)).toBe("die.r");
});

describe("a rebuild", () => {
  it("keeps a shared solid, the region's users and attributes, and the unit", async () => {
    const { edit, from, saved, inspect } = desk();
    await from("units in");
    await edit(
      { action: "build", design: plate(4) },
      { action: "set", object: "plate.r", attributes: { material_id: 7 } },
      { action: "combine", name: "pin.r", of: ["plate.bore.s"] },
      { action: "combine", name: "all", of: ["plate.r", "pin.r"] },
    );
    const before = await saved();
    const result = await edit({ action: "build", design: plate(6) });
    expect(result.measurements.volume).toBeCloseTo(2000 - 45 * PI, 5);
    const after = await saved();
    expect(changesBetween(before, after)).toEqual({
      added: ["plate.bore.2.s"],
      changed: ["plate.r"],
      removed: [],
      settings: false,
    });
    expect(after.objects.get("plate.r")?.attributes.material_id).toBe("7");
    expect(await inspect("verify", { design: plate(6) })).toMatchObject({ verdict: "pass" });
    expect(await inspect("verify", { design: plate(6.01) })).toMatchObject({ verdict: "fail" });
  });

  it("changes nothing if it cannot be finished, or if the name is someone else's", async () => {
    const { edit, from, file, saved } = desk();
    await from(...PAIR);
    const bytes = readFileSync(file);
    const rounded = {
      ...plate(4),
      features: [...plate(4).features, { id: "soft", op: "fillet", radius: 1, edges: "all" }],
    };
    expect(await edit({ action: "build", design: rounded })).toMatchObject({
      code: "unsupported",
      diagnostics: [{ feature: "soft" }],
    });
    expect(
      (await edit({ action: "build", design: { ...plate(4), name: "cube" } })).message,
    ).toContain("was not built from");
    expect((await saved()).bytes).toEqual(bytes);
  });
});

describe("separating", () => {
  const ROW = [
    ...[0, 7, 17].flatMap((x, at) => [
      putBox(`${at}.s`, [x, 0, 0], [x + 10, 10, 10]),
      putRegion(`${at}.r`, `l ${at}.s`),
    ]),
    putGroup("row", "u {u {l 0.r} {l 1.r}} {l 2.r}"),
  ];

  it("takes the shortest way that hits nothing else, and a dry run only tells it", async () => {
    const { call, edit, from, inspect } = desk();
    await from(...ROW);
    const dry = await call("edit", {
      dryRun: true,
      edits: [{ action: "separate", object: "1.r", direction: "+X", clearance: 2 }],
    });
    expect(dry).toMatchObject({
      revision: 1,
      reports: [{ moves: [{ moved: "row/1.r", by: [22, 0, 0] }] }],
    });
    expect((await edit({ action: "separate", fixed: ["0.r", "1.r"] })).message).toContain(
      "both are fixed",
    );
    expect((await edit({ action: "separate" })).reports).toEqual([
      { overlaps: 1, moves: [{ moved: "row/0.r", by: [-3, 0, 0] }] },
    ]);
    expect(await inspect("health")).toMatchObject({ ok: true, diagnostics: [] });
  });
});
