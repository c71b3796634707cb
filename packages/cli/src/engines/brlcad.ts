import type { BrlcadEngine, ListenerOptions } from "@datumkit/cad-brlcad";
import type { Context } from "../context.js";
import type { EngineEntry } from "./entry.js";

async function toolsOf(context: Context, listener?: ListenerOptions) {
  const [{ brlcadTools }, engine, project] = await Promise.all([
    import("@datumkit/cad-brlcad"),
    context.bareEngine("brlcad"),
    context.project(),
  ]);
  const dir = context.options.project;
  return brlcadTools({ engine: engine as BrlcadEngine, dir, project, listener });
}

function listenerOf({ options }: Context): ListenerOptions {
  const given = process.env.DATUMKIT_BRLCAD_LISTENER?.trim() || "5959";
  const address = /^\d+$/.test(given) ? Number(given) : given;
  return { address, timeoutMs: options.timeout * 1000 };
}

/** BRL-CAD, with the embedded engine for its faces. */
export const brlcad: EngineEntry = {
  async load({ timeoutMs, faceted, other }) {
    const [reference, { brlcad }] = await Promise.all([
      other("occt"),
      import("@datumkit/cad-brlcad"),
    ]);
    return brlcad({ reference, timeoutMs, faceted });
  },
  formats: { asc: ["asc"], g: ["g"] },
  documents: ["g", "asc"],
  packs: {
    brlcad: (context) => toolsOf(context),
    "brlcad-live": (context) => toolsOf(context, listenerOf(context)),
  },
  standIn: (engine, formats) =>
    formats.includes("asc") && !(engine as BrlcadEngine).isInstalled ? "occt" : undefined,
};
