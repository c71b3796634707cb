import {
  expectHollow,
  expectOnePiece,
  expectValid,
  facesOf,
  SHELL_HINT,
  type StepOf,
} from "@datumkit/cad/engine";
import type { TopoDS_Shape } from "replicad-opencascadejs";
import type { Body, SolidRecord } from "../body/body.js";
import type { FaceRecord } from "../body/face.js";
import { descend, historyOf } from "../body/lineage.js";
import { runBoolean } from "../kernel/boolean.js";
import { gapBetween, vertexAt } from "../kernel/measure.js";
import type { Scope } from "../kernel/scope.js";
import { blame, expectNoCrossing } from "./soundness.js";

function offsetSolid(scope: Scope, solid: SolidRecord, open: FaceRecord[], step: StepOf<"shell">) {
  const { oc, kernel } = scope;
  const join = step.join === "round" ? "GeomAbs_Arc" : "GeomAbs_Intersection";
  const settings = [
    -step.thickness,
    1e-6,
    "BRepOffset_Skin",
    false,
    false,
    join,
    false,
    kernel.progress,
  ] as const;
  const maker = scope.keep(new oc.BRepOffsetAPI_MakeThickSolid());
  maker.MakeThickSolidByJoin(solid.shape, scope.list(open.map(({ shape }) => shape)), ...settings);
  const shape = scope.keep(maker.Shape());
  const offsetFaces = solid.faces
    .filter((face) => !open.includes(face))
    .flatMap((face) => scope.drain(maker.Generated(face.shape)));
  if (open.length > 0) return { shape, offsetFaces, history: historyOf(scope, maker) };

  // With no opening the kernel gives only the offset solid, which may be inside out.
  const [other] = scope.explore(shape, "SOLID") as [TopoDS_Shape];
  const upright = scope.keep(oc.TopoDS.Solid(other));
  oc.BRepLib.OrientClosedSolid(upright);
  const [outer, inner] = step.thickness > 0 ? [solid.shape, upright] : [upright, solid.shape];
  const cut = runBoolean(scope, "cut", [outer], [inner]);
  return { shape: scope.keep(cut.Shape()), offsetFaces, history: historyOf(scope, cut) };
}

/** Hollows a body. */
export async function shell(scope: Scope, before: Body, step: StepOf<"shell">): Promise<Body> {
  const { feature, thickness } = step;
  expectOnePiece(before);
  const [solid] = before.solids as [SolidRecord];
  const open = await facesOf(step.body, before, step.open);
  try {
    const { shape, offsetFaces, history } = offsetSolid(scope, solid, open, step);
    const wall = { feature, role: thickness > 0 ? "inner" : "outer" };
    const faces = offsetFaces.map((face) => ({ shape: face, origins: [wall] }));
    const body = descend(scope, shape, { before, faces, history, origin: { feature } });
    const skin = scope.assemble(
      "Compound",
      solid.faces.filter((face) => !open.includes(face)).map((face) => face.shape),
    );
    expectHollow(
      before,
      body,
      step,
      (point) => gapBetween(scope, vertexAt(scope, point), skin).distance,
    );
    expectValid(before, body, SHELL_HINT);
    expectNoCrossing(scope, body, feature, SHELL_HINT);
    return body;
  } catch (error) {
    throw blame(error, feature, SHELL_HINT);
  }
}
