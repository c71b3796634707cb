import type { BrlcadEngine } from "@datumkit/cad-brlcad";
import type { EngineEntry } from "./entry.js";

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
  standIn: (engine, formats) =>
    formats.includes("asc") && !(engine as BrlcadEngine).isInstalled ? "occt" : undefined,
};
