import type { Registry } from "./registry.js";
import type { Tool } from "./tool.js";

/** A tool without its code, as plain data. `pack` is an index into its registry's `packs`. */
export type ToolDescription = Omit<Tool, "parse" | "run" | "pack"> & { pack?: number };

/** What a registry's tools say of themselves, for a file or for another thread. */
export function describeTools(registry: Registry): ToolDescription[] {
  const { packs } = registry;
  return [...registry].map(({ name, description, inputSchema, effects, timeoutMs, pack }) => ({
    name,
    description,
    inputSchema,
    effects,
    timeoutMs,
    pack: pack && packs.indexOf(pack),
  }));
}
