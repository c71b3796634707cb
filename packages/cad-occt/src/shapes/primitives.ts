import {
  type Axis,
  across,
  type Curve,
  cross,
  distanceToSegment,
  dot,
  frameOf,
  norm,
  type OutlinePoint,
  type ShapeOf,
  subtract,
  type Vec2,
} from "@datumkit/cad/engine";
import type { Scope } from "../kernel/scope.js";
import { type Blank, blankOf, boxRole } from "./blank.js";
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
  const start: Vec2 = [0, outline[0]?.height ?? 0];
  let from = start;
  const sides = outline.flatMap(({ radius, height, role }) => {
    const side = { type: "line" as const, from, to: [radius, height] as Vec2, role };
    from = side.to;
    return String(side.from) === String(side.to) ? [] : [side];
  });
  const outer: Curve[] = [...sides, { type: "line", from, to: start }];
  const { x } = frameOf(at, axis);
  const section = faceOf(
    scope,
    { outer, holes: [] },
    { origin: at, x, y: axis, z: cross(x, axis) },
  );
  const shape = scope.made(new scope.oc.BRepPrimAPI_MakeRevol(section, scope.axis(line), false));

  // A face lies on the side of the outline that leans as it does and passes nearest to it.
  return blankOf(scope, shape, ({ type, point }) => {
    const offset = subtract(point, at);
    const [radius, height] = [norm(across(offset, axis)), dot(offset, axis)];
    const away = ({ from, to }: (typeof sides)[number]) => {
      if ((from[1] === to[1]) !== (type === "plane")) return Infinity;
      if (type === "plane") return Math.abs(height - from[1]);
      return distanceToSegment([radius, height, 0], [...from, 0], [...to, 0]);
    };
    return sides.reduce((best, side) => (away(side) < away(best) ? side : best)).role;
  });
}

export function cone(scope: Scope, shape: Omit<ShapeOf<"cone">, "kind">): Blank[] {
  const { radius, topRadius, height } = shape;
  const outline = [
    { radius, height: 0, role: "bottom" },
    { radius: topRadius, height, role: "side" },
    { radius: 0, height, role: "top" },
  ];
  return [turned(scope, shape, outline)];
}
