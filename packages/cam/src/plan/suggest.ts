import { groupBy } from "@datumkit/cad/engine";
import type { Cutter } from "../library/schema.js";
import { type Need, type Rack, reaches } from "./choose.js";
import type { Operation } from "./job.js";

// The part stays in one piece with the stock for as long as it can.
const STAGES = { face: 0, pocket: 1, bore: 1, rest: 2, drill: 3, countersink: 4, profile: 5 };
const stageOf = ({ op, feature }: Need) =>
  op === "rest" && feature.kind === "outline" ? 6 : STAGES[op];

// A slightly smaller tool that is needed anyway saves a tool change.
function withFewerTools(rack: Rack, needs: readonly (Need & { tool: Cutter })[]) {
  const taken = new Set<Cutter>();
  return needs
    .toSorted(
      (one, other) =>
        one.tool.diameter - other.tool.diameter || other.tool.stickout - one.tool.stickout,
    )
    .map((need) => {
      const { kind, diameter } = need.tool;
      const standsIn = (tool: Cutter) =>
        tool.kind === "endmill" &&
        tool.diameter >= 0.7 * diameter &&
        (need.op === "face" || reaches(rack, tool, need.feature));
      const tool =
        kind === "endmill" && !taken.has(need.tool)
          ? ([...taken].findLast(standsIn) ?? need.tool)
          : need.tool;
      taken.add(tool);
      return { ...need, tool };
    });
}

/** Operations that meet the needs which have a tool, in a safe order with few tool changes. */
export function suggestOperations(rack: Rack, needs: readonly Need[]): Operation[] {
  const tooled = withFewerTools(
    rack,
    needs.flatMap(({ tool, ...need }) => (tool ? { ...need, tool } : [])),
  );
  tooled.sort(
    (one, other) =>
      stageOf(one) - stageOf(other) ||
      other.tool.diameter - one.tool.diameter ||
      one.tool.id.localeCompare(other.tool.id) ||
      other.op.localeCompare(one.op),
  );
  const counts = new Map<string, number>();
  return [...groupBy(tooled, (need) => `${stageOf(need)} ${need.op} ${need.tool.id}`).values()].map(
    (group) => {
      const { op, tool } = group[0] as (typeof tooled)[number];
      counts.set(op, (counts.get(op) ?? 0) + 1);
      if (op === "face" || op === "profile") return { id: op, op, tool: tool.id };
      const features = group
        .map(({ feature }) => feature.id)
        .sort((one, other) => one.localeCompare(other, "en", { numeric: true }));
      return { id: `${op}${counts.get(op)}`, op, tool: tool.id, features };
    },
  );
}
