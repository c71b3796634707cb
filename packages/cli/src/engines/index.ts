import type { Engine, Exporter } from "@datumkit/cad";
import { brlcad } from "./brlcad.js";
import type { EngineEntry } from "./entry.js";
import { freecad } from "./freecad.js";

/** Every engine, by the name that `--engine` takes. */
export const ENGINES: Record<string, EngineEntry> = {
  occt: { load: async (options) => (await import("@datumkit/cad-occt")).occt(options) },
  freecad,
  brlcad,
};

/** The engine whose program's own file this is, if any. */
export function engineOfFile(path: string): string | undefined {
  const isOwn = (extension: string) => path.toLowerCase().endsWith(`.${extension}`);
  return Object.keys(ENGINES).find((name) => ENGINES[name]?.documents?.some(isOwn));
}

/** The formats of all engines. Each loads its own engine when it is first written. */
export function formatsOfAll(load: (name: string) => Promise<Engine>): Record<string, Exporter> {
  const all = Object.entries(ENGINES).flatMap(([name, { formats = {} }]) =>
    Object.entries(formats).map(([format, extensions]): [string, Exporter] => {
      const own = async () => (await load(name)).formats?.[format] as Exporter;
      return [
        format,
        {
          extensions,
          write: async (...inputs) => (await own()).write(...inputs),
          readBack: async (...inputs) => (await own()).readBack?.(...inputs),
        },
      ];
    }),
  );
  return Object.fromEntries(all);
}
