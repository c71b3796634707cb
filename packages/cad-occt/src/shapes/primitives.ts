import {
  type Axis,
  boxRole,
  type Curve,
  coneOutline,
  cross,
  frameOf,
  type OutlinePoint,
  type ShapeOf,
  sidesOf,
  turnedRoles,
  type Vec2,
} from "@datumkit/cad/engine";
import type { Scope } from "../kernel/scope.js";
import { type Blank, blankOf } from "./blank.js";
import { faceOf } from "./wires.js";

export function box(scope: Scope, { at, size }: ShapeOf<"box">): Blank[] {
  const shape = scope.made(new scope.oc.BRepPrimAPI_MakeBox(scope.point(at), ...size));
  return [blankOf(scope, shape, boxRole)];
}

export function sphere(scope: Scope, { at, radius }: ShapeOf<"sphere">): Blank[] {
  const shape = scope.made(new scope.oc.BRepPrimAPI_MakeSphere(scope.point(at), radius));
  return [{ shape, roles: ["side"] }];
}

export function torus(scope: Scope, { at, axis, radius, tubeRadius }: ShapeOf<"torus">): Blank[] {
  const axes = scope.axes(frameOf(at, axis));
  const shape = scope.made(new scope.oc.BRepPrimAPI_MakeTorus(axes, radius, tubeRadius));
  return [{ shape, roles: ["side"] }];
}

/** Turns an outline about an axis. The outline starts on the axis, level with its first point. */
export function turned(scope: Scope, line: Axis, outline: readonly OutlinePoint[]): Blank {
  const { at, axis } = line;
  const sides = sidesOf(outline);
  const closing = { from: sides.at(-1)?.to as Vec2, to: sides[0]?.from as Vec2 };
  const outer: Curve[] = [...sides, { type: "line", ...closing }];
  const { x } = frameOf(at, axis);
  const section = faceOf(
    scope,
    { outer, holes: [] },
    { origin: at, x, y: axis, z: cross(x, axis) },
  );
  const shape = scope.made(new scope.oc.BRepPrimAPI_MakeRevol(section, scope.axis(line), false));
  return blankOf(scope, shape, turnedRoles(line, outline));
}

export function cone(scope: Scope, shape: Omit<ShapeOf<"cone">, "kind">): Blank[] {
  return [turned(scope, shape, coneOutline(shape))];
}
