import { strangersOf, type Vec3 } from "@datumkit/cad/engine";
import type { TopoDS_Shape } from "replicad-opencascadejs";
import { type Scope, xyz } from "../kernel/scope.js";
import { hashOf } from "../kernel/shape-map.js";
import type { Body } from "./body.js";
import type { FaceRecord } from "./face.js";

/** A point where one of the given faces passes through a face that it shares no vertex with. */
export function crossingOf(
  outer: Scope,
  body: Body,
  suspects: readonly FaceRecord[],
): Vec3 | undefined {
  using scope = outer.child();
  const { oc, kernel } = scope;
  const verticesOf = ({ shape }: FaceRecord) =>
    scope.explore(shape, "VERTEX").map((one) => hashOf(oc, one));
  for (const { faces } of body.solids) {
    for (const [face, strangers] of strangersOf(faces, suspects, verticesOf)) {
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
