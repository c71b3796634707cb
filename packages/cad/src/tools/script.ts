import { defineTool, type Tool, type ToolPack } from "@datumkit/core";
import * as z from "zod";
import { Fault, invalid } from "../diagnostic.js";
import type { Project, WriteOptions } from "../project/project.js";
import { type DesignResult, resultOfFailure } from "../project/results.js";
import { runScript, type ScriptResult } from "../script/run.js";
import { expectedRevision } from "./inputs.js";
import description from "./script.md";

async function save(
  project: Project,
  run: ScriptResult,
  { subject, ...options }: WriteOptions & { subject?: string },
): Promise<DesignResult> {
  if (!run.design) return resultOfFailure(new Fault(run.diagnostics), undefined);
  const { name } = run.design;
  if (subject !== undefined && name !== subject) {
    const problem = `The script makes "${name}", and only "${subject}" may be changed.`;
    return resultOfFailure(invalid(problem, `Name its design "${subject}".`), undefined);
  }
  const result = await project.create(run.design, options);
  const diagnostics = result.diagnostics.map(run.locate);
  const line = diagnostics.find(({ severity }) => severity === "error")?.line;
  const message = line && result.message && `${result.message} See line ${line}.`;
  return { ...result, ...(message && { message }), diagnostics };
}

/** `cad_script`. */
export const scriptTool = (project: Project, pack: ToolPack): Tool =>
  defineTool({
    name: "cad_script",
    description: description.trim(),
    effects: ["write"],
    pack,
    input: z.strictObject({ script: z.string(), expectedRevision }),
    run: ({ script, expectedRevision }, work) =>
      runScript(script, { signal: work.signal }).then(
        async (run) => ({
          ...(await save(project, run, { ...work, author: "model", expectedRevision })),
          ...(run.log && { log: run.log }),
        }),
        (error) => resultOfFailure(error, undefined),
      ),
  });
