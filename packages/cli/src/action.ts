import { createRequire } from "node:module";
import type { Command } from "commander";
import { type CommonOptions, Context } from "./context.js";
import { postponeOptimising } from "./optimising.js";
import type { Outcome } from "./outcome.js";

type Run = (context: Context, ...inputs: never[]) => Promise<Outcome | undefined>;

/** This package's version. */
export const { version } = createRequire(import.meta.url)("../package.json") as { version: string };

/** A command's code is loaded only when it runs, and the kernel starts while that happens. */
export function action(load: () => Promise<{ run: Run }>, { builds = false, serves = false } = {}) {
  return async (...inputs: unknown[]) => {
    const options = (inputs.pop() as Command).optsWithGlobals<CommonOptions>();
    const context = new Context(options, version);
    try {
      if (!serves) postponeOptimising();
      if (builds) await context.engine({ preload: true, path: String(inputs[0]) });
      const outcome = await (await load()).run(context, ...(inputs as never[]));
      if (outcome) (await import("./outcome.js")).print(outcome, options.json);
    } finally {
      await context.close();
    }
  };
}
