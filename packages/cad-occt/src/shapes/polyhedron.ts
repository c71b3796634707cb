import { cross, frameOf, type ShapeOf, subtract, type Vec3 } from "@datumkit/cad/engine";
import type { TopoDS_Shape, TopoDS_Vertex } from "replicad-opencascadejs";
import { vertexAt } from "../kernel/measure.js";
import type { Scope } from "../kernel/scope.js";
import { type Blank, blankOf, boxRole } from "./blank.js";

export function polyhedron(scope: Scope, { mesh }: ShapeOf<"mesh">): Blank[] {
  const { oc } = scope;
  const pointAt = (index: number) => [...mesh.positions.subarray(3 * index, 3 * index + 3)] as Vec3;
  const vertices = new Map<number, TopoDS_Vertex>();
  const vertex = (index: number) => {
    const made =
      vertices.get(index) ?? scope.keep(oc.TopoDS.Vertex(vertexAt(scope, pointAt(index))));
    vertices.set(index, made);
    return made;
  };
  const edges = new Map<string, TopoDS_Shape>();
  const edge = (from: number, to: number) => {
    const opposite = edges.get(`${to} ${from}`);
    if (opposite) return scope.keep(opposite.Reversed());
    const made = scope.made(new oc.BRepBuilderAPI_MakeEdge(vertex(from), vertex(to)));
    edges.set(`${from} ${to}`, made);
    return made;
  };
  const faces = Array.from({ length: mesh.triangles.length / 3 }, (_, index) => {
    const [a, b, c] = [...mesh.triangles.subarray(3 * index, 3 * index + 3)] as Vec3;
    const normal = cross(subtract(pointAt(b), pointAt(a)), subtract(pointAt(c), pointAt(a)));
    const wire = scope.wire(scope.assemble("Wire", [edge(a, b), edge(b, c), edge(c, a)]));
    const plane = scope.plane(frameOf(pointAt(a), normal));
    return scope.made(new oc.BRepBuilderAPI_MakeFace(plane, wire, false));
  });
  const shell = scope.assemble("Shell", faces);
  shell.Closed(true);
  const unifier = new oc.ShapeUpgrade_UnifySameDomain(
    scope.assemble("Solid", [shell]),
    true,
    true,
    false,
  );
  unifier.Build();
  return [blankOf(scope, scope.made(unifier), boxRole)];
}
