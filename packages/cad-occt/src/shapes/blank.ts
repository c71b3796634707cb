import type { Frame, Origin, RoleOf, Step, Vec3 } from "@datumkit/cad/engine";
import type { TopoDS_Shape } from "replicad-opencascadejs";
import type { Body } from "../body/body.js";
import { surfaceOf } from "../body/probe.js";
import type { Scope } from "../kernel/scope.js";

/** A solid that a feature has made, before it is placed. Lists follow the order of its faces. */
export interface Blank {
  shape: TopoDS_Shape;
  roles: readonly (string | undefined)[];
  /** The features that its faces were already from. */
  inherited?: readonly (readonly Origin[])[];
}

/** What a shape may need from the build around it. */
export interface ShapeContext {
  /** How far from a point, along a direction, the body certainly ends. */
  reach(from: Vec3, direction: Vec3): number;
  frame(frame: Frame | string): Frame;
  body(name: string): Body;
  /** A body of another design, which has been built already. */
  part(steps: readonly Step[], name: string): Body;
}

/** A blank whose faces get their roles from their surfaces. */
export function blankOf(scope: Scope, shape: TopoDS_Shape, roleOf: RoleOf): Blank {
  const faces = scope.explore(shape, "FACE");
  return { shape, roles: faces.map((face) => roleOf(surfaceOf(scope, face))) };
}
