import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { parentPort, workerData } from "node:worker_threads";
import { diagnosticsOf, kernelFault } from "@datumkit/cad/engine";
import { Builder } from "./builder.js";
import { isKernelException, loadKernel } from "./kernel/load.js";
import { Scope } from "./kernel/scope.js";
import type { QueryName, Reply, Request } from "./protocol.js";
import { queries } from "./queries/index.js";
import type { State } from "./steps/index.js";

const path = createRequire(import.meta.url).resolve("replicad-opencascadejs/wasm");
const module: WebAssembly.Module = workerData ?? new WebAssembly.Module(readFileSync(path));
const kernel = await loadKernel(module);
const DOING: Partial<Record<QueryName, string>> = {
  mesh: "Meshing",
  patchMeshes: "Meshing freeform faces",
  outline: "Hiding lines",
  step: "Writing STEP",
};

const builder = new Builder(kernel);
const send = (reply: Reply) => parentPort?.postMessage(reply);
let state: State | undefined;

// Anything but a fault or a kernel exception is left to end the worker, whose memory may be corrupt.
parentPort?.on("message", async ({ steps, query, inputs }: Request) => {
  try {
    if (steps) state = await builder.build(steps, (progress) => send({ progress }));
    send({ progress: { message: DOING[query] ?? "Measuring" } });
    using scope = new Scope(kernel);
    const run = queries[query] as (scope: Scope, bodies: unknown, ...inputs: unknown[]) => unknown;
    const given = query === "report" ? state : state?.bodies;
    send({ answer: run(scope, given, ...inputs), heapBytes: kernel.heapBytes, module });
  } catch (error) {
    const known = isKernelException(error)
      ? kernelFault(`The kernel failed to give the ${query}.`)
      : error;
    send({ diagnostics: diagnosticsOf(known), heapBytes: kernel.heapBytes });
  }
});
