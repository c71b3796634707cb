import { invalid } from "@datumkit/cad/engine";
import {
  answering,
  anyObject,
  imageOf,
  listingOf,
  name,
  orJson,
  pageOf,
  whole,
} from "@datumkit/cad/toolkit";
import {
  defineTool,
  type Tool,
  type ToolPack,
  type ToolResult,
  type WorkOptions,
} from "@datumkit/core";
import * as z from "zod";
import { analyzeGcode } from "../gcode/analyze.js";
import { DIALECTS } from "../gcode/codes.js";
import { machiningParameters } from "../library/cutting.js";
import { lookUp } from "../library/library.js";
import { generateProgram } from "../program.js";
import { renderToolpaths } from "../report/picture.js";
import { describeFeature } from "../report/summary.js";
import type { Workshop } from "../workshop/workshop.js";
import help from "./job.md";
import { gcodeFields, gcodeOf, resultOfSetup, top } from "./results.js";

const input = z.strictObject({
  view: z
    .enum(["job", "features", "setups", "status", "picture", "library", "cutting", "gcode", "help"])
    .default("job"),
  name: name.optional(),
  top,
  kind: z.enum(["material", "tool", "machine"]).optional(),
  search: z.string().optional(),
  offset: whole(0).optional(),
  tool: orJson(z.union([z.string(), anyObject]))
    .optional()
    .describe("An id, or {diameter, ...}."),
  material: z.string().optional(),
  machine: z.string().optional(),
  ...gcodeFields,
  post: z.enum(DIALECTS).optional(),
});

type Input = z.output<typeof input> & WorkOptions;

function needed<Value>(value: Value | undefined, field: string): Value {
  if (value !== undefined) return value;
  throw invalid(`This view needs ${field}.`, `Give ${field}.`);
}

const setupOf = (workshop: Workshop, given: Input) =>
  workshop.setup(needed(given.name, '"name"'), given);

const VIEWS: Record<
  Input["view"],
  (workshop: Workshop, given: Input) => Promise<Partial<ToolResult>>
> = {
  async job(workshop, given) {
    const opened = await setupOf(workshop, given);
    return { ...resultOfSetup(opened), job: { ...opened.job, operations: undefined } };
  },
  async features(workshop, given) {
    const { setup, revision } = await setupOf(workshop, given);
    const features = setup.features.map((feature) => describeFeature(setup, feature));
    return { revision, top: setup.relief.side, ...(await pageOf(listingOf(features), given)) };
  },
  async setups(workshop, given) {
    const { setup, revision } = await setupOf(workshop, given);
    const hint =
      'Shares are of the area. For a later set-up in "order", give its "top" and set "after" to those before it.';
    return { revision, ...setup.sides.compare(setup.relief.side), hint };
  },
  status: (workshop, given) => workshop.status(needed(given.name, '"name"')),
  async picture(workshop, given) {
    const { setup, job, revision } = await setupOf(workshop, given);
    const { signal, onProgress } = given;
    const program =
      (await gcodeOf(workshop, given)) ??
      (
        await generateProgram(setup.built, {
          job,
          library: await workshop.library(),
          signal,
          onProgress,
        })
      ).gcode;
    return { revision, attachments: [imageOf(await renderToolpaths(setup, program))] };
  },
  async library(workshop, given) {
    const { entries, defaults } = await workshop.library();
    const kinds = given.kind ? [given.kind] : (["material", "machine", "tool"] as const);
    return {
      defaults,
      ...(await pageOf(
        listingOf(kinds.flatMap((kind): readonly object[] => entries[kind])),
        given,
      )),
    };
  },
  async cutting(workshop, { tool, material, machine }) {
    const library = await workshop.library();
    const named = {
      material: material ?? library.defaults.material,
      machine: machine ?? library.defaults.machine,
    };
    return {
      ...named,
      ...machiningParameters(
        { tool: needed(tool ?? library.defaults.tool, '"tool"'), ...named },
        library,
      ),
    };
  },
  async gcode(workshop, given) {
    const library = await workshop.library();
    const machine = lookUp(library, "machine", given.machine ?? library.defaults.machine);
    const program = needed(await gcodeOf(workshop, given), '"path" or "gcode"');
    const { ok, issues, stats } = analyzeGcode(program, { machine, dialect: given.post });
    return {
      ok,
      issues: issues.slice(0, 20),
      stats,
      hint: "It was read, and not simulated. cam_verify does that.",
    };
  },
  help: async () => ({ help }),
};

/** `cam_inspect`. */
export const inspectTool = (workshop: Workshop, pack: ToolPack): Tool =>
  defineTool({
    name: "cam_inspect",
    description:
      "Read about milling. With name: job (stock, origin and operations, suggested or stored), features, setups (compares the six sides), status (draft, verified or stale), picture (of the toolpaths). Without: library (kind, search), cutting (feeds for tool, material, machine), gcode (issues and statistics of path or gcode), help (every field of a job and of the library).",
    effects: [],
    pack,
    input,
    run: (given, work) =>
      answering({ name: given.name }, () => VIEWS[given.view](workshop, { ...given, ...work })),
  });
