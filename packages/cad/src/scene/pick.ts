import type { WorkOptions } from "@datumkit/core";
import type { Built } from "../build.js";
import { fault, invalid } from "../diagnostic.js";
import type { Edge, Face } from "../engine/topology.js";
import { describeEdge, describeFace } from "../selectors/describe.js";
import type { EdgeSelector, FaceSelector } from "../selectors/schema.js";
import { selectorOfEdge, selectorOfFace } from "../selectors/suggest.js";
import { counted } from "../wording.js";

/** A face or an edge of one build, as the viewer reports it. */
export interface ScenePick {
  kind: "face" | "edge";
  index: number;
}

/** A face or an edge by its meaning, which outlasts the build. */
export type PickedSelector = {
  /** In a few English words. */
  description: string;
  body: string;
  /** The feature that made it. */
  feature?: string;
} & ({ kind: "face"; selector: FaceSelector } | { kind: "edge"; selector: EdgeSelector });

/** A selector that has been tried on the build, and matches the pick alone. If none does, it throws a `Fault`. */
export async function selectorOfPick(
  { part, plan }: Built,
  { kind, index }: ScenePick,
  work: WorkOptions = {},
): Promise<PickedSelector> {
  if (kind !== "face" && kind !== "edge")
    throw invalid("Only a face or an edge can be picked.", 'Give "face" or "edge" as its kind.');
  const topology = await part.topology(work);
  const all = kind === "face" ? topology.faces : topology.edges;
  const picked = Number.isInteger(index) ? all[index] : undefined;
  if (!picked) {
    throw invalid(
      `There is no ${kind} ${index}: this build has ${counted(all.length, kind)}.`,
      "Use the revision that it was picked on.",
    );
  }
  const found =
    kind === "face"
      ? {
          kind,
          selector: await selectorOfFace(topology, index, plan.bind),
          description: describeFace(picked as Face),
        }
      : {
          kind,
          selector: await selectorOfEdge(topology, index, plan.bind),
          description: describeEdge(picked as Edge),
        };
  if (found.selector.count !== 1) {
    throw fault(
      "selector-mismatch",
      `No selector tells the ${found.description} from another ${kind} in the same place.`,
      "Move the bodies that coincide there apart, or pick a neighbour.",
    );
  }
  return { ...found, body: picked.body, feature: picked.origins[0]?.feature };
}
