import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { cadTools, type Engine, type Project, renderView } from "@datumkit/cad";
import { openProject } from "@datumkit/cad/node";
import { type CompletedCall, createExecutor, type Usage } from "@datumkit/core";
import type { Mode, Task, Work } from "./modes/mode.js";
import type { Evidence } from "./scoring/score.js";

/** What one attempt leaves behind. */
export interface Attempt extends Evidence {
  design?: unknown;
  picture?: Uint8Array;
  usage?: Usage;
}

/** The design that was last exported, or else last written. */
function chosenDesign(calls: readonly CompletedCall[]): string | undefined {
  const last = (...tools: string[]) =>
    calls.findLast(({ name, result }) => tools.includes(name) && result.revision !== undefined);
  const call = last("cad_export") ?? last("cad_create", "cad_edit", "cad_script", "cad_undo");
  return call && String(call.result.name);
}

async function collect(project: Project, dir: string, work: Work, wantsPicture: boolean) {
  const { calls, ...said } = work;
  const name = chosenDesign(calls);
  if (name === undefined) {
    return { ...said, assumptions: [], problems: [...said.problems, "No design was made."] };
  }
  const { head, built } = await project.open(name);
  const made: Attempt = { ...said, design: head.design, assumptions: built.plan.assumptions };
  if (wantsPicture) made.picture = (await renderView(built, { view: "sheet" })).png;
  if (made.problems.length > 0) return made;
  // Exported afresh, through the gate, since a file of the agent's may be of an older revision.
  const input = { name, format: "step", path: `${crypto.randomUUID()}.step` };
  const result = await createExecutor(cadTools(project)).execute({ name: "cad_export", input });
  if (!result.files) return { ...made, problems: [String(result.message)] };
  return { ...made, step: await readFile(join(dir, input.path)) };
}

/** Runs a mode in an empty project, far from the cases, and collects what it made. */
export async function attempt(
  mode: Mode,
  task: Omit<Task, "tools">,
  { engine, picture = true }: { engine: Engine; picture?: boolean },
): Promise<Attempt> {
  const dir = await mkdtemp(join(tmpdir(), "datumkit-eval-"));
  try {
    // The project is not closed, as that would stop the engine which the next attempt uses.
    const project = await openProject({ dir, engine });
    return await collect(project, dir, await mode({ ...task, tools: cadTools(project) }), picture);
  } finally {
    await rm(dir, { recursive: true, force: true });
  }
}
