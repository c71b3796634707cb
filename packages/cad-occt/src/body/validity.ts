import { isClosedShell, wiresToCheck } from "@datumkit/cad/engine";
import type { TopoDS_Shape } from "replicad-opencascadejs";
import type { Scope } from "../kernel/scope.js";
import type { FaceRecord } from "./face.js";

/** The kernel's own verdict on a shape. */
export function kernelAccepts({ kernel }: Scope, shape: TopoDS_Shape): boolean {
  kernel.analyzer.Init(shape, true);
  const isValid = kernel.analyzer.IsValid();
  kernel.analyzer.Init(kernel.speck, true);
  return isValid;
}

function isValidFace(outerScope: Scope, face: FaceRecord): boolean {
  using scope = outerScope.child();
  const batches = wiresToCheck(face);
  if (!batches) return kernelAccepts(scope, face.shape);
  const wires = scope.explore(face.shape, "WIRE");
  const wireAt = (index: number) => wires[index] as TopoDS_Shape;
  return batches.every((batch) =>
    kernelAccepts(scope, scope.refill(face.shape, batch.map(wireAt))),
  );
}

/** Whether a solid is closed and well formed, as the kernel's check of the whole would say. */
export function isValidSolid(
  scope: Scope,
  { shape, faces }: { shape: TopoDS_Shape; faces: readonly FaceRecord[] },
): boolean {
  const isClosed = scope.explore(shape, "SHELL").length === 1 ? isClosedShell(faces) : undefined;
  if (isClosed === undefined) return kernelAccepts(scope, shape);
  return (
    isClosed &&
    faces.every((face) => {
      face.isChecked ||= isValidFace(scope, face);
      return face.isChecked;
    })
  );
}
