import { invalid, type ShapeOf } from "@datumkit/cad/engine";
import type { TopoDS_Shape } from "replicad-opencascadejs";
import { gapBetween, vertexAt } from "../kernel/measure.js";
import type { Scope } from "../kernel/scope.js";
import type { Blank } from "./blank.js";

const PATH = "/in.step";

function read(scope: Scope, { bytes, name }: ShapeOf<"step">): TopoDS_Shape {
  const { oc, kernel } = scope;
  // Decoding drops a byte order mark, which the kernel's parser would stumble over.
  const text = new TextDecoder().decode(bytes);
  const again = "Export it again as STEP (AP203, AP214 or AP242), uncompressed.";
  if (!/ISO-10303-21/i.test(text.slice(0, 4096)))
    throw invalid(`${name} is not a STEP file.`, again);
  if (!/END-ISO-10303-21/i.test(text)) throw invalid(`${name} is cut short.`, again);
  const reader = scope.keep(new oc.STEPControl_Reader());
  oc.FS.writeFile(PATH, text);
  const status = reader.ReadFile(PATH);
  oc.FS.unlink(PATH);
  if (status !== "IFSelect_RetDone") throw invalid(`${name} is damaged.`, again);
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
  if (solids.length === 0) {
    throw invalid(
      `${file.name} holds no solid.`,
      "Export solid bodies, not surfaces or wireframe.",
    );
  }
  if (file.near) {
    const point = vertexAt(scope, file.near);
    const gaps = solids.map((solid) => gapBetween(scope, point, solid).distance);
    solids = solids.filter((_, index) => index === gaps.indexOf(Math.min(...gaps)));
  }
  return solids.map((shape) => ({ shape, roles: [] }));
}
