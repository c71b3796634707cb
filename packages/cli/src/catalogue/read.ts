import { readFileSync } from "node:fs";
import {
  type Registry,
  type ResourceFamily,
  type Tool,
  type ToolDescription,
  type ToolPack,
  toRegistry,
} from "@datumkit/core";
import type { Context } from "../context.js";

/** The default tools without their code. It is built with this package, against its exact `cad`. */
export interface Catalogue {
  packs: { instructions?: string; resources?: readonly Omit<ResourceFamily, "list" | "read">[] }[];
  tools: ToolDescription[];
}

/**
 * The default tools, whose code loads at the first call. A client starts its servers whether or not
 * they will be used, and loading the CAD package would add half again to that wait.
 */
export function cataloguedTools(context: Context): Tool[] {
  // The bundle's chunks lie beside the file.
  const file = new URL("catalogue.json", import.meta.url);
  const catalogue: Catalogue = JSON.parse(readFileSync(file, "utf8"));
  let loading: Promise<Registry> | undefined;
  const loaded = () => {
    // The kernel starts while the tools load.
    loading ??= context
      .engine({ preload: true })
      .then(() => context.tools())
      .then(toRegistry, (error) => {
        loading = undefined;
        throw error;
      });
    return loading;
  };
  const tool = async (name: string) => (await loaded()).get(name) as Tool;
  const family = async (name: string) =>
    (await loaded()).packs
      .flatMap(({ resources = [] }) => resources)
      .find((one) => one.name === name) as ResourceFamily;

  const packs = catalogue.packs.map(
    ({ instructions, resources }): ToolPack => ({
      instructions,
      resources: resources?.map((about) => ({
        ...about,
        list: async () => (await family(about.name)).list(),
        read: async (uri) => (await family(about.name)).read(uri),
      })),
    }),
  );
  return catalogue.tools.map((about) => ({
    ...about,
    pack: packs[about.pack ?? -1],
    parse: async (input) => (await tool(about.name)).parse(input),
    run: async (input, work) => (await tool(about.name)).run(input, work),
  }));
}
