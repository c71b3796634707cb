// Run by the build: stores what the default tools say of themselves, for `read.ts`.

import { writeFile } from "node:fs/promises";
import { describeTools, toRegistry } from "@datumkit/core";
import { Context } from "../context.js";
import type { Catalogue } from "./read.js";

const context = new Context({ project: ".", timeout: 1 }, "");
const registry = toRegistry(await context.tools());
const catalogue: Catalogue = {
  packs: registry.packs.map(({ instructions, resources }) => ({ instructions, resources })),
  tools: describeTools(registry),
};
await writeFile(new URL("../catalogue.json", import.meta.url), JSON.stringify(catalogue));
await context.close();
