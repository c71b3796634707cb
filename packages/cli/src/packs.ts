import type { MakePack } from "./engines/entry.js";
import { ENGINES } from "./engines/index.js";
import { historyPack } from "./history.js";
import { camPacks } from "./workshop.js";

/** The tools that `--pack` switches on, by name. */
export const PACKS = new Map<string, MakePack>([
  [
    "library",
    async (context) => (await import("@datumkit/cad")).libraryTools(await context.project()),
  ],
  ...Object.values(ENGINES).flatMap(({ packs = {} }) => Object.entries(packs)),
  ...Object.entries(camPacks),
  ["history", historyPack],
]);
