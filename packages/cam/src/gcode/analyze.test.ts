import { seededRandom } from "@datumkit/core/testing";
import { expect, test } from "vitest";
import { analyzeGcode } from "./analyze.js";
import { toolpathPolylines } from "./polylines.js";

const PROGRAM = `G20 G90 G17
T1 M6
S1000 M3
G0 X0 Y0 Z1
G1 Z0 F10
G2 I1 J0
G0 Z1
o1 repeat [3]
G91 G98 G81 X1 Z-0.5 R-0.9
G90 G80
o1 endrepeat
M2`;

test("counts moves with cycles and loops expanded, and gives millimetres", () => {
  const { ok, issues, stats } = analyzeGcode(PROGRAM);
  expect([ok, issues]).toEqual([true, []]);
  expect(stats).toMatchObject({ rapids: 11, feeds: 4, arcs: 1, toolChanges: 1, tools: [1] });
  expect([...stats.bounds.min, ...stats.bounds.max]).toEqual(
    [0, -1, -0.4, 3, 1, 1].map((inches) => expect.closeTo(25.4 * inches, 6)),
  );
  expect(stats.feedLength).toBeCloseTo(25.4 * (2.5 + 2 * Math.PI), 6);
  expect(toolpathPolylines(PROGRAM).filter(({ kind }) => kind === "cut")).toHaveLength(4);
});

test("a long move takes its length over its feed, and the time to speed up and stop", () => {
  const machine = { rapid: 6000, maxFeed: 6000, acceleration: 100, toolChange: 0 };
  expect(
    analyzeGcode("G21 S1 M3\nG1 X1000 F600\nG0 Y1\nM2", { machine }).stats.seconds,
  ).toBeCloseTo(100 + 0.1 + 0.2, 0);
});

test("a file reads the same however it was saved", () => {
  const clean = analyzeGcode(PROGRAM);
  for (const text of [
    `\ufeff${PROGRAM}`,
    PROGRAM.replaceAll("\n", "\r\n"),
    PROGRAM.replaceAll("\n", "\r"),
    PROGRAM.toLowerCase().replaceAll(" ", "\t"),
  ])
    expect(analyzeGcode(text)).toEqual(clean);
});

test.each([
  ["o1 while [1]\no1 endwhile", "limit"],
  ["o1 sub\no1 call\no1 endsub\no1 call", "limit"],
  [`G0 X${"[".repeat(500)}1`, "limit"],
  ["F9 G83 X0 Z-100 R1 Q0.00001", "limit"],
  ["G0 X1 A90", "unsupported"],
  ["G0 X1,5", "syntax"],
  ["", "empty"],
])("%j is an issue with a line", (text, code) => {
  expect(analyzeGcode(text)).toMatchObject({
    ok: false,
    issues: [{ code, line: expect.any(Number) }],
  });
});

test("a damaged program gives issues and finite figures, and never throws", () => {
  const { integer, pick } = seededRandom(1);
  for (let round = 0; round < 2000; round++) {
    const signs = [...PROGRAM];
    for (let count = integer(1, 6); count > 0; count--)
      signs.splice(
        integer(0, signs.length),
        integer(0, 2),
        pick([..."GMXYZIJRPQF#[]<>()-.0123456789\n"]),
      );
    const { stats } = analyzeGcode(signs.join(""));
    expect(
      [stats.seconds, ...stats.bounds.min, ...stats.bounds.max].every(Number.isFinite),
      signs.join(""),
    ).toBe(true);
  }
});
