import { answering, name } from "@datumkit/cad/toolkit";
import { defineTool, type Tool, type ToolPack } from "@datumkit/core";
import * as z from "zod";
import type { Checked } from "../program.js";
import { describeProgram } from "../report/summary.js";
import { simulate } from "../verify/simulate.js";
import type { Workshop } from "../workshop/workshop.js";
import { gcodeFields, gcodeOf, resultOfSimulation, top } from "./results.js";

function resultOf(program: Checked) {
  const { ok, revision, simulation, diagnostics } = program;
  const { tools, ...about } = describeProgram(program);
  const failure = {
    outcome: "partial" as const,
    code: "not-verified",
    message: "The program failed its simulation, and cannot be released.",
  };
  return {
    ...(!ok && failure),
    revision,
    top: about.setup.top,
    hash: program.hash,
    status: ok ? "verified" : "draft",
    ...resultOfSimulation(simulation),
    ...about,
    tools: Object.fromEntries(tools.map(({ number, id }) => [`T${number}`, id])),
    diagnostics,
  };
}

/** `cam_verify`. */
export const verifyTool = (workshop: Workshop, pack: ToolPack): Tool =>
  defineTool({
    name: "cam_verify",
    description:
      "Generate a design's milling program, and simulate it for gouges, collisions, limits and stock left. With path or gcode, simulate that instead, on the job's stock, origin and tools.",
    effects: ["write"],
    pack,
    input: z.strictObject({
      name,
      top,
      draft: z.boolean().optional().describe("Only generate."),
      ...gcodeFields,
    }),
    run: ({ name, top, draft, ...given }, work) =>
      answering({ name }, async () => {
        const foreign = await gcodeOf(workshop, given);
        if (foreign !== undefined) {
          const { setup, revision } = await workshop.setup(name, { top, ...work });
          const simulation = await simulate(setup, foreign, work);
          return { revision, ...resultOfSimulation(simulation), diagnostics: simulation.issues };
        }
        if (!draft) return resultOf(await workshop.verify(name, { top, ...work }));
        const program = await workshop.generate(name, { top, ...work });
        const { setup, operations } = describeProgram(program);
        const { status } =
          (await workshop.status(name)).setups.find((one) => one.top === setup.top) ?? {};
        return {
          revision: program.revision,
          top: setup.top,
          hash: program.hash,
          status,
          setup,
          operations,
          diagnostics: program.diagnostics,
        };
      }),
  });

/** `cam_release`. */
export const releaseTool = (workshop: Workshop, pack: ToolPack): Tool =>
  defineTool({
    name: "cam_release",
    description:
      "Write a verified program to a file, with a picture and a set-up sheet. A draft or stale one is refused.",
    effects: ["write"],
    pack,
    input: z.strictObject({
      name,
      top,
      path: z.string().optional().describe("Inside the project. Defaults to NAME.ngc."),
      regenerate: z.boolean().optional().describe("Generate and simulate it first."),
    }),
    run: ({ name, ...given }, work) =>
      answering({ name }, async () => {
        const { program, files } = await workshop.release(name, { ...given, ...work });
        return { files, ...resultOf(program) };
      }),
  });
