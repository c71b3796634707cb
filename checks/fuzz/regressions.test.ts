import { PassThrough } from "node:stream";
import { parseSkill } from "@datumkit/agent";
import { readDocument } from "@datumkit/cad";
import { analyzeGcode, linesFrom } from "@datumkit/cam/gcode";
import { seededRandom } from "@datumkit/core/testing";
import { expect, test } from "vitest";
import { Channel, Hangup } from "../../packages/cad-freecad/src/bridge/channel.js";
import { samplesOf, TARGETS, type Target } from "./targets.js";

/** Has a target read its first sample, with one change. */
async function readChanged(name: string, from: string | RegExp, to: string): Promise<unknown> {
  const target = TARGETS[name] as Target;
  const text = String(samplesOf(target)[0]);
  expect(text).toMatch(from);
  return target.read(Buffer.from(text.replace(from, to)), seededRandom(1));
}

test.for([
  ["freecad-shapes", /Locations \d+/, "Locations 1 2 9 1 0", "placement"],
  ["freecad-shapes", /Locations \d+/, "Locations 2 2 0 2 1 1e300 0", "placement"],
  ["freecad-shapes", /Curves \d+/, "Curves 1 7 0 0 1 2 2 0 0 0 1 1 1 0 -2 1 2", "knots"],
  ["svg", "a5 5 0", "a5 5 -1e308", "out of range"],
  ["svg", "M10 40 h20", "h20", "start with M"],
  ["dxf", "POLYLINE\n8\ncut\n66", "POLYGON\n8\ncut\n66", "out of order"],
] as const)("%s refuses %s changed to %s", async ([name, from, to, message]) => {
  await expect(readChanged(name, from, to)).rejects.toThrow(message);
});

test("a skill with broken YAML gives a coded error that names the line", async () => {
  await expect(parseSkill({ path: "own.yaml", text: "a: 1\na: 2" })).rejects.toMatchObject({
    code: "invalid-input",
    message: expect.stringContaining("line 2"),
  });
});

// In quadratic time, each of these would run far past the test's own limit.
test.for([
  [
    "many keys",
    `${Array.from({ length: 200_000 }, (_, index) => `k${index}: 1\n`).join("")}k7: 2`,
    "line 200001",
  ],
  ["many errors on a line", `a: [${",".repeat(200_000)}]`, "line 1"],
])("a YAML design with %s is refused with its line", async ([, text = "", line = ""]) => {
  await expect(readDocument(Buffer.from(text), "part.yaml")).rejects.toMatchObject({
    diagnostics: [{ code: "invalid-input", path: expect.stringContaining(`${line},`) }],
  });
});

test("a reply of null from FreeCAD ends the channel", async () => {
  const replies = new PassThrough();
  const answer = new Channel(new PassThrough(), replies).asking()("close_document", {
    document: "",
  });
  replies.write("null\n");
  await expect(answer).rejects.toBeInstanceOf(Hangup);
});

test.for([`G0 X${"0".repeat(6400)}`, "G0 X#<none>\n".repeat(5)])(
  "an endless loop of G-code is stopped sooner if its lines are costly (%#)",
  (costly) => {
    const program = `G21\no1 while [1]\nG91 G0 X1\n${costly}\no1 endwhile\nM2`;
    const { issues, stats } = analyzeGcode(program, { maxRepeats: 10_000 });
    expect(issues.map(({ code }) => code)).toContain("limit");
    expect(stats.rapids).toBeLessThan(500);
  },
);

test("a subroutine far from its calls is not read from the file for each", () => {
  const far = "(a comment)\n".repeat(20_000);
  const calls = "o2 repeat [1000]\no1 call\no2 endrepeat";
  const bytes = Buffer.from(`G21 G91\no1 sub\nG0 X1\no1 endsub\n${far}${calls}\nM2`);
  let reads = 0;
  const lines = linesFrom((offset, length) => {
    reads++;
    return bytes.subarray(offset, offset + length);
  });
  expect(analyzeGcode(lines)).toMatchObject({ ok: true, stats: { rapids: 1000 } });
  expect(reads).toBeLessThan(12);
});
