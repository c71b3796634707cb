import { abortError, type WorkOptions } from "@datumkit/core";
import * as z from "zod";
import { type BuildOptions, type Built, buildDesign } from "../build.js";
import { fields } from "../design/fields.js";
import { quantity, type Values, written } from "../design/quantities.js";
import { describeDiagnostic, invalid } from "../diagnostic.js";
import { evaluate } from "../expressions/evaluate.js";
import { expressionOf } from "../expressions/parameters.js";
import { round, suggest } from "../wording.js";

/** A parameter, and the values to try. */
export const sweepSchema = fields({
  parameter: z.string(),
  from: written,
  to: written,
  steps: quantity("number", { min: 2, max: 200, whole: true })
    .prefault(9)
    .describe("How many values are tried first."),
});

/** A stretch of values over which a design does the same. */
export interface SweptRange {
  from: number;
  to: number;
  ok: boolean;
  /** Why it does not hold, as seen at the value nearest to where it starts to. */
  reason?: string;
}

/** Each change is narrowed down by this many halvings. */
const HALVINGS = 7;

/** Builds a design across a range of one parameter, and narrows down where it stops holding. */
export async function sweepParameter(
  { plan, engine }: Pick<Built, "plan" | "engine">,
  { parameter, steps, ...range }: Values<typeof sweepSchema>,
  work: WorkOptions & Pick<BuildOptions, "sources">,
): Promise<SweptRange[]> {
  const known = Object.keys(plan.design.parameters ?? {});
  if (!known.includes(parameter))
    throw invalid(`The design has no parameter "${parameter}".`, suggest(parameter, known));
  const [from, to] = [range.from, range.to]
    .map((end) => evaluate(expressionOf(end), plan.lookup).value)
    .sort((a, b) => a - b) as [number, number];
  const tried = new Map<number, { kind: string; reason?: string; isFraction: boolean }>();
  const attempt = async (value: number) => {
    if (work.signal?.aborted) throw abortError(work.signal);
    work.onProgress?.({ message: `Trying ${parameter} = ${value}` });
    const options = {
      engine,
      sources: work.sources,
      signal: work.signal,
      parameters: { [parameter]: value },
    };
    const error = (await buildDesign(plan.design, options)).diagnostics.find(
      ({ severity }) => severity === "error",
    );
    const kind = error ? `${error.code} ${error.feature ?? error.path}` : "";
    const isFraction = error?.hint.includes("whole number") === true && !Number.isInteger(value);
    return { kind, isFraction, reason: error && describeDiagnostic({ ...error, hint: "" }).trim() };
  };
  // A count shows itself by refusing a value just off the one that it has.
  const present = plan.lookup(parameter).value;
  const isCount = Number.isInteger(present) && (await attempt(present + 1e-4)).isFraction;
  const at = async (wanted: number) => {
    const value = round(wanted, isCount ? 0 : 6);
    if (!tried.has(value)) tried.set(value, await attempt(value));
    return { value, kind: tried.get(value)?.kind };
  };
  const narrow = async (low: number, high: number, left: number): Promise<void> => {
    const [first, second] = [await at(low), await at(high)];
    if (left === 0 || first.kind === second.kind) return;
    const { value: middle } = await at((first.value + second.value) / 2);
    if (middle === first.value || middle === second.value) return;
    await narrow(first.value, middle, left - 1);
    await narrow(middle, second.value, left - 1);
  };
  const stride = (to - from) / (steps - 1);
  for (let step = 1; step < steps; step++)
    await narrow(from + (step - 1) * stride, from + step * stride, HALVINGS);

  const ranges: (SweptRange & { kind: string })[] = [];
  for (const [value, { kind, reason }] of [...tried].sort(([a], [b]) => a - b)) {
    const last = ranges.at(-1);
    if (last?.kind !== kind) {
      ranges.push({ from: value, to: value, ok: !reason, reason, kind });
    } else {
      last.to = value;
      // The first range starts to fail at its upper end.
      if (ranges.length === 1) last.reason = reason;
    }
  }
  return ranges.map(({ kind: _kind, ...range }) => range);
}
