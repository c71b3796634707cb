import type { Origin } from "../engine/topology.js";
import { append } from "../geometry/groups.js";

type Traced = { origins: readonly Origin[] };

/** For each tool, the faces that come from it alone. Its faces' origins must be its own objects. */
export function tracesOf<Face extends Traced, Tool extends { faces: readonly Traced[] }>(
  faces: readonly Face[],
  tools: readonly Tool[],
): Map<Tool, Face[]> {
  const owners = new Map<Origin | undefined, Tool>();
  for (const tool of tools) {
    for (const face of tool.faces) for (const origin of face.origins) owners.set(origin, tool);
  }
  const traces = new Map<Tool, Face[]>();
  for (const face of faces) {
    const tool = owners.get(face.origins[0]);
    if (tool && face.origins.every((origin) => owners.get(origin) === tool))
      append(traces, tool, face);
  }
  return traces;
}
