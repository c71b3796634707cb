import { DatumkitError } from "@datumkit/core";
import type { EngineEntry } from "./entry.js";

export const brlcad: EngineEntry = {
  load: () => Promise.reject(new DatumkitError("config", "This engine is not built yet.")),
};
