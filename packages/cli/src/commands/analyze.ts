import { analyze } from "@datumkit/cad";
import { parseJson } from "@datumkit/core";
import type { Context } from "../context.js";
import type { Outcome } from "../outcome.js";
import { openSubject, type SubjectOptions } from "../subject.js";

/** A value is taken as JSON where it is that, so that lists and vectors can be given. */
export function asJson(text: string): unknown {
  const value = parseJson(text);
  return value === undefined ? text : value;
}

/** `datumkit analyze`. */
export async function run(
  context: Context,
  kind: string,
  given: string,
  settings: Record<string, string> = {},
  options: SubjectOptions,
): Promise<Outcome> {
  const { built, sources } = await openSubject(context, given, options);
  const values = Object.fromEntries(
    Object.entries(settings).map(([name, text]) => [name, asJson(text)]),
  );
  const { isClear, lines, found } = await analyze(built, kind, values, {
    ...context.work,
    sources,
  });
  return {
    status: isClear ? 0 : 1,
    json: { ok: isClear, ...found },
    text: lines.join("\n") || "Nothing was found.",
  };
}
