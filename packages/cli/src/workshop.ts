import type { Context } from "./context.js";
import type { MakePack } from "./engines/entry.js";

/** The project's machining records and library. */
export async function workshopOf(context: Context) {
  const { openWorkshop } = await import("@datumkit/cam/node");
  return openWorkshop(await context.project(), { dir: context.options.project });
}

const pack =
  (verifyOnly: boolean): MakePack =>
  async (context) =>
    (await import("@datumkit/cam")).camTools(await workshopOf(context), { verifyOnly });

/** The machining packs. */
export const camPacks: Record<string, MakePack> = { cam: pack(false), "cam-verify": pack(true) };
