import { appendFileSync, existsSync } from "node:fs";
import { createInterface } from "node:readline";
import { describe, expect, it } from "vitest";
import { exited, Folder, flange, flangeVolume } from "./harness.js";

const block = { id: "block", op: "box", size: [40, 30, 10] };
const onBlock = (...features: object[]) => ({ name: "part", features: [block, ...features] });
const cutBox = (at: number[], size: number[]) => ({
  id: "culprit",
  op: "box",
  mode: "cut",
  at,
  size,
});
const pin = { id: "pin", op: "hole", diameter: 4, at: [5, 5, 10] };
const row = (count: number) => ({
  id: "culprit",
  op: "pattern",
  of: ["pin"],
  grid: { counts: [count], steps: [[10, 0, 0]] },
});

function plateWithOneMiss() {
  const holes = Array.from({ length: 400 }, (_, index) => {
    const at = [5 + 10 * (index % 20), 5 + 10 * Math.floor(index / 20), 5];
    return { id: `h${index}`, op: "hole", diameter: 5, at };
  });
  holes[237] = { id: "culprit", op: "hole", diameter: 5, at: [250, 5, 5] };
  return { name: "part", features: [{ ...block, size: [200, 200, 5] }, ...holes] };
}

async function build(design: unknown, ...args: string[]) {
  const folder = new Folder();
  const result = await folder.json([
    "build",
    folder.write("design.json", design),
    "--out",
    "out",
    ...args,
  ]);
  return { ...result, wroteAny: existsSync(folder.path("out")) };
}

describe("build", () => {
  it("builds the flange with other parameters, and writes its file", async () => {
    const result = await build(
      { ...flange, requirements: [] },
      "--set",
      "bolts=8",
      "--set",
      "thickness=1 cm",
    );
    expect(result).toMatchObject({ status: 0, ok: true, measurements: { solids: 1, valid: true } });
    expect(result.measurements.volume).toBeCloseTo(flangeVolume(8), 4);
    expect(result.files[0]).toMatch(/out.flange\.step$/);
  });

  it.each([
    ["a cut that misses", onBlock(cutBox([50, 0, 0], [5, 5, 5]))],
    ["one hole among 400 that misses", plateWithOneMiss()],
    ["a pattern instance off the part", onBlock(pin, row(5))],
    ["a cut that removes everything", onBlock(cutBox([-1, -1, -1], [50, 50, 50]))],
    ["a cut that splits the body", onBlock(cutBox([19, -1, -1], [2, 50, 50]))],
    [
      "a fillet that does not fit",
      onBlock({ id: "culprit", op: "fillet", radius: 6, edges: "all" }),
    ],
  ])("exits 1, names the feature and writes nothing for %s", async (_, design) => {
    const diagnostics = [{ severity: "error", feature: "culprit" }];
    expect(await build(design)).toMatchObject({
      status: 1,
      ok: false,
      files: [],
      wroteAny: false,
      diagnostics,
    });
  });

  it("exits 1 for an unmet requirement", async () => {
    const result = await build(flange, "--set", "bolts=5");
    expect(result).toMatchObject({
      status: 1,
      wroteAny: false,
      verdicts: { requirements: "fail" },
    });
    expect(result.diagnostics[0].message).toContain("found 5");
  });

  it("gives the right volume for cutters that overlap", async () => {
    const hole = (id: string, x: number) => ({ id, op: "hole", diameter: 10, at: [x, 15, 10] });
    const lens = 50 * Math.acos(0.5) - 2.5 * Math.sqrt(75);
    const { measurements } = await build(onBlock(hole("a", 15), hole("b", 20)));
    expect(measurements.volume).toBeCloseTo(12_000 - 10 * (50 * Math.PI - lens), 4);
  });

  it.each([
    ["broken JSON", '{\n  "name": "part",,\n}', "line 2", "commas"],
    ["an unknown key", onBlock({ ...pin, diamter: 4 }), "features[1]", '"diameter"'],
    [
      "a parameter cycle",
      { ...onBlock(), parameters: { a: "b", b: "a" } },
      "parameters.",
      "plain value",
    ],
    ["NaN", onBlock({ ...pin, diameter: "NaN" }), "features[1].diameter", "number"],
    ["0 / 0", onBlock({ ...pin, diameter: "0 / 0" }), "features[1].diameter", ""],
    ["a negative size", onBlock({ ...pin, diameter: -4 }), "features[1].diameter", "from 0.0001"],
    ["a pattern of a billion", onBlock(pin, row(1e9)), "features[2].grid.counts[0]", "20000"],
  ])("exits 2 with the place and the mend for %s", async (_, design, place, mend) => {
    const { status, diagnostics } = await build(design);
    expect(status).toBe(2);
    expect(diagnostics[0].path).toContain(place);
    expect(diagnostics[0].hint).toContain(mend);
  });

  it("exits 2 for bad usage, still printing one JSON value", async () => {
    expect(await build(flange, "--format", "stpe")).toMatchObject({ status: 2, wroteAny: false });
    expect(await build(flange, "--set", "bolt=8")).toMatchObject({ status: 2, wroteAny: false });
    expect(await new Folder().json(["bild"])).toMatchObject({ status: 2, ok: false });
  });

  it("replaces its own file, and a changed one only when forced", async () => {
    const folder = new Folder();
    const args = ["build", folder.write("f.json", flange), "--out", "."];
    await folder.run(args);
    expect(await folder.json(args)).toMatchObject({ status: 0 });
    appendFileSync(folder.path("flange.step"), "\n");
    expect(await folder.json(args)).toMatchObject({ status: 2, code: "conflict" });
    expect(await folder.json([...args, "--force"])).toMatchObject({ status: 0 });
  });

  it("builds again at each save with --watch, through a broken one", async () => {
    const folder = new Folder();
    const child = folder.start(["build", folder.write("p.json", onBlock()), "--watch", "--json"]);
    const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
    const next = async () => JSON.parse((await lines.next()).value);
    expect((await next()).measurements.volume).toBe(12_000);
    folder.write("p.json", "{");
    expect((await next()).code).toBe("invalid-input");
    folder.write("p.json", onBlock(pin));
    expect((await next()).measurements.volume).toBeCloseTo(12_000 - 40 * Math.PI, 4);
    child.kill("SIGINT");
    expect(await exited(child)).toBe(0);
  });
});
