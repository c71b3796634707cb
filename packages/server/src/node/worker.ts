// Runs in a thread of the pool, with one project's workbench.

import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { Fault } from "@datumkit/cad/engine";
import {
  DatumkitError,
  describeTools,
  messageOf,
  type Progress,
  type ToolPack,
  toRegistry,
} from "@datumkit/core";
import type { Workbench } from "../workbench/workbench.js";
import type { Description, Job, Order, Report, Start, Thrown } from "./pool/protocol.js";

const port = parentPort as MessagePort;
const { module, dir, data } = workerData as Start;
const stops = new Map<number, AbortController>();

async function open() {
  const workbench: Workbench = await (await import(module)).default(dir, data);
  const { tools, services } = workbench;
  const registry = toRegistry(tools);
  const { packs } = registry;
  const describe = (): Description => ({
    tools: describeTools(registry),
    packs: packs.map((pack) => ({
      instructions: pack.instructions,
      guide: pack.briefs?.guide(),
      has: Object.keys(pack) as (keyof ToolPack)[],
    })),
  });
  return {
    tools: Object.fromEntries(tools.map((tool) => [tool.name, tool])),
    packs,
    services,
    describe,
    workbench,
  };
}

const opening = open();
// Each job reports the failure.
opening.catch(() => {});

function thrownOf(error: unknown): Thrown {
  const message = messageOf(error);
  if (error instanceof Fault) return { message, diagnostics: error.diagnostics };
  if (error instanceof DatumkitError) return { message, code: error.code, hint: error.hint };
  return { message, stack: (error as Error | undefined)?.stack };
}

async function run(id: number, { path, inputs, subject }: Job): Promise<void> {
  const tell = (report: Report) => port.postMessage(report);
  const stop = new AbortController();
  stops.set(id, stop);
  tell({ id, started: true });
  try {
    const owner = path.slice(0, -1).reduce((holder, key) => Object(holder)[key], await opening);
    const method = Object(owner)[path.at(-1) as string];
    if (typeof method !== "function")
      throw new DatumkitError("config", `This project has no ${path.slice(1).join(".")}.`);
    const onProgress = (progress: Progress) => tell({ id, progress });
    const work = { signal: stop.signal, onProgress, ...(subject !== undefined && { subject }) };
    tell({ id, value: await method.call(owner, ...inputs, work) });
  } catch (error) {
    tell({ id, thrown: thrownOf(error) });
  } finally {
    stops.delete(id);
  }
}

port.on("message", async (order: Order) => {
  if ("abort" in order) return stops.get(order.id)?.abort();
  if ("path" in order) return run(order.id, order);
  await opening.then(({ workbench }) => workbench.close()).finally(() => process.exit());
});
