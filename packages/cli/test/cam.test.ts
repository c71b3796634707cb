import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Folder, flange } from "./harness.js";

test("cam writes a program that gcode reads and simulates, and a fault in it is found", async () => {
  const folder = new Folder();
  const design = folder.write("flange.json", flange);
  const made = await folder.json([
    "cam",
    design,
    "--out",
    "out",
    "--set",
    "bolts=6",
    "--material",
    "steel",
  ]);
  expect(made).toMatchObject({
    status: 0,
    ok: true,
    diagnostics: [],
    simulation: { isComplete: true },
  });
  expect(made.files[0]).toMatch(/out.flange\.ngc$/);
  expect(readFileSync(folder.path("out/flange.setup.html"), "utf8")).toContain("drill-9");
  expect(await folder.json(["gcode", "out/flange.ngc"])).toMatchObject({
    status: 0,
    ok: true,
    issues: [],
    stats: { toolChanges: 3 },
  });

  const text = readFileSync(folder.path("out/flange.ngc"), "utf8");
  folder.write("out/flange.ngc", text.replace("G1 Z-1.\n", "G1 Z-1.1\n"));
  const faulty = await folder.json(["gcode", "out/flange.ngc", "--part", design]);
  expect([faulty.status, faulty.issues[0].code]).toEqual([1, "gouge"]);
  expect(await folder.json(["cam", design, "--out", "out"])).toMatchObject({
    status: 2,
    code: "conflict",
  });
});

test("cam writes nothing when the simulation fails", async () => {
  const folder = new Folder();
  const job = folder.write("job.yaml", "machine: {id: benchtop, travel: [80, 80, 80]}");
  const result = await folder.json([
    "cam",
    folder.write("flange.json", flange),
    "--out",
    "out",
    "--job",
    job,
  ]);
  expect(result).toMatchObject({ status: 1, ok: false, files: [] });
  expect(result.diagnostics[0]).toMatchObject({ code: "travel" });
  expect(existsSync(folder.path("out"))).toBe(false);
});

test("gcode tells a bad program from a missing one", async () => {
  const folder = new Folder();
  const path = folder.write("part.nc", "G21 F100 S900 M3\nT2 M6 M3\nG41 G1 X20\nY20\nG40 X0\nM2");
  expect(await folder.json(["gcode", path])).toMatchObject({
    status: 1,
    issues: [{ code: "unsupported", line: 3 }],
  });
  expect(await folder.json(["gcode", path, "--tool", "2=6"])).toMatchObject({
    status: 0,
    stats: { bounds: { max: [17, 20, 0] } },
  });
  expect(await folder.json(["gcode", "none.nc"])).toMatchObject({ status: 2 });
});
