import { add, scale } from "../geometry/vector.js";
import { counted, show } from "../wording.js";
import { cornerOf, nextCorner } from "./triangles.js";
import { BRANCHED, OPEN, type Welded } from "./weld.js";

/** Why a mesh does not enclose a solid. `problem` completes a sentence that starts with its name. */
export interface Flaw {
  kind: "open" | "branched" | "flipped" | "flat" | "nested";
  problem: string;
}

/** The first reason why a mesh is not watertight with all of its triangles facing one way. */
export function flawOf(mesh: Welded): Flaw | undefined {
  const { twins, triangles } = mesh;
  const near = (side: number) =>
    `near ${show(scale(add(cornerOf(mesh, side), cornerOf(mesh, nextCorner(side))), 0.5))}`;
  if (twins.includes(OPEN)) {
    const edges = counted(twins.filter((twin) => twin === OPEN).length, "edge");
    const problem = `is open: it has ${edges} with a triangle on one side only, the first ${near(twins.indexOf(OPEN))}`;
    return { kind: "open", problem };
  }
  if (twins.includes(BRANCHED)) {
    const problem = `is not manifold: more than two triangles meet at an edge ${near(twins.indexOf(BRANCHED))}`;
    return { kind: "branched", problem };
  }
  const side = twins.findIndex((twin, index) => triangles[twin] === triangles[index]);
  if (side < 0) return undefined;
  return {
    kind: "flipped",
    problem: `has neighbouring triangles that face opposite ways ${near(side)}`,
  };
}
