import { installAddOn } from "@datumkit/cad-freecad";
import type { Context } from "../context.js";
import type { Outcome } from "../outcome.js";

/** `datumkit addon`. */
export async function run(_context: Context, { remove = false }): Promise<Outcome> {
  const { folder, version } = await installAddOn({ remove });
  const text = remove
    ? `Removed ${folder}.`
    : `Installed for FreeCAD ${version} in ${folder}.\nStart FreeCAD again, and give datumkit --pack freecad-live.`;
  return { status: 0, json: { ok: true, installed: !remove, folder, version }, text };
}
