// Bundled as text, and run inside QuickJS ahead of the script.
import type { Design } from "../design/schema.js";
import { suggest } from "../wording.js";
import {
  builderOf,
  type DesignBuilder,
  type DesignHeader,
  plainCopy,
  type Vocabulary,
} from "./builder.js";
import { Formula } from "./formula.js";
import { misuse } from "./misuse.js";
import { operatorsOf, symbolicMath } from "./operators.js";
import { HOOKS, lineOfStack, type Output } from "./protocol.js";

type Module = { exports: { default?: unknown } };
type Script = (module: Module, exports: object, require: (name: string) => unknown) => unknown;

// QuickJS would say only "not a function".
function withSuggestions<Methods extends object>(methods: Methods, title: string): Methods {
  return new Proxy(methods, {
    get(target, key) {
      if (typeof key === "symbol" || key in target) return Reflect.get(target, key);
      if (key === "toJSON") return undefined;
      throw misuse(`${title} has no "${key}".`, suggest(key, Object.keys(target)));
    },
  });
}

function shown(value: unknown): string {
  if (value instanceof Formula) return value.toJSON();
  return typeof value === "object" && !(value instanceof Error)
    ? JSON.stringify(value)
    : String(value);
}

/** Runs a script with the builder in reach, and gives its design. */
export function run(script: Script, vocabulary: Vocabulary, print: (line: string) => void): Output {
  const declared = new Set<string>();
  const made: { builder: DesignBuilder; lines: Record<string, number | undefined> }[] = [];

  function createDesign(header: string | DesignHeader): DesignBuilder {
    const here = () => lineOfStack(new Error().stack);
    const lines: Record<string, number | undefined> = { "": here() };
    const builder = builderOf(vocabulary, header, (path) => {
      lines[path] = here();
      if (path.startsWith("parameters.")) declared.add(path.slice("parameters.".length));
    });
    made.push({ builder, lines });
    const require = withSuggestions(builder.require, "require");
    return withSuggestions({ ...builder, require }, "A design");
  }

  const library = { createDesign, Formula };
  const log = (...values: unknown[]) => print(values.map(shown).join(" "));
  const console = { log, info: log, warn: log, error: log, debug: log, table: log };
  Object.assign(globalThis, library, { console, [HOOKS]: operatorsOf(declared) });
  Object.assign(Math, symbolicMath());
  Reflect.deleteProperty(globalThis, "Promise");

  const module: Module = { exports: {} };
  const returned = script(module, module.exports, (name) => {
    if (/^(@datumkit\/cad|datumkit)$/.test(name)) return library;
    throw misuse(`A script cannot import "${name}".`, "It has createDesign, Math and console.");
  });
  const exported = Object.hasOwn(module.exports, "default")
    ? module.exports.default
    : module.exports;
  const offered = returned ?? exported;
  const result = Object(typeof offered === "function" ? offered() : offered);

  const own = made.find(({ builder }) => builder.toJSON === result.toJSON);
  const isDocument = !own && "features" in result;
  if (!own && !isDocument && made.length !== 1) {
    throw misuse(
      `The script made ${made.length || "no"} designs, and must give one.`,
      made.length ? "Return the one to keep." : 'Start with: const d = createDesign("name");',
    );
  }
  const design = isDocument ? plainCopy<Design>(result) : (own ?? made[0])?.builder.toJSON();
  const source = own ?? (made.length === 1 ? made[0] : undefined);
  return { design: JSON.stringify(design), lines: JSON.stringify(source?.lines ?? {}) };
}
