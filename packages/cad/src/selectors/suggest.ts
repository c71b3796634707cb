import type { Plan } from "../design/plan.js";
import type { Edge, Face, Topology } from "../engine/topology.js";
import { dot, type Vec3 } from "../geometry/vector.js";
import { rounded } from "../wording.js";
import type { EdgeSelector, FaceSelector } from "./schema.js";
import { type Matches, matchEdges, matchFaces } from "./select.js";

const AXES: Vec3[] = [
  [0, 0, 1],
  [0, 0, -1],
  [1, 0, 0],
  [-1, 0, 0],
  [0, 1, 0],
  [0, -1, 0],
];

/**
 * Adds fields, each only if it narrows the match, until the target is alone. They come in the
 * order of how well they survive an edit, so a position is the last resort.
 */
async function narrowTo<Selector extends { count?: number }>(
  target: number,
  match: (selector: Selector) => Promise<Matches>,
  choices: (Selector | undefined | false | (() => Promise<Selector>))[],
): Promise<Selector> {
  let selector = {} as Selector;
  let count = Infinity;
  for (const choice of choices) {
    if (count === 1) break;
    if (!choice) continue;
    const tried = rounded({
      ...selector,
      ...(typeof choice === "function" ? await choice() : choice),
    });
    const { indices } = await match(tried);
    if (indices.length < count && indices.includes(target))
      [selector, count] = [tried, indices.length];
  }
  return { ...selector, count };
}

/** Readies a selector as a design would. Without one, a feature stands for itself alone. */
type Bind = Plan["bind"];
const unbound: Bind = (selector) => selector;

/** A selector for one face. */
export function selectorOfFace(
  topology: Topology,
  index: number,
  bind = unbound,
): Promise<FaceSelector> {
  const { origins, surface } = topology.faces[index] as Face;
  const [origin] = origins;
  return narrowTo<FaceSelector>(index, (selector) => matchFaces(topology, bind(selector)), [
    origin && { of: [origin.feature] },
    origin?.role !== undefined && { role: origin.role },
    surface.type === "plane" ? { facing: surface.normal } : { surface: surface.type },
    ...AXES.filter((axis) => surface.type === "plane" && dot(axis, surface.normal) > 0.999).map(
      (furthest) => ({ furthest }),
    ),
    surface.radius !== undefined && { diameter: 2 * surface.radius },
    async () => ({ nearest: await topology.pointOn(index) }),
  ]);
}

/** A selector for one edge. */
export function selectorOfEdge(
  topology: Topology,
  index: number,
  bind = unbound,
): Promise<EdgeSelector> {
  const { origins, curve, faces } = topology.edges[index] as Edge;
  const [origin] = origins;
  const roles = faces.flatMap(
    (face) => topology.faces[face]?.origins.flatMap(({ role }) => role ?? []) ?? [],
  );
  return narrowTo<EdgeSelector>(index, (selector) => matchEdges(topology, bind(selector)), [
    origin && { of: [origin.feature] },
    curve.type === "line" ? { parallelTo: curve.direction } : { curve: curve.type },
    ...roles.map((role) => ({ role })),
    ...AXES.map((furthest) => ({ furthest })),
    curve.radius !== undefined && { diameter: 2 * curve.radius },
    { nearest: curve.middle },
  ]);
}
