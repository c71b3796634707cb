import {
  describeFeature,
  describeSetup,
  generateProgram,
  interpret,
  type Job,
  type Move,
  millPart,
  prepareSetup,
} from "@datumkit/cam";
import { expect, test } from "vitest";
import { block, build, hole, pocket } from "./parts.ts";

const plate = [
  block(),
  ...pocket("well", [5, 5, 4], [30, 30], 4),
  { id: "boss", op: "cylinder", diameter: 6, height: 6, at: [20, 20, 4] },
  hole("screw", 5, [48, 10, 10], { counterbore: { diameter: 9, depth: 3 } }),
  hole("sunk", 4, [48, 22, 10], { countersink: { diameter: 8 } }),
  hole("blind", 2, [48, 33, 10], { depth: 7, tip: 118 }),
];
const errorsOf = ({ diagnostics }: { diagnostics: { severity: string }[] }) =>
  diagnostics.filter(({ severity }) => severity === "error");
const codesOf = ({ diagnostics }: { diagnostics: { code: string }[] }) =>
  diagnostics.map(({ code }) => code);
const mill = async (features: object[], job: Job = {}) =>
  millPart(await build(features), { job: { top: "z", origin: "design", ...job } });

function movesOf(gcode: string, dialect?: Job["post"]): Move[] {
  const moves: Move[] = [];
  interpret(gcode, { dialect, onMove: (move) => move.unplaced === 0 && moves.push(move) });
  return moves;
}

test("finds pockets, islands, holes and the outline from the shape alone", async () => {
  const setup = await prepareSetup(await build(plate));
  const features = setup.features.map((feature) => describeFeature(setup, feature));
  expect(features).toMatchObject([
    { kind: "pocket", depth: 6, islands: 1, open: false, size: [30, 30], at: [[20, 20, 4]] },
    { kind: "holes", diameter: 9, depth: 3, through: false },
    { kind: "holes", diameter: 5, depth: 7, through: true },
    { kind: "holes", diameter: 4, countersink: { diameter: 8, angle: 90 } },
    { kind: "holes", diameter: 2, depth: 7, through: false },
    { kind: "outline", size: [60, 40], area: 2400 },
  ]);
  expect((features[0] as { area: number }).area).toBeCloseTo(
    900 - 16 * (4 - Math.PI) - 9 * Math.PI,
    0,
  );
});

test.each<Job>([
  {},
  { post: "grbl" },
  { post: "fanuc", units: "in" },
  { machine: "router", material: "wood" },
  { stock: { below: 4 }, origin: "center", workOffset: 56 },
])("finishes a plate with %j", async (job) => {
  const program = await mill(plate, job);
  expect(errorsOf(program)).toEqual([]);
  // The router takes no tool as wide as the countersink, and stock beneath needs a second set-up.
  expect(program.simulation.isComplete).toBe(!job.machine && !job.stock);
  expect(program.simulation.stats.arcs).toBeGreaterThan(20);
});

test("the posts make the same cuts, and GRBL's pecks are those of G83", async () => {
  const cutsOf = async (post: Job["post"]) => {
    const { gcode } = await mill(plate, { post });
    expect(/G83/.test(gcode)).toBe(post !== "grbl");
    return movesOf(gcode, post)
      .filter(({ kind }) => kind !== "rapid")
      .flatMap(({ to }) => to);
  };
  const cuts = (await cutsOf("linuxcnc")).map((value) => expect.closeTo(value, 2));
  expect(await cutsOf("fanuc")).toEqual(cuts);
  expect(await cutsOf("grbl")).toEqual(cuts);
});

test("reports what a round tool leaves in sharp corners, by its formula", async () => {
  const { simulation, ok } = await mill([block(), ...pocket("well", [10, 10, 4], [30, 20])], {
    tools: ["endmill-8"],
    resolution: 0.05,
  });
  expect(ok).toBe(true);
  expect(simulation.left.pieces.filter(({ kind }) => kind === "on-part")).toHaveLength(4);
  expect(simulation.left.volume / (6 * 16 * (4 - Math.PI))).toBeCloseTo(0.95, 1);
  expect(simulation.unfinished).toMatchObject([{ reason: "uncut", feature: "well" }]);
});

test("rest machining goes only into the corners", async () => {
  const operations: Job["operations"] = [
    { id: "rough", op: "pocket", tool: "endmill-10" },
    { id: "corners", op: "rest", tool: "endmill-3" },
  ];
  const program = await mill([block(), ...pocket("well", [10, 5, 6], [40, 30], 1.6)], {
    operations,
    stock: { size: [60, 40, 10] },
  });
  expect(program.simulation).toMatchObject({ ok: true, isComplete: true });
  const cuts = movesOf(program.gcode).filter(
    ({ kind, conditions }) => kind !== "rapid" && conditions.tool === 2,
  );
  expect(cuts.length).toBeGreaterThan(8);
  for (const { to } of cuts)
    expect(Math.abs(to[0] - 30) > 11 && Math.abs(to[1] - 20) > 6).toBe(true);
});

test("an allowance stays on the walls when there is no finishing pass", async () => {
  const operations: Job["operations"] = [
    {
      id: "rough",
      op: "pocket",
      tool: "endmill-6",
      allowance: "0.02 in",
      finish: false,
      entry: "ramp",
    },
  ];
  const program = await mill([block(), ...pocket("well", [10, 10, 6], [30, 20], 5)], {
    operations,
    stock: { margin: 0, above: 0 },
  });
  const cuts = movesOf(program.gcode).filter(({ to }) => to[2] < 10);
  expect(program.ok).toBe(true);
  expect(Math.min(...cuts.map(({ to }) => to[0]))).toBeCloseTo(10 + 3 + 0.508, 2);
});

