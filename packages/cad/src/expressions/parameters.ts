import { invalid, placed } from "../diagnostic.js";
import { listed, suggest } from "../wording.js";
import { evaluate, type Lookup, type Value } from "./evaluate.js";
import { type Expression, parseExpression } from "./parse.js";

/** A number as it is written in a design: as itself, or as an expression. */
export type Written = number | string;

/** The syntax tree of a written number. */
export function expressionOf(written: Written): Expression {
  return typeof written === "number"
    ? { type: "number", value: written }
    : parseExpression(written);
}

// Unwinds to the loop below, so that a long chain of parameters does not deepen the stack.
class Needed {
  constructor(readonly name: string) {}
}

/** Works out every parameter, in whatever order they are written, and gives them by name. */
export function resolveParameters(parameters: Readonly<Record<string, Written>>): {
  lookup: Lookup;
  /** The names that have been looked up so far. */
  used: Set<string>;
} {
  const used = new Set<string>();
  const written = new Map(Object.entries(parameters));
  const values = new Map<string, Value>();
  const lookup: Lookup = (name) => {
    used.add(name);
    const value = values.get(name);
    if (value) return value;
    if (written.has(name)) throw new Needed(name);
    const hint = written.size ? suggest(name, written.keys()) : "";
    throw invalid(
      `"${name}" is neither a number nor a parameter.`,
      `Write a number, or define it under "parameters". ${hint}`.trim(),
    );
  };

  for (const first of written.keys()) {
    const waiting = [first];
    for (let name = waiting.at(-1); name !== undefined; name = waiting.at(-1)) {
      const place = { path: `parameters.${name}` };
      try {
        const { value, dimension } = evaluate(expressionOf(written.get(name) as Written), lookup);
        values.set(name, { value, dimension: dimension === "bare" ? "unknown" : dimension });
        waiting.pop();
      } catch (error) {
        if (!(error instanceof Needed)) throw placed(error, place);
        if (waiting.includes(error.name)) {
          const cycle = [...waiting.slice(waiting.indexOf(error.name)), error.name];
          const message = `Parameters form a cycle: ${listed(cycle, 12, " → ")}.`;
          throw invalid(message, "Give one of them a plain value.", place);
        }
        waiting.push(error.name);
      }
    }
  }
  return { lookup, used };
}
