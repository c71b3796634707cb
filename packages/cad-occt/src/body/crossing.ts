import { neighboursOf, type Vec3 } from "@datumkit/cad/engine";
import type { TopoDS_Shape } from "replicad-opencascadejs";
import { type Scope, xyz } from "../kernel/scope.js";
import { hashOf } from "../kernel/shape-map.js";
import type { Body } from "./body.js";
import type { FaceRecord } from "./face.js";

/**
 * A point where one of the given faces passes through a face that it shares no vertex with. The
 * kernel's validity check does not look for that, and a fillet through a thin wall does it.
 */
export function crossingOf(
  outer: Scope,
  body: Body,
  suspects: readonly FaceRecord[],
): Vec3 | undefined {
  using scope = outer.child();
  const { oc, kernel } = scope;
  const vertices = new Map<FaceRecord, Set<number>>();
  const verticesOf = (face: FaceRecord) => {
    const known =
      vertices.get(face) ??
      new Set(scope.explore(face.shape, "VERTEX").map((one) => hashOf(oc, one)));
    vertices.set(face, known);
    return known;
  };
  for (const { faces } of body.solids) {
    // A negative margin leaves out boxes that only touch, as those of most near faces do.
    const boxes = new Map(faces.map((face) => [face, { face, bounds: face.roughBounds }]));
    const near = neighboursOf([...boxes.values()], -1e-4);
    const done = new Set<FaceRecord>();
    for (const face of suspects) {
      done.add(face);
      const box = boxes.get(face);
      const strangers = ((box && near.get(box)) ?? [])
        .map((other) => other.face)
        .filter(
          (other) =>
            !done.has(other) && ![...verticesOf(face)].some((one) => verticesOf(other).has(one)),
        );
      if (strangers.length === 0) continue;
      const section = scope.keep(new oc.BRepAlgoAPI_Section());
      section.SetArguments(scope.list([face.shape]));
      section.SetTools(
        scope.list([
          scope.assemble(
            "Compound",
            strangers.map(({ shape }) => shape),
          ),
        ]),
      );
      section.SetNonDestructive(true);
      section.Build(kernel.progress);
      const edges: TopoDS_Shape[] = section.IsDone()
        ? scope.explore(scope.keep(section.Shape()), "EDGE")
        : [];
      const [vertex] = edges.flatMap((edge) => scope.explore(edge, "VERTEX"));
      if (vertex) return xyz(scope.keep(oc.BRep_Tool.Pnt(scope.keep(oc.TopoDS.Vertex(vertex)))));
    }
  }
  return undefined;
}
