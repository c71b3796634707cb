import { type Diagnostic, invalid, listed, suggest } from "@datumkit/cad/engine";
import type { Cutter } from "../library/schema.js";
import type { Feature } from "../part/features.js";
import type { Holes } from "../part/holes.js";
import { borerFor, drillFor, needsOf, type Rack } from "./choose.js";
import type { Operation } from "./job.js";

/** An operation with its tool and its features. */
export interface Task {
  operation: Operation;
  tool: Cutter;
  features: Feature[];
}

const KINDS: Record<Operation["op"], { tool: Cutter["kind"]; features: Feature["kind"][] }> = {
  face: { tool: "endmill", features: ["outline"] },
  pocket: { tool: "endmill", features: ["pocket"] },
  rest: { tool: "endmill", features: ["pocket", "outline"] },
  bore: { tool: "endmill", features: ["holes"] },
  drill: { tool: "drill", features: ["holes"] },
  countersink: { tool: "countersink", features: ["holes"] },
  profile: { tool: "endmill", features: ["outline"] },
};

/** A warning that names what a set-up does not cut. */
export function notCut(ids: readonly string[], why: string): Diagnostic {
  const hint = "Add a tool that suits, change the operation, or finish it another way.";
  return {
    code: "not-cut",
    severity: "warning",
    message: `${listed(ids)}: not cut in full, as ${why}.`,
    hint,
  };
}

/** Binds operations to their features and tools. Those in `earlier` may name features that are gone. */
export function tasksOf(
  operations: readonly Operation[],
  features: Feature[],

  rack: Rack,
  earlier: readonly string[],
): Task[] {
  const byId = new Map(features.map((feature) => [feature.id as string, feature]));
  return operations.map((operation, index) => {
    const { op, id } = operation;
    const wrong = (message: string, hint: string) =>
      invalid(message, hint, { path: `operations[${index}]` });
    if (operations.findIndex((other) => other.id === id) < index)
      throw wrong(`Two operations are called "${id}".`, "Rename one.");
    const suited = features.filter(({ kind }) => KINDS[op].features.includes(kind));
    const needsAmong = (some: Feature[]) => needsOf(rack, some).filter((need) => need.op === op);
    // Left out, the features are all that suit. Holes suit only the way in which they are best made.
    const usual = () => {
      const best =
        suited[0]?.kind === "holes" ? needsAmong(suited).map(({ feature }) => feature) : [];
      return best.length > 0 ? best : suited;
    };
    const chosen =
      "features" in operation && operation.features
        ? operation.features.flatMap((name) => {
            const feature = byId.get(name);
            if (feature && KINDS[op].features.includes(feature.kind)) return feature;
            if (earlier.includes(id)) return [];
            throw wrong(
              `"${name}" is not a feature that a ${op} operation cuts.`,
              suggest(
                name,
                suited.map((one) => one.id),
              ),
            );
          })
        : usual();
    const fitting = (feature: Feature) => {
      if (op === "drill") return drillFor(rack, feature as Holes).tool;
      return op === "bore" ? borerFor(rack, feature as Holes) : needsAmong([feature])[0]?.tool;
    };
    const tool =
      operation.tool === undefined
        ? chosen
            .flatMap((feature) => fitting(feature) ?? [])
            .sort((one, other) => one.diameter - other.diameter)[0]
        : rack.tools.find((one) => one.id === operation.tool);
    const usable = rack.tools.filter(({ kind }) => kind === KINDS[op].tool);
    if (tool?.kind === KINDS[op].tool) return { operation, tool, features: chosen };
    if (chosen.length === 0 && !operation.tool && usable[0])
      return { operation, tool: usable[0], features: [] };
    const ids = usable.map((one) => one.id);
    const problem = operation.tool
      ? `"${operation.tool}" is no ${KINDS[op].tool} that this job and machine can use.`
      : `No tool suits "${id}".`;
    throw wrong(problem, `Give its "tool". ${suggest(operation.tool ?? "", ids)}`);
  });
}

/** A tool keeps its own T number, and the others are counted in order. */
export function numbered(tools: readonly Cutter[]): Map<number, Cutter> {
  const numbers = new Map<number, Cutter>();
  const unique = [...new Set(tools)];
  for (const tool of unique.filter(({ number }) => number)) {
    const other = numbers.get(tool.number as number);
    if (other)
      throw invalid(
        `"${tool.id}" and "${other.id}" are both T${tool.number}.`,
        'Change the "number" of one.',
      );
    numbers.set(tool.number as number, tool);
  }
  let next = 1;
  for (const tool of unique.filter(({ number }) => !number)) {
    while (numbers.has(next)) next++;
    numbers.set(next, tool);
  }
  return numbers;
}
