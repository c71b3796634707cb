// Times modelling against plain FreeCAD. Usage: node cad/run.ts [SECTION…]
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import {
  type Built,
  buildDesign,
  compareParts,
  type Design,
  type DesignResult,
  type Edit,
  memorySources,
} from "@datumkit/cad";
import { openProject } from "@datumkit/cad/node";
import { occt } from "@datumkit/cad-occt";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { median, row } from "../table.ts";
import { designOfPlate, enclosureOf, gearOf, plateOf, thirtyFeatures } from "./jobs.ts";
import { cutOneByOne } from "./one-by-one.ts";
import {
  BIN,
  cli,
  each,
  folder,
  freecad,
  NODE,
  type Round,
  report,
  timed,
  write,
} from "./timing.ts";

const engine = occt();
const project = await openProject({ dir: folder, engine });
const VENDOR = join(
  import.meta.dirname,
  "../../../shared/data/step/nist/nist_ctc_01_asme1_ap242.stp",
);

/** Each round has its own dimensions, so none is answered from a cache. The first two only warm up. */
const ROUNDS = [0, 1, 2, 3, 4, 5, 6];
const warm = (rounds: Round[]) => rounds.slice(2);

async function build(design: Design, files = {}): Promise<Built> {
  const result = await buildDesign(design, { engine, sources: memorySources(files) });
  if (result.ok) return result as Built;
  throw new Error(JSON.stringify(result.diagnostics));
}
const volumeOf = async (design: Design, files = {}) =>
  (await build(design, files)).measurements.volume;

function checked(result: Partial<DesignResult>): number {
  if (result.ok && result.measurements) return result.measurements.volume;
  throw new Error(JSON.stringify(result));
}

function parametricPlate(): Design {
  const design = designOfPlate(plateOf(20, 20, "grid"));
  const features = design.features.map((feature) =>
    feature.op === "hole" ? { ...feature, diameter: "bore" } : feature,
  );
  return { ...design, parameters: { bore: 4 }, features };
}
const diameters = ROUNDS.map((round) => 5 + round / 10);
const setting = (value: number): Edit[] => [{ action: "set", parameter: "bore", value }];

