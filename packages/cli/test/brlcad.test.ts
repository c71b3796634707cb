import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { Folder, flange, flangeVolume } from "./harness.js";

const ABSENT = { DATUMKIT_BRLCAD: "nowhere", DATUMKIT_FREECAD: "nowhere" };

it.each(["occt", "brlcad"])(
  "writes asc without BRL-CAD for --engine %s, and the receipt says so",
  async (engine) => {
    const folder = new Folder();
    const args = [
      "build",
      folder.write("flange.json", flange),
      "--engine",
      engine,
      "--format",
      "asc",
      "--out",
      ".",
    ];
    const { status, measurements, files, receipts } = await folder.json(args, ABSENT);
    expect([status, measurements.volume]).toEqual([0, expect.closeTo(flangeVolume(), 4)]);
    expect(readFileSync(files[0], "utf8")).toMatch(/^title flange\n/);
    const receipt = JSON.parse(readFileSync(receipts[0], "utf8"));
    expect(receipt).toMatchObject({
      engine: { name: "occt" },
      readBack: { message: expect.stringContaining("not installed") },
    });
  },
);

it.each([
  ["build", "flange.json", "--engine", "brlcad"],
  ["build", "flange.json", "--format", "g", "--out", "."],
  ["inspect", "part.g"],
])("exits 2 and says what to install: %s %s %s", async (...args) => {
  const folder = new Folder();
  folder.write("flange.json", flange);
  folder.write("part.g", "");
  const { status, stderr } = await folder.run(args, ABSENT);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/brlcad\.org.*--format asc/)]);
});

it("says so when a cross-check has no second engine", async () => {
  const folder = new Folder();
  const result = await folder.json(
    ["build", folder.write("flange.json", flange), "--cross-check"],
    ABSENT,
  );
  expect(result).toMatchObject({ status: 0, diagnostics: [{ code: "no-second-opinion" }] });
  expect(result.engines).toContainEqual(
    expect.objectContaining({ engine: "brlcad", verdict: "unverified" }),
  );
});
