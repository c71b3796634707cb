import { append, type Diagnostic, groupBy, type Vec2 } from "@datumkit/cad/engine";
import { sleep, type WorkOptions } from "@datumkit/core";
import { type CuttingData, cuttingData } from "../library/cutting.js";
import { type Feature, regionOf } from "../part/features.js";
import { plan } from "../part/relief.js";
import { boxOf } from "../plane/region.js";
import { toured } from "../plane/segments.js";
import { Cleared } from "./cleared.js";
import { cutFace } from "./face.js";
import { cutBores, cutCountersinks, cutDrillings } from "./holes.js";
import type { Operation, OperationOf } from "./job.js";
import type { Pass } from "./pass.js";
import { type Command, Path } from "./path.js";
import { cutPockets, cutRest } from "./pocket.js";
import { cutProfile } from "./profile.js";
import type { Setup } from "./setup.js";
import { notCut, type Task } from "./tasks.js";

type Strategy<Kind extends Operation["op"]> = (
  pass: Pass,
  operation: OperationOf<Kind>,
  features: Feature[],
) => void | Promise<void>;

const STRATEGIES: { [Kind in Operation["op"]]: Strategy<Kind> } = {
  face: cutFace,
  pocket: cutPockets,
  rest: cutRest,
  bore: cutBores,
  drill: cutDrillings,
  countersink: cutCountersinks,
  profile: cutProfile,
};

/** The moves of one operation. */
export interface Toolpath extends Task {
  number: number;
  data: CuttingData;
  commands: Command[];
}

/** The moves of a set-up, and what they are meant to cut away. */
export interface Toolpaths {
  paths: Toolpath[];
  cleared: Cleared;
  diagnostics: Diagnostic[];
}

/** Milliseconds of work between chances for other work to run. */
const BREATH = 100;

// A pocket comes after any that it lies in, and otherwise the nearest is next.
function inOrder(features: Feature[], from: Vec2): Feature[] {
  const placeOf = (feature: Feature): Vec2 => {
    if (feature.kind === "holes") return feature.at[0] as Vec2;
    return boxOf(regionOf(feature)).slice(0, 2) as Vec2;
  };
  const tiers = groupBy(
    features.toSorted((one, other) => other.top - one.top),
    ({ top }) => top,
  );
  return [...tiers.values()].flatMap((tier) => toured(tier, placeOf, from));
}

function dataOf({ operation, tool }: Task, { material, machine }: Setup): CuttingData {
  const data = cuttingData(tool, material, machine);
  const {
    rpm = data.rpm,
    feed = Math.min(machine.maxFeed, Math.ceil((data.feed * rpm) / data.rpm)),
  } = operation;
  const { plunge = Math.ceil((data.plunge * feed) / data.feed) } = operation;
  return { ...data, rpm, feed, plunge };
}

/** Works out the moves of each operation, in turn. */
export async function planToolpaths(
  setup: Setup,
  { signal, onProgress }: WorkOptions = {},
): Promise<Toolpaths> {
  const { stock, job, relief, tasks } = setup;
  const cleared = new Cleared(stock.max[2]);
  const short = new Map<string, string[]>();
  const paths: Toolpath[] = [];
  let at = plan(stock.min);
  let rested = performance.now();
  for (const [done, task] of tasks.entries()) {
    const { operation, tool } = task;
    const data = dataOf(task, setup);
    const path = new Path(at, stock.max[2] + job.clearance, data);
    const pass: Pass = {
      id: operation.id,
      tool,
      radius: tool.diameter / 2,
      data,
      path,
      cleared,
      relief,
      stock,
      table: stock.min[2] - job.stock.spoilboard,
      fallShort: ({ id }, why) => append(short, why, id),
      async breathe() {
        if (performance.now() < rested + BREATH) return;
        onProgress?.({ message: `Planning ${operation.id}`, done, total: tasks.length });
        await sleep(0, signal);
        rested = performance.now();
      },
    };
    await (STRATEGIES[operation.op] as Strategy<Operation["op"]>)(
      pass,
      operation,
      inOrder(task.features, at),
    );
    path.retract();
    at = plan(path.at);
    const [number = 0] = [...setup.tools].find(([, one]) => one === tool) ?? [];
    if (path.commands.length > 0) paths.push({ ...task, number, data, commands: path.commands });
  }
  return {
    paths,
    cleared,
    diagnostics: [...short].map(([why, ids]) => notCut([...new Set(ids)], why)),
  };
}
