import { type Job, verifyGcode } from "@datumkit/cam";
import { expect, test } from "vitest";
import { block, build, hole, pocket } from "./parts.ts";

const built = await build([
  block([60, 40, 40]),
  ...pocket("well", [10, 10, 2], [30, 20], 5),
  hole("bore", 10, [50, 20, 40], { depth: 3 }),
]);
const job: Job = {
  top: "z",
  origin: "design",
  stock: { margin: 10, above: 0 },
  tools: ["endmill-6", "drill-5"],
};
const START = "G21 G90 G54\nT1 M6\nS8000 M3 F600\nG0 X20 Y20\nG43 H1 Z45";

async function faultsOf(body: string, start = START, more: Job = {}) {
  const { issues } = await verifyGcode(built, `${start}\n${body}\nM2\n`, {
    job: { ...job, ...more },
  });
  return issues.filter(({ severity }) => severity === "error");
}

test.each([
  ["a wall", (by: number) => `G1 Z39\nX${13 - by}\nG0 Z45`],
  ["a wall, along an arc", (by: number) => `G1 Z39\nG2 I${-(7 + by) / 2}\nG0 Z45`],
  ["a round wall", (by: number) => `G0 X${52 + by}\nG1 Z39\nG3 I${-2 - by}\nG0 Z45`],
  ["a floor", (by: number) => `G0 X50\nG1 Z${37 - by}\nG0 Z45`],
  ["an edge, along a ramp", (by: number) => `G1 Z39 X14\nX12 Z${41 - by * 4}\nG0 Z45`],
  [
    "the top, in a dip of G18",
    (by: number) => `G0 X4 Y5\nG1 Z${42 - by}\nG18 G2 X8 I2 K0\nG17 G0 Z45`,
  ],
])("a gouge of 0.021 mm in %s is found, and one of 0.008 mm is let through", async (_, body) => {
  expect(await faultsOf(body(0.008))).toEqual([]);
  expect((await faultsOf(body(0.021)))[0]).toMatchObject({ code: "gouge" });
});

const down = (to: number) =>
  Array.from({ length: 40 - to }, (_, step) => `G1 X${step % 2 ? 20 : 30} Z${39 - step}`).join(
    "\n",
  );

test.each([
  ["rapid-through-stock", "G1 Z39\nG0 X30\nZ45", 7],
  ["spindle-off", "M5\nG1 Z39\nG0 Z45", 7],
  ["spindle-reversed", "M4\nG1 Z39\nG0 Z45", 7],
  ["flute-length", `${down(20)}\nG1 Y20.3\nG0 Z45`, 26],
  ["holder", `${down(9)}\nG0 Z45`, 36],
  ["plunge", "G1 Z30\nG0 Z45", 6],
  ["overload", "G1 Z39 F9000\nG0 Z45", 6],
  ["limit", "S20000\nG1 Z39\nG0 Z45", 7],
  ["travel", "G0 X2000", 6],
  ["table", "G0 X-50\nZ-6\nZ45", 7],
  ["tool", "T7 M6", 6],
  ["tool-length", "T2 M6\nS2000 M3\nG0 X20 Y20 Z45\nG1 Z39 F100\nG0 Z45", 9],
  ["sideways", "T2 M6\nS2000 M3\nG43 G0 X20 Y20 Z45\nG1 Z38 F100\nX22\nG0 Z45", 10],
  ["work-offset", "G55\nG1 Z39\nG0 Z45", 7],
  ["no-retract", "G1 Z39\nT2 M6", 7],
  ["no-retract", "G1 Z39\nG28", 7],
  ["unplaced", "T1 M6\nG0 Z39", 7],
  ["gouge", "G92 X35\nG0 X20\nG1 Z39\nG0 Z45", 8],
  ["unsupported", "G38.2 Z0", 6],
])("finds %s at its line", async (code, body, line) => {
  expect(await faultsOf(body)).toContainEqual(expect.objectContaining({ code, line }));
});

test("a Fanuc's rapid is not a straight line", async () => {
  const body = "G0 X-20 Y5\nZ39\nX-20 Y5 Z60\nX30 Z60\nX-40 Y5 Z39\nZ45";
  expect(await faultsOf(body)).toEqual([]);
  expect(await faultsOf(body, START, { post: "fanuc" })).toContainEqual(
    expect.objectContaining({ code: "gouge", line: 10 }),
  );
});

test("a slot takes away its own volume", async () => {
  const leftBy = async (body: string) =>
    (await verifyGcode(built, `${START}\n${body}\nM2`, { job })).left.volume;
  const removed = (await leftBy("")) - (await leftBy("G1 Z38\nX30\nG0 Z45"));
  expect(removed / (2 * (60 + 9 * Math.PI))).toBeCloseTo(1, 1);
});
