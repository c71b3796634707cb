import { damagedFault, hollowFileFault, type ShapeOf, stepTextOf } from "@datumkit/cad/engine";
import type { TopoDS_Shape } from "replicad-opencascadejs";
import { gapBetween, vertexAt } from "../kernel/measure.js";
import type { Scope } from "../kernel/scope.js";
import type { Blank } from "./blank.js";

const PATH = "/in.step";

function read(scope: Scope, file: ShapeOf<"step">): TopoDS_Shape {
  const { oc, kernel } = scope;
  const text = stepTextOf(file);
  const reader = scope.keep(new oc.STEPControl_Reader());
  oc.FS.writeFile(PATH, text);
  const status = reader.ReadFile(PATH);
  oc.FS.unlink(PATH);
  if (status !== "IFSelect_RetDone") throw damagedFault(file.name);
  reader.TransferRoots(kernel.progress);
  const shape = scope.keep(reader.OneShape());
  reader.ClearShapes();
  scope.keep(reader.WS()).ClearData(1);
  return shape;
}

/** The solids of a STEP file, in millimetres. Annotations and loose surfaces are left out. */
export function stepFile(scope: Scope, file: ShapeOf<"step">): Blank[] {
  const whole = read(scope, file);
  let solids = whole.IsNull() ? [] : scope.explore(whole, "SOLID");
  if (solids.length === 0) throw hollowFileFault(file.name);
  if (file.near) {
    const point = vertexAt(scope, file.near);
    const gaps = solids.map((solid) => gapBetween(scope, point, solid).distance);
    solids = solids.filter((_, index) => index === gaps.indexOf(Math.min(...gaps)));
  }
  return solids.map((shape) => ({ shape, roles: [] }));
}