test.each([
  ["climb", -1],
  ["conventional", 1],
] as const)("%s milling goes the right way round a disc", async (direction, sense) => {
  const { gcode, ok } = await mill([{ id: "disc", op: "cylinder", diameter: 40, height: 5 }], {
    operations: [{ id: "out", op: "profile", direction }],
  });
  expect(ok).toBe(true);
  expect(new Set(movesOf(gcode).flatMap(({ arc }) => (arc ? Math.sign(arc.sweep) : [])))).toEqual(
    new Set([sense]),
  );
});

test("tabs hold the part, and stock too narrow for them is refused", async () => {
  const profile = (tabs: object): Job["operations"] => [
    { id: "out", op: "profile", tool: "endmill-6", tabs },
  ];
  const held = await mill([block()], { operations: profile({ count: 3, height: 2 }) });
  expect(codesOf(held)).not.toContain("part-loose");
  expect(movesOf(held.gcode).some(({ from, to }) => from[2] === 2 && to[2] === 2)).toBe(true);
  const free = await mill([block()], { operations: profile({ count: 0 }) });
  expect([free.ok, codesOf(free).includes("part-loose")]).toEqual([true, true]);
  expect(errorsOf(await mill([block()], { stock: { margin: 2 } }))).toMatchObject([
    { code: "part-loose" },
  ]);
});

test("stock in a bay with a narrow mouth is milled away, and does not come loose", async () => {
  const program = await mill(
    [block(), hole("bay", 28, [30, 17, 10]), ...pocket("mouth", [26, -1, -1], [8, 10])],
    { tools: ["endmill-6"] },
  );
  expect(program.ok).toBe(true);
  expect(codesOf(program)).not.toContain("loose-offcut");
});

test("names what cannot be reached, and the set-up that reaches it", async () => {
  const features = [
    block(),
    ...pocket("well", [10, 10, 4], [30, 20], 5),
    hole("port", 4, [60, 20, 5], { axis: "-x", depth: 8 }),
    hole("pin", 0.4, [50, 5, 10]),
  ];
  const program = await millPart(await build(features));
  expect(program.simulation.unfinished).toContainEqual(
    expect.objectContaining({ reason: "hidden", feature: "port" }),
  );
  expect(codesOf(program)).toContain("not-cut");
  expect(program.setup.sides.compare().order).toEqual(["z", "x"]);
  const second = await mill(features, { top: "x", after: ["z"] });
  expect(second.setup.tasks).toHaveLength(1);
  expect(second.paths.map(({ operation }) => operation.op)).toEqual(["bore"]);
  expect(second.simulation).toMatchObject({ ok: true, left: { volume: 0 } });
});

test("turns a part over when its pocket is underneath", async () => {
  const built = await build([
    block(),
    { id: "well", op: "box", at: [10, 10, 0], size: [30, 20, 4], mode: "cut" },
  ]);
  expect(describeSetup(await prepareSetup(built))).toMatchObject({
    top: "-z",
    frame: { z: [0, 0, -1] },
  });
});

test("steps down a slope, and leaves no more than a step", async () => {
  const { simulation } = await mill(
    [
      block(),
      {
        id: "dish",
        op: "cone",
        diameter: 10,
        topDiameter: 30,
        height: 5,
        at: [30, 20, 5],
        mode: "cut",
      },
    ],
    { terrace: 0.5 },
  );
  expect(simulation).toMatchObject({
    ok: true,
    isComplete: false,
    unfinished: [{ reason: "sloping", feature: "dish" }],
  });
  for (const { kind, thickness } of simulation.left.pieces)
    if (kind !== "offcut") expect(thickness).toBeLessThan(0.51);
});

test("stops where the holder would hit, and says so", async () => {
  const program = await mill([block([40, 40, 40]), ...pocket("well", [10, 10, 5], [20, 20], 4)], {
    tools: ["endmill-6"],
    stock: { margin: 0, above: 0 },
  });
  expect(program.ok).toBe(true);
  expect(codesOf(program)).toContain("not-cut");
  expect(program.simulation.left.pieces[0]?.thickness).toBeCloseTo(35 - 29.5, 2);
});

test("no name reaches the program as anything but a comment", async () => {
  const built = await build([block()], { name: "a) G0 Z-9 (MSG,%;" });
  const operations: Job["operations"] = [{ id: ") M3 (~!", op: "face" }];
  const { gcode } = await generateProgram(built, { job: { operations } });
  for (const line of gcode.split("\n").filter((one) => /[()]/.test(one)))
    expect(line).toMatch(/^\([A-Z0-9 .=-]+\)$/);
});

test.each<[Job, RegExp]>([
  [{ stock: { size: [50, 40, 10] } }, /does not hold the part/],
  [{ material: "cheese" }, /no material "cheese"/],
  [
    { operations: [{ id: "a", op: "drill", features: ["pocket-1"] }] },
    /not a feature that a drill/,
  ],
  [{ operations: [{ id: "a", op: "pocket", tool: "drill-5" }] }, /no endmill/],
  [
    { operations: [{ id: "a", op: "pocket", tool: "endmill-20" }] },
    /No operation cuts anything.*does not fit/,
  ],
  [
    {
      operations: [
        { id: "a", op: "face" },
        { id: "a", op: "face" },
      ],
    },
    /Two operations/,
  ],
  [{ stok: {} } as Job, /Unknown key "stok"/],
])("refuses the job %j", async (job, message) => {
  await expect(mill(plate, job)).rejects.toThrow(message);
});

test("a part that fails its own checks gets no program", async () => {
  const built = await build([block()], { requirements: [{ check: "size", size: [1, 1, 1] }] });
  await expect(generateProgram(built)).rejects.toMatchObject({
    diagnostics: [{ code: "requirement-unmet" }],
  });
});
