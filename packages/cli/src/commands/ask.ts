import { type AgentEvent, createAgent, type DoneEvent } from "@datumkit/agent";
import { deliver, Fault, type Project } from "@datumkit/cad";
import { readDesignFile } from "@datumkit/cad/node";
import { type CompletedCall, isFailure } from "@datumkit/core";
import { type ModelOverrides, modelFromEnv } from "@datumkit/providers";
import type { Context } from "../context.js";
import {
  describeDiagnostics,
  diagnosticsOfError,
  type Outcome,
  printable,
  statusOf,
} from "../outcome.js";
import { describePart } from "../report.js";

interface Options extends Pick<ModelOverrides, "provider" | "model" | "baseUrl"> {
  design?: string[];
  maxSteps: number;
  pack?: string[];
}

function noteOf(event: AgentEvent): string | undefined {
  if (event.type === "retry")
    return `${event.message} Trying again in ${Math.round(event.delayMs / 1000)} s.`;
  if (event.type === "checks-failed") return `Sent back to the model: ${event.problems.join(" ")}`;
  if (event.type !== "tool-result") return undefined;
  const { outcome, message = "" } = event.result;
  return `${event.name}: ${outcome}. ${message}`.trim();
}

// The user's designs go in as if by a call, so that they are checked even if the model skips them.
async function bringIn(project: Project, path: string, context: Context): Promise<CompletedCall> {
  const { design, sources } = await readDesignFile(path);
  const result = await project.create(design, { sources, ...context.work });
  if (isFailure(result)) throw new Fault(result.diagnostics);
  return { name: "cad_create", input: { design }, result };
}

/** `datumkit ask`. */
export async function run(context: Context, words: string[], options: Options): Promise<Outcome> {
  const { provider, model: id, baseUrl, design: paths = [], maxSteps, pack } = options;
  const model = modelFromEnv(process.env, { provider, model: id, baseUrl });
  const agent = createAgent({ model, tools: await context.tools(pack), maxSteps });
  const project = await context.project();
  const { work } = context;
  const calls: CompletedCall[] = [];
  for (const path of paths) calls.push(await bringIn(project, path, context));
  const given = calls.map(
    ({ result }) => `Work on the design "${result.name}", which is in the project.`,
  );

  let done: DoneEvent | undefined;
  let failure: unknown;
  try {
    for await (const event of agent.send([words.join(" "), ...given].join("\n\n"), work)) {
      if (event.type === "progress") work.onProgress(event);
      else context.rest();
      if (event.type === "tool-result") calls.push(event);
      if (event.type === "done") done = event;
      const note = noteOf(event);
      if (note) console.error(printable(note));
    }
  } catch (error) {
    if (work.signal.aborted) throw error;
    failure = error;
  }

  const designs = await deliver(project, calls, { ...work, exports: done?.ok === true });
  const errors = done ? [] : diagnosticsOfError(failure);
  const diagnostics = [...errors, ...designs.flatMap((design) => design.diagnostics)];
  const { text = "", problems = [], usage } = done ?? {};
  const ok = done?.ok === true && designs.every((design) => design.ok);
  const files = designs.flatMap((design) => design.files);
  const measured = designs.flatMap((design) =>
    describePart(`${design.name}, revision ${design.revision}`, design),
  );
  const lines = [...measured, ...files.map((file) => `Wrote ${file}`)];
  return {
    status: ok ? 0 : designs.length > 0 ? 1 : statusOf(errors[0]?.code),
    json: { ok, text, files, problems, diagnostics, designs, usage },
    text: [text, lines.join("\n") || (done && "No design was changed.")]
      .filter(Boolean)
      .join("\n\n"),
    problems: [
      describeDiagnostics(diagnostics),
      ...problems.map((problem) => `Not finished: ${problem}`),
    ]
      .filter(Boolean)
      .join("\n"),
  };
}
