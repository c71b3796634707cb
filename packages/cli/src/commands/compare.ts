import { resolve } from "node:path";
import {
  compareParts,
  describeComparison,
  describeDifference,
  renderComparison,
  rounded,
  show,
} from "@datumkit/cad";
import { writeOutputs } from "@datumkit/cad/node";
import type { Context } from "../context.js";
import type { Outcome } from "../outcome.js";
import { openSubject, type SubjectOptions } from "../subject.js";

interface Options extends SubjectOptions {
  tolerance?: number;
  picture?: string;
  force?: boolean;
}

const SHOWN = 20;

/** `datumkit compare`. */
export async function run(
  context: Context,
  first: string,
  second: string,
  options: Options,
): Promise<Outcome> {
  const { work } = context;
  const { built: before } = await openSubject(context, first, options);
  const { built: after } = await openSubject(context, second, options);
  const comparison = await compareParts(before.part, after.part, {
    ...work,
    tolerance: options.tolerance,
  });
  const files = options.picture ? [resolve(options.picture)] : [];
  for (const path of files) {
    const { png } = await renderComparison(before, after, comparison, work);
    await writeOutputs([{ path, bytes: png, owner: "a comparison" }], options);
  }
  const { same, differences, tolerance } = comparison;
  const lines = same
    ? [`They are the same, to within ${show(tolerance)} mm.`]
    : [
        differences.length > 1
          ? `They differ in ${differences.length} places:`
          : `They differ: ${describeComparison(comparison)}.`,
        ...(differences.length > 1 ? differences.slice(0, SHOWN) : []).map(
          (one, index) => `  ${index + 1}. ${describeDifference(one)}`,
        ),
      ];
  return {
    status: same ? 0 : 1,
    json: rounded({ ...comparison, files }),
    text: [...lines, ...files.map((file) => `Wrote ${file}`)].join("\n"),
  };
}
