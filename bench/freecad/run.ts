// Times the FreeCAD engine and its documents beside a plain FreeCAD script, through each interface.
import { join } from "node:path";
import { freecad, type Round, report } from "../cad/timing.ts";
import { row } from "../table.ts";
import { blank, gear, grid, holes, plate, pocket, script } from "./jobs.ts";
import { interfaces } from "./ours.ts";

const plain = (kind: string, inputs: unknown[]) =>
  freecad(kind, inputs, join(import.meta.dirname, "plain.py"));
const { close, ...ways } = await interfaces();
const rounds = (count: number) => Array.from({ length: count }, (_, round) => round);

type Jobs = (typeof ways)["library"];

async function compare<Input>(
  title: string,
  kind: string,
  inputs: Input[],
  run: (jobs: Jobs, input: Input) => Promise<Round>,
  limits = {},
) {
  const theirs = plain(kind, inputs);
  for (const [name, jobs] of Object.entries(ways)) {
    const ours = [];
    for (const input of name === "cli" ? inputs.slice(0, 1) : inputs)
      ours.push(await run(jobs, input));
    report(`${title}, ${name}`, ours, theirs, {
      ...limits,
      ...(name === "cli" && { most: Infinity }),
    });
  }
}

row("Job", "datumkit, s", "Plain script, s", "Ratio", "");
for (const count of [100, 400]) {
  const plates = rounds(3).map((round) => plate(count, round));
  await compare(
    `${count} holes`,
    "holes",
    plates,
    (jobs, one) => jobs.design([blank(one), ...holes(one)]),
    { most: count < 400 ? 1.5 : 0.5 },
  );
  await compare(
    `A pocket of ${count} circles`,
    "holes",
    plates,
    (jobs, one) => jobs.design([blank(one), ...pocket(one)]),
    { most: 1.5 },
  );
}
await compare(
  "A grid of 400",
  "grid",
  rounds(3).map((round) => plate(400, round, 0)),
  (jobs, one) => jobs.design([blank(one), ...grid(one)]),
  { most: 0.5 },
);
await compare(
  "50 holes in 50 calls",
  "one_by_one",
  [plate(50, 0)],
  (jobs, one) => jobs.oneByOne(one),
  { most: 1.5 },
);
// FreeCAD's own gear has another root.
await compare(
  "A gear of 20 teeth",
  "gear",
  rounds(5).map(gear),
  (jobs, one) => jobs.design([one]),
  { drift: 0.01 },
);
const scripts = rounds(9).map(script);
for (const [name, jobs] of Object.entries(ways))
  report(
    `A script that adds a box, ${name}`,
    await jobs.scripts(scripts),
    plain("script", scripts),
  );
const large = plate(4000, 0);
row(
  "4,000 holes, library",
  (await ways.library.design([blank(large), ...holes(large)])).seconds.toFixed(1),
  "",
  "",
  "",
);
await close();
