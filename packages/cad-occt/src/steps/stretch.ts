import { fault, type Transform } from "@datumkit/cad/engine";
import type { TopoDS_Shape } from "replicad-opencascadejs";
import type { Body } from "../body/body.js";
import type { Lineage } from "../body/lineage.js";
import type { Scope } from "../kernel/scope.js";

export function stretch(
  _scope: Scope,
  _body: Body,
  _transform: Transform,
): { shape: TopoDS_Shape; history: Lineage["history"] } {
  throw fault("unsupported", "This engine cannot scale unevenly.", "Use one factor.");
}
