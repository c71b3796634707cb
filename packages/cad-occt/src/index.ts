import { createRequire } from "node:module";
import type { Engine, Part, Step } from "@datumkit/cad/engine";
import type { WorkOptions } from "@datumkit/core";
import { KernelThread, type Limits } from "./kernel-thread.js";

/** How the embedded engine is run. */
export interface OcctOptions extends Partial<Limits> {
  /** Starts loading the kernel now, instead of at the first build. */
  preload?: boolean;
}

const manifest: { dependencies: Record<string, string> } = createRequire(import.meta.url)(
  "../package.json",
);

/** Remembers the first answer, unless it was a failure. */
function once<Answer>(ask: (work?: WorkOptions) => Promise<Answer>): typeof ask {
  let known: Answer | undefined;
  return async (work) => {
    known ??= await ask(work);
    return known;
  };
}

async function buildPart(
  thread: KernelThread,
  steps: readonly Step[],
  work?: WorkOptions,
): Promise<Part> {
  const distance: Part["distance"] = (from, to, work) =>
    thread.ask(steps, "distance", [from, to], work);

  return {
    ...(await thread.ask(steps, "report", [], work)),
    patches: once((work) => thread.ask(steps, "patches", [], work)),
    patchMeshes: (faces, work) => thread.ask(steps, "patchMeshes", [faces], work),
    holes: once((work) => thread.ask(steps, "holes", [], work)),
    topology: once(async (work) => ({
      ...(await thread.ask(steps, "topology", [], work)),
      distanceTo: async (face, point) => (await distance({ point }, { faces: [face] })).distance,
      pointOn: (face) => thread.ask(steps, "pointOn", [face]),
    })),
    facts: (work) => thread.ask(steps, "facts", [], work),
    distance,
    mesh: (options, work) => thread.ask(steps, "mesh", [options], work),
    section: (plane, work) => thread.ask(steps, "section", [plane], work),
    outline: (view, work) => thread.ask(steps, "outline", [view], work),
    toStep: (name, bodies, work) =>
      thread.ask(steps, "step", [name, bodies, work?.otherwise === true], work),
  };
}

/** The embedded OpenCascade engine. It needs no installed program. */
export function occt(options: OcctOptions = {}): Engine {
  const { timeoutMs = 120_000, maxHeapBytes = 128e6, preload } = options;
  const thread = new KernelThread({ timeoutMs, maxHeapBytes });
  if (preload) thread.start();
  return {
    name: "occt",
    version: `replicad-opencascadejs ${manifest.dependencies["replicad-opencascadejs"]}`,
    build: (steps, work) => buildPart(thread, steps, work),
    close: () => thread.stop(),
  };
}
