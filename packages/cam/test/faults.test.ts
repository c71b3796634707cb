import { type Draft, generateProgram, type Job, verifyProgram } from "@datumkit/cam";
import { type Random, seededRandom } from "@datumkit/core/testing";
import { expect, test } from "vitest";
import { harmOf } from "./judge.ts";
import { build, randomPlate } from "./parts.ts";

const PARTS = Number(process.env.DATUMKIT_CAM_PARTS ?? 9);
const FAULTS_A_PART = 36;

const shifted = (line: string, letter: string, by: number) =>
  line.replace(
    new RegExp(`${letter}(-?[\\d.]+)`),
    (_, value) => letter + (Number(value) + by).toFixed(3),
  );

/** Each changes one line that matches. */
const FAULTS: Record<string, [RegExp, (line: string, random: Random, draft: Draft) => string]> = {
  "plunge too deep": [
    /^G1 Z|^G98/,
    (line, random) => shifted(line, "Z", -(10 ** random.between(-1.3, 1.1))),
  ],
  "rapid too deep": [/^G0 Z/, (line, random) => shifted(line, "Z", -random.between(0.6, 14))],
  "rapid for a feed": [/^G1 [XY]/, (line) => line.replace("G1", "G0")],
  "missing retract": [/^G0 Z/, () => ""],
  "wrong coordinate": [
    /^G1 X/,
    (line, random) => shifted(line, "X", random.pick([-1, 1]) * 10 ** random.between(-1.3, 1)),
  ],
  "arc turned round": [/^G[23] /, (line) => (line[1] === "2" ? "G3" : "G2") + line.slice(2)],
  "wrong tool": [
    /^T\d/,
    (line, random, { setup }) => {
      const others = [...setup.tools.keys()].filter((number) => !line.startsWith(`T${number} `));
      return line.replace(/\d+/, String(random.pick(others) ?? 9));
    },
  ],
  "wrong units": [/^G21/, () => "G20"],
  "spindle off": [/^S\d+ M3/, (line, random) => random.pick(["", line.replace("M3", "M4")])],
};

function seeded(draft: Draft, kind: string, random: Random): string {
  const [pattern, change] = FAULTS[kind] as (typeof FAULTS)[string];
  const lines = draft.gcode.split("\n");
  const isRetract = (index: number) => /^G0 [XY]/.test(lines[index + 1] ?? "");
  const index = random.pick(
    [...lines.keys()].filter(
      (one) => pattern.test(lines[one] ?? "") && (kind !== "missing retract" || isRetract(one)),
    ),
  );
  const changed = lines.with(index, change(lines[index] as string, random, draft));
  // The length offset follows the tool, so that only the tool's shape gives the fault away.
  let tool = "";
  return changed
    .map((line) => {
      tool = /^T(\d+)/.exec(line)?.[1] ?? tool;
      return line.replace(/^G43 H\d+/, `G43 H${tool}`);
    })
    .join("\n");
}

const HARMLESS = [
  (text: string) => text,
  (text: string) => `\ufeff${text.toLowerCase().replaceAll("\n", "\r\n")}`,
  (text: string) =>
    text.replace(/^[GMTSX].*/gm, (line, offset) => `N${offset} ${line.replaceAll(" ", "")} (note)`),
  (text: string) => text.replace(/F([\d.]+)/g, (_, feed) => `F${(0.8 * Number(feed)).toFixed(1)}`),
];

test(
  "every seeded fault that does harm is caught, and no good program is refused",
  async () => {
    const counts: Record<
      string,
      { seeded: number; harmful: number; caught: number; harmlessRefused: number }
    > = {};
    let good = 0;
    for (let seed = 0; seed < PARTS; seed++) {
      const random = seededRandom(1000 + seed);
      const { features, topAt } = randomPlate(seed);
      const post = (["linuxcnc", "grbl", "fanuc"] as const)[seed % 3];
      const job: Job = {
        top: "z",
        origin: "design",
        post,
        material: random.pick(["aluminium", "brass", "acetal"]),
      };
      const draft = await generateProgram(await build(features), { job });
      expect(harmOf(draft.gcode, draft, topAt), `part ${seed}`).toBeUndefined();
      for (const edit of HARMLESS) {
        const { diagnostics } = await verifyProgram({ ...draft, gcode: edit(draft.gcode) });
        expect(
          diagnostics.filter(({ severity }) => severity === "error"),
          `part ${seed}`,
        ).toEqual([]);
        good++;
      }
      for (let index = 0; index < FAULTS_A_PART; index++) {
        const kind = Object.keys(FAULTS)[index % Object.keys(FAULTS).length] as string;
        const gcode = seeded(draft, kind, random);
        const harm = harmOf(gcode, draft, topAt);
        const { ok } = await verifyProgram({ ...draft, gcode });
        counts[kind] ??= { seeded: 0, harmful: 0, caught: 0, harmlessRefused: 0 };
        counts[kind].seeded++;
        if (harm) counts[kind].harmful++;
        if (!ok) counts[kind][harm ? "caught" : "harmlessRefused"]++;
        expect
          .soft(Boolean(harm && ok), `part ${seed}, fault ${index} (${kind}) does harm: ${harm}`)
          .toBe(false);
      }
    }
    console.table({ ...counts, "good programs": { seeded: good } });
    expect(Object.values(counts).reduce((sum, { harmful }) => sum + harmful, 0)).toBeGreaterThan(
      15 * PARTS,
    );
  },
  20_000 * PARTS,
);
