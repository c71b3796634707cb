import type { Context } from "./context.js";
import type { MakePack } from "./engines/entry.js";
import { workshopOf } from "./workshop.js";

/** The project's history, which keeps milling jobs with their designs. */
export async function historyOf(context: Context) {
  const [{ openHistory }, { camHistory }] = await Promise.all([
    import("@datumkit/history"),
    import("@datumkit/cam/node"),
  ]);
  const machining = camHistory(await workshopOf(context));
  return openHistory(await context.project(), { dir: context.options.project, ...machining });
}

/** The history tools. */
export const historyPack: MakePack = async (context) =>
  (await import("@datumkit/history")).historyTools(await historyOf(context));