const sections: Record<string, () => Promise<void>> = {
  async edit() {
    const theirs = warm(
      freecad(
        "plate",
        diameters.map((diameter) => plateOf(20, 20, "grid", diameter)),
      ),
    );
    await project.create(parametricPlate());
    const ours = await each(diameters, async (value) =>
      checked(await project.edit("plate", setting(value))),
    );
    report("Change the diameter of 400 holes: library", warm(ours), theirs, { most: 0.5 });

    const client = new Client({ name: "bench", version: "1" });
    await client.connect(
      new StdioClientTransport({ command: NODE, args: [BIN, "mcp", "--project", folder] }),
    );
    const served = await each(diameters, async (value) => {
      const result = await client.callTool({
        name: "cad_edit",
        arguments: { name: "plate", edits: setting(value) },
      });
      return checked(result.structuredContent as DesignResult);
    });
    await client.close();
    report("Change the diameter of 400 holes: MCP", warm(served), theirs, { most: 0.5 });
  },
  async process() {
    for (const [columns, most] of [
      [3, Infinity],
      [20, 1],
    ] as const) {
      const plate = plateOf(columns, columns, "grid");
      const [ours, theirs]: [Round[], Round[]] = [[], []];
      for (const _ of ROUNDS) {
        ours.push(
          await timed(() =>
            checked(cli("build", write("plate.json", designOfPlate(plate)), "--out", "out")),
          ),
        );
        theirs.push(await timed(() => freecad("exported_plate", [plate])[0]?.volume ?? 0));
      }
      report(
        `Whole process, ${columns ** 2} holes: build, check, write STEP, read it back`,
        ours,
        theirs,
        { most },
      );
    }
  },
  async parts() {
    for (const kind of ["irregular", "blind"] as const) {
      const plates = diameters.map((diameter) => plateOf(20, 20, kind, diameter));
      report(
        `400 ${kind} holes`,
        warm(await each(plates, (plate) => volumeOf(designOfPlate(plate)))),
        warm(freecad("plate", plates)),
      );
    }
    const lengths = ROUNDS.map((round) => 100 + round);
    report(
      "Filleted enclosure",
      warm(await each(lengths, (length) => volumeOf(enclosureOf(length)))),
      warm(freecad("enclosure", lengths)),
    );
    const modules = ROUNDS.map((round) => 2 + round / 10);
    // The two programs draw the root of a tooth differently.
    report(
      "Gear of 40 teeth",
      warm(await each(modules, (module) => volumeOf(gearOf(module)))),
      warm(freecad("gear", modules)),
      { drift: 0.01 },
    );
    const hole = { diameter: 8, depth: 20, at: [-200, 0, 0] as [number, number, number] };
    const drilled: Design = {
      name: "vendor",
      features: [
        { id: "file", op: "import", file: "v.stp" },
        { id: "hole", op: "hole", ...hole },
      ],
    };
    // The spaces make it a new file each time.
    const copies = ROUNDS.map((round) =>
      Buffer.concat([readFileSync(VENDOR), Buffer.alloc(round, " ")]),
    );
    const ours = await each(copies, (bytes) => volumeOf(drilled, { "v.stp": bytes }));
    report(
      "Import NIST CTC-01 and drill it",
      warm(ours),
      warm(
        freecad(
          "imported",
          ROUNDS.map(() => ({ ...hole, path: VENDOR })),
        ),
      ),
      { drift: 1e-3 },
    );
  },
  async large() {
    const plate = plateOf(80, 50, "grid");
    await volumeOf(designOfPlate(plateOf(2, 2, "grid")));
    report(
      "4,000 holes: build and check",
      await each([plate], (one) => volumeOf(designOfPlate(one))),
      freecad("plate", [plate]),
      { most: 0.2 },
    );
  },
  async "one-by-one"() {
    const plate = plateOf(20, 20, "grid");
    const ours = await timed(() =>
      checked(cli("build", write("plate.json", designOfPlate(plate)))),
    );
    report(
      "400 holes, whole process ÷ the same kernel cutting one by one",
      [ours],
      [await cutOneByOne(plate)],
      { most: 0.2 },
    );
  },
  async "last-feature"() {
    const whole = await each(ROUNDS, (round) => volumeOf(thirtyFeatures(140 + round, 4)));
    await project.create(thirtyFeatures(140, 3));
    const edits = await each(diameters, async (diameter) =>
      checked(
        await project.edit("thirty", [{ action: "update", id: "last", fields: { diameter } }]),
      ),
    );
    report("Edit the last of 30 features ÷ a full build", warm(edits), warm(whole), {
      most: 0.2,
      drift: Infinity,
    });
  },
  async compare() {
    for (const rows of [10, 100]) {
      const plate = (diameter: number) => designOfPlate(plateOf(10, rows, "grid", diameter));
      const [builds, comparisons]: [Round[], Round[]] = [[], []];
      for (const diameter of diameters) {
        const start = performance.now();
        const before = await build(plate(diameter + rows / 1e4));
        builds.push({
          seconds: (performance.now() - start) / 1000,
          volume: before.measurements.volume,
        });
        const after = await build(plate(diameter + 0.06));
        comparisons.push(
          await timed(async () => (await compareParts(before.part, after.part)).differences.length),
        );
      }
      if (comparisons.some(({ volume: found }) => found !== 10 * rows))
        throw new Error("A changed hole was missed.");
      report(
        `Compare ${10 * rows} holes, all changed ÷ one build`,
        warm(comparisons),
        warm(builds),
        { most: 3, drift: Infinity },
      );
      const [first, second] = [5, 5.1].map(
        (diameter) =>
          cli("build", write("plate.json", plate(diameter)), "--out", `out${rows}-${diameter}`)
            .files[0],
      );
      const whole = await each([0, 1, 2], () => cli("compare", first, second).differences.length);
      const built = await each([0, 1, 2], () =>
        checked(cli("build", "plate.json", "--out", "out")),
      );
      report(`The same as whole processes, from STEP files`, whole, built, {
        most: 3,
        drift: Infinity,
      });
    }
  },
  async memory() {
    await project.create({ ...enclosureOf(100), name: "worn" });
    const resident: number[] = [];
    for (let edit = 0; edit < 2000; edit++) {
      const change =
        edit % 10 === 0
          ? { id: "hollow", fields: { thickness: 2 + edit / 1e4 } }
          : { id: "hole", fields: { diameter: 2 + edit / 1000 } };
      checked(await project.edit("worn", [{ action: "update", ...change }]));
      resident.push(process.memoryUsage.rss() / 1e6);
    }
    const quarters = [0, 1, 2, 3].map((quarter) =>
      resident.slice(500 * quarter, 500 * quarter + 500),
    );
    console.log(
      `\nResident MB over 2,000 edits, median (peak) of each 500: ${quarters.map((all) => `${median(all).toFixed(0)} (${Math.max(...all).toFixed(0)})`).join(", ")}`,
    );
  },
};

console.log(
  `Elapsed seconds, medians. Library on Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}.\n`,
);
row("Job", "datumkit", "Against", "Ratio", "");
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(sections)) {
  const section = sections[name];
  if (!section) throw new Error(`Choose from: ${Object.keys(sections).join(", ")}.`);
  await section();
}
await project.close();
