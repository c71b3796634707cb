// Run by the build: stores what the default tools say of themselves, for `read.ts`.
import { writeFile } from "node:fs/promises";
import { toRegistry } from "@datumkit/core";
import { Context } from "../context.js";
import type { Catalogue } from "./read.js";

const context = new Context({ project: ".", timeout: 1 }, "");
const registry = toRegistry(await context.tools());
const { packs } = registry;
const catalogue: Catalogue = {
  packs: packs.map(({ instructions, resources }) => ({ instructions, resources })),
  tools: [...registry].map(({ name, description, inputSchema, effects, timeoutMs, pack }) => {
    return {
      name,
      description,
      inputSchema,
      effects,
      timeoutMs,
      pack: pack && packs.indexOf(pack),
    };
  }),
};
await writeFile(new URL("../catalogue.json", import.meta.url), JSON.stringify(catalogue));
await context.close();
