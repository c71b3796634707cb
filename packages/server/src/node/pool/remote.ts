import {
  type RunContext,
  resultOfError,
  type Tool,
  type ToolPack,
  type WorkOptions,
} from "@datumkit/core";
import type { HostedProject } from "../../host.js";
import type { Services } from "../../workbench/workbench.js";
import { NotStarted, type Pool } from "./pool.js";
import type { Description, Job, Start } from "./protocol.js";

// The worker is trusted to answer with the type of the function that it calls.
type Ask = (path: Job["path"], inputs: Job["inputs"], work?: Partial<RunContext>) => Promise<never>;

function packOf(
  ask: Ask,
  { instructions, guide = "", has }: Description["packs"][number],
  index: number,
) {
  const at = (...path: string[]) => ["packs", index, ...path];
  const whole: ToolPack = {
    finishCheck: (calls, work) => ask(at("finishCheck"), [calls], work),
    state: (work) => ask(at("state"), [], work),
    pictures: (calls, work) => ask(at("pictures"), [calls], work),
    briefs: {
      guide: () => guide,
      describe: (brief) => ask(at("briefs", "describe"), [brief]),
      adopt: (brief, work) => ask(at("briefs", "adopt"), [brief], work),
    },
  };
  const parts = Object.entries(whole).filter(([name]) => has.includes(name as keyof ToolPack));
  return { instructions, ...Object.fromEntries(parts) };
}

function toolsOf(ask: Ask, description: Description): Tool[] {
  const packs = description.packs.map((pack, index) => packOf(ask, pack, index));
  return description.tools.map((about) => ({
    ...about,
    pack: packs[about.pack ?? -1],
    parse: (input) => ask(["tools", about.name, "parse"], [input]),
    run: (input, work) =>
      ask(["tools", about.name, "run"], [input], work).catch((error) =>
        error instanceof NotStarted ? resultOfError(error) : Promise.reject(error),
      ),
  }));
}

/** Gives a value for any name but `then`, which would make the holder look like a promise. */
function anyName<Value>(make: (name: string) => Value) {
  return new Proxy(
    {},
    {
      get: (_target, name) =>
        typeof name === "string" && name !== "then" ? make(name) : undefined,
    },
  );
}

/** A workbench in the pool, as if it were here. */
export function remoteWorkbench(
  pool: Pool,
  start: Start,
): Required<Pick<HostedProject, "tools" | "services">> {
  const ask: Ask = (path, inputs, work) =>
    pool.run(start, { path, inputs, subject: work?.subject }, work) as never;
  let tools: Promise<Tool[]> | undefined;
  return {
    tools() {
      tools ??= ask(["describe"], []).then(
        (description) => toolsOf(ask, description),
        (error) => {
          tools = undefined;
          throw error;
        },
      );
      return tools;
    },
    services: anyName((service) =>
      anyName(
        (method) => (input: unknown, work?: WorkOptions) =>
          ask(["services", service, method], [input], work),
      ),
    ) as Services,
  };
}
