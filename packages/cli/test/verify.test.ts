import { appendFileSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { Folder, flange } from "./harness.js";

async function withExport(design: object = flange) {
  const folder = new Folder();
  await folder.run(["build", folder.write("design.json", design), "--out", "."]);
  return folder;
}

describe("verify", () => {
  it("checks a STEP file against requirements from another file", async () => {
    const folder = await withExport();
    const verify = (count: number) => {
      const text = `- {check: holes, diameter: 9, count: ${count}, circle: {diameter: 75}}\n- {check: wall, min: 8}\n`;
      return folder.json([
        "verify",
        "flange.step",
        "--requirements",
        folder.write("wanted.yaml", text),
      ]);
    };
    expect(await verify(6)).toMatchObject({
      status: 0,
      requirements: [{ check: "holes" }, { measured: 8 }, { check: "solids" }],
    });
    expect(await verify(8)).toMatchObject({
      status: 1,
      requirements: [{ verdict: "fail", measured: 6 }, {}, {}],
    });
    expect(
      await folder.json(["verify", "flange.step", "--requirements", folder.write("none.json", [])]),
    ).toMatchObject({ status: 2 });
  });

  it("checks a file against its receipt", async () => {
    const folder = await withExport();
    expect(await folder.json(["verify", "flange.step", "--receipt"])).toMatchObject({
      status: 0,
      matches: true,
    });
    appendFileSync(folder.path("flange.step"), " ");
    expect(await folder.json(["verify", "flange.step", "--receipt"])).toMatchObject({
      status: 1,
      matches: false,
    });
  });

  it("does not pass an export that a person overrode", async () => {
    const folder = new Folder();
    const args = [
      "build",
      folder.write("f.json", flange),
      "--set",
      "bolts=5",
      "--out",
      ".",
      "--override",
      "A trial piece",
    ];
    expect(await folder.json(args)).toMatchObject({
      status: 1,
      files: [folder.path("flange.step")],
    });
    expect(await folder.json(["verify", "flange.step", "--receipt"])).toMatchObject({
      status: 1,
      matches: true,
    });
  });
});

describe("compare", () => {
  it("exits 0 for a design and its STEP file, and 1 with a picture for another revision", async () => {
    const folder = await withExport();
    expect(await folder.json(["compare", "design.json", "flange.step"])).toMatchObject({
      status: 0,
      same: true,
      differences: [],
    });
    await folder.call("cad_create", {
      design: { ...flange, parameters: { ...flange.parameters, bolts: 3 } },
    });
    const result = await folder.json([
      "compare",
      "flange.step",
      "flange@1",
      "--picture",
      "changes.png",
    ]);
    expect(result).toMatchObject({
      status: 1,
      same: false,
      differences: { length: 3 },
      added: expect.closeTo(607.5 * Math.PI, 2),
    });
    expect(String(readFileSync(folder.path("changes.png")).subarray(1, 4))).toBe("PNG");
  });
});

it("builds a BRL-CAD agent's spec with its edits", async () => {
  const folder = new Folder();
  const parts = [
    { name: "plate", shape: "box", center: [0, 0, 3], size: [40, 40, 6] },
    {
      name: "hole",
      shape: "cylinder",
      op: "subtract",
      center: [0, 0, -1],
      height: [0, 0, 8],
      radius: 5,
      hole: "through",
    },
    { name: "tip", shape: "wedge", center: [12, 12, 9], size: [6, 6, 6], top_size: [6, 6] },
  ];
  const spec = folder.write("spec.json", {
    name: "plate",
    parts,
    expect_bbox: [40, 40, 12],
    color: [255, 0, 0],
    views: ["front"],
  });
  const build = (...edits: object[]) =>
    folder.json(["build", spec, "--edits", folder.write("edits.json", edits)]);
  const edited = await build(
    { action: "update", name: "hole", radius: 2 },
    { action: "update", name: "tip", top_size: [0, 0] },
  );
  expect(edited).toMatchObject({
    status: 0,
    measurements: { volume: expect.closeTo(9600 - 24 * Math.PI + 72, 4) },
  });
  expect(await build({ action: "move", name: "hole", delta: [0, 0, 2] })).toMatchObject({
    status: 1,
    requirements: [{}, { verdict: "fail" }],
  });
  expect(await build({ action: "remove", name: "hoel" })).toMatchObject({ status: 2 });
});

it("analyzes a part with options from the command line", async () => {
  const folder = new Folder();
  const result = await folder.json([
    "analyze",
    "manufacture",
    folder.write("f.json", flange),
    "process=printing",
    "minHole=1 cm",
  ]);
  expect(result).toMatchObject({ status: 1, counts: { "small-hole": 6 } });
});
