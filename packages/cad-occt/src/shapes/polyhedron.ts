import {
  boxRole,
  connectedGroups,
  type Facet,
  facetedSolidsOf,
  KERNEL_TOLERANCE,
  neighboursOf,
  type ShapeOf,
  tolerancesOf,
  vectorAt,
} from "@datumkit/cad/engine";
import type { TopoDS_Shape, TopoDS_Vertex } from "replicad-opencascadejs";
import { solidsOfBoolean } from "../kernel/boolean.js";
import { quickVolumeOf, vertexAt } from "../kernel/measure.js";
import type { Scope } from "../kernel/scope.js";
import { type Blank, blankOf } from "./blank.js";

function shellOf(scope: Scope, positions: ArrayLike<number>, facets: Facet[]): TopoDS_Shape {
  const { oc } = scope;
  const vertices = new Map<number, TopoDS_Vertex>();
  const vertex = (index: number) => {
    const made =
      vertices.get(index) ??
      scope.keep(oc.TopoDS.Vertex(vertexAt(scope, vectorAt(positions, index))));
    vertices.set(index, made);
    return made;
  };
  const toleranceOf = tolerancesOf(positions, facets);
  const edges = new Map<string, TopoDS_Shape>();
  const edge = (from: number, to: number) => {
    const opposite = edges.get(`${to} ${from}`);
    if (opposite) return scope.keep(opposite.Reversed());
    const ends = [vertex(from), vertex(to)] as const;
    // This setting is the only way to give a new edge a tolerance.
    using _ = { [Symbol.dispose]: () => oc.BRepLib.Precision(KERNEL_TOLERANCE) };
    oc.BRepLib.Precision(Math.max(toleranceOf(from), toleranceOf(to)));
    const made = scope.made(new oc.BRepBuilderAPI_MakeEdge(...ends));
    edges.set(`${from} ${to}`, made);
    return made;
  };
  const faces = facets.map(({ plane, loops }) => {
    const wires = loops.map((loop) => {
      const sides = loop.map((from, index) => edge(from, loop[index + 1] ?? (loop[0] as number)));
      return scope.assemble("Wire", sides);
    });
    const [first, ...others] = wires.map((wire) => scope.wire(wire));
    const maker = new oc.BRepBuilderAPI_MakeFace(
      scope.plane(plane),
      first as (typeof others)[0],
      false,
    );
    for (const wire of others) maker.Add(wire);
    return scope.made(maker);
  });
  const shell = scope.assemble("Shell", faces);
  shell.Closed(true);
  return shell;
}

/** Solids that only touch, such as a box and its lid, stay apart. */
function joinedIfOverlapping(scope: Scope, solids: TopoDS_Shape[]): TopoDS_Shape[] {
  if (solids.length === 1) return solids;
  const joined = solidsOfBoolean(scope, "add", solids.slice(0, 1), solids.slice(1));
  const total = (shapes: TopoDS_Shape[]) =>
    shapes.reduce((sum, shape) => sum + quickVolumeOf(scope, shape).amount, 0);
  return total(joined) < (1 - 1e-5) * total(solids) ? joined : solids;
}

/** Solids of flat faces. Shells that overlap, as files for printing often have, are joined. */
export function polyhedron(scope: Scope, given: ShapeOf<"mesh">): Blank[] {
  const made = facetedSolidsOf(given).map((solid) => {
    const shells = solid.map((facets) => shellOf(scope, given.mesh.positions, facets));
    const shape = scope.assemble("Solid", shells);
    return { shape, bounds: scope.bounds(shape, "quick") };
  });
  const near = neighboursOf(made);
  return connectedGroups(made, (solid) => near.get(solid) ?? [])
    .map((group) => group.map(({ shape }) => shape))
    .flatMap((group) => joinedIfOverlapping(scope, group))
    .map((shape) => blankOf(scope, shape, boxRole));
}
