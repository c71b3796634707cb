import {
  dot,
  type Frame,
  type Origin,
  type Step,
  type Surface,
  type Vec3,
} from "@datumkit/cad/engine";
import type { TopoDS_Shape } from "replicad-opencascadejs";
import type { Body } from "../body/body.js";
import { describeSurface } from "../body/surface.js";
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
export function blankOf(
  scope: Scope,
  shape: TopoDS_Shape,
  roleOf: (surface: Surface) => string | undefined,
): Blank {
  const faces = scope.explore(shape, "FACE");
  return { shape, roles: faces.map((face) => roleOf(describeSurface(scope, scope.face(face)))) };
}

/** Roles for a shape that rises along a direction. */
export function rolesAlong(direction: Vec3) {
  return ({ type, normal }: Surface) => {
    const lean = type === "plane" ? dot(normal, direction) : 0;
    return lean > 1 - 1e-9 ? "top" : lean < 1e-9 - 1 ? "bottom" : "side";
  };
}

/** The role of a face that is square to an axis, named as on a box. */
export function boxRole({ type, normal }: Surface): string | undefined {
  const axis = type === "plane" ? normal.findIndex((part) => Math.abs(part) > 1 - 1e-9) : -1;
  const names = (normal[axis] ?? 0) > 0 ? ["right", "back", "top"] : ["left", "front", "bottom"];
  return names[axis];
}
