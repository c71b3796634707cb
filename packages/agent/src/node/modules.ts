import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { defineTool, type JsonSchema, type Tool, type ToolDefinition } from "@datumkit/core";
import { problemIn } from "../documents.js";
import type { Hooks } from "../hooks.js";
import { namesIn } from "./files.js";

const HOOKS = [
  "context",
  "onPrompt",
  "beforeTool",
  "afterTool",
  "beforeFinish",
  "afterTurn",
  "onEvent",
];

/** What the modules of some folders bring. */
export interface Modules {
  hooks: Hooks[];
  tools: Tool[];
  problems: string[];
}

function hooksOf(exported: object, name: string): Hooks {
  const entries = Object.entries(exported);
  // A guard under a misspelt name would guard nothing.
  const odd = entries.find(([key, value]) => !HOOKS.includes(key) || typeof value !== "function");
  if (odd || entries.length === 0) {
    throw new Error(
      `${odd ? `"${odd[0]}" is no hook` : "It has no hook"}. Export functions named ${HOOKS.join(", ")}.`,
    );
  }
  return { ...exported, name };
}

function toolOf(definition: ToolDefinition<JsonSchema, unknown>): Tool {
  const {
    name,
    description,
    input = { type: "object" },
    effects = ["irreversible"],
    timeoutMs,
    run,
  } = definition;
  if (typeof name !== "string" || typeof description !== "string" || typeof run !== "function") {
    throw new Error("Its default export needs a name, a description and a run function.");
  }
  const tool = defineTool<unknown>({
    name: `user_${name}`,
    description,
    input,
    effects,
    timeoutMs,
    async run(...given) {
      const output: unknown = await definition.run(...given);
      return output?.constructor === Object ? (output as object) : { output };
    },
  });
  // Reading the schema checks it now, while the problem can still be laid at its file.
  void tool.inputSchema;
  return tool;
}

/**
 * Imports the modules in each folder's `hooks` and `tools`, in order of name. A hook that does not
 * load may have been a guard, so it denies every call.
 */
export async function loadModules(
  folders: readonly string[],
  disabled: readonly string[] = [],
  kinds: readonly string[] = ["hooks", "tools"],
): Promise<Modules> {
  const hooks: Hooks[] = [];
  const tools = new Map<string, Tool>();
  const problems: string[] = [];
  for (const folder of folders) {
    for (const kind of kinds) {
      for (const file of await namesIn(join(folder, kind))) {
        const name = `${kind}/${file}`;
        if (!/\.[mc]?js$/i.test(file) || disabled.includes(name)) continue;
        try {
          const module = await import(pathToFileURL(join(folder, name)).href);
          const exported = module.default ?? { ...module };
          if (kind === "hooks") hooks.push(hooksOf(exported, name));
          else for (const tool of [exported].flat().map(toolOf)) tools.set(tool.name, tool);
        } catch (error) {
          const problem = problemIn(join(folder, name), error);
          problems.push(problem);
          if (kind === "hooks")
            hooks.push({
              name,
              beforeTool: () => `A hook did not load, so every call is denied. ${problem}`,
            });
        }
      }
    }
  }
  return { hooks, tools: [...tools.values()], problems };
}
