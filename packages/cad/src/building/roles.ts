import type { OutlinePoint } from "../engine/hole-outline.js";
import type { Axis, ShapeOf } from "../engine/steps.js";
import type { Surface } from "../engine/topology.js";
import type { Frame } from "../geometry/frame.js";
import {
  across,
  distanceToSegment,
  dot,
  norm,
  scale,
  subtract,
  type Vec2,
  type Vec3,
} from "../geometry/vector.js";

/** Gives a face of a shape its role, from its surface. */
export type RoleOf = (surface: Surface) => string | undefined;

/** Roles for a shape that rises along a direction. */
export function rolesAlong(direction: Vec3): RoleOf {
  return ({ type, normal }) => {
    const lean = type === "plane" ? dot(normal, direction) : 0;
    return lean > 1 - 1e-9 ? "top" : lean < 1e-9 - 1 ? "bottom" : "side";
  };
}

/** The role of a face that is square to an axis, named as on a box. */
export const boxRole: RoleOf = ({ type, normal }) => {
  const axis = type === "plane" ? normal.findIndex((part) => Math.abs(part) > 1 - 1e-9) : -1;
  const names = (normal[axis] ?? 0) > 0 ? ["right", "back", "top"] : ["left", "front", "bottom"];
  return names[axis];
};

/** The role of a face of a helix or thread. */
export const coilRole: RoleOf = ({ type }) => (type === "plane" ? "end" : "side");

/** Roles for an extrusion of a sketch in that plane. */
export function extrusionRoles(
  { forward, backward, endRole }: ShapeOf<"extrusion">,
  frame: Frame,
): RoleOf {
  const farEnd = scale(frame.z, forward === 0 ? -1 : 1);
  const isBothWays = forward !== 0 && backward !== 0;
  return rolesAlong(scale(farEnd, endRole === "top" || isBothWays ? 1 : -1));
}

type Plane = Pick<Frame, "origin" | "z">;

/** Roles for a loft or sweep, whose ends are flat faces in these planes. */
export function rolesBetween(first: Plane, last: Plane): RoleOf {
  return ({ type, point, normal }) => {
    const liesIn = ({ origin, z }: Plane) =>
      type === "plane" &&
      Math.abs(dot(normal, z)) > 0.99 &&
      Math.abs(dot(subtract(origin, point), normal)) < 1e-4;
    return liesIn(first) ? "bottom" : liesIn(last) ? "top" : "side";
  };
}

/** The sides of a turned outline, which starts on the axis, level with its first point. */
export function sidesOf(outline: readonly OutlinePoint[]) {
  let from: Vec2 = [0, outline[0]?.height ?? 0];
  return outline.flatMap(({ radius, height, role }) => {
    const side = { type: "line" as const, from, to: [radius, height] as Vec2, role };
    from = side.to;
    return String(side.from) === String(side.to) ? [] : [side];
  });
}

/** A cone's half section. */
export function coneOutline({
  radius,
  topRadius,
  height,
}: Omit<ShapeOf<"cone">, "kind">): OutlinePoint[] {
  return [
    { radius, height: 0, role: "bottom" },
    { radius: topRadius, height, role: "side" },
    { radius: 0, height, role: "top" },
  ];
}

/** Roles for a turned outline: a face lies on the side that leans as it does and passes nearest. */
export function turnedRoles({ at, axis }: Axis, outline: readonly OutlinePoint[]): RoleOf {
  const sides = sidesOf(outline);
  return ({ type, point }) => {
    const offset = subtract(point, at);
    const [radius, height] = [norm(across(offset, axis)), dot(offset, axis)];
    const away = ({ from, to }: (typeof sides)[number]) => {
      if ((from[1] === to[1]) !== (type === "plane")) return Infinity;
      if (type === "plane") return Math.abs(height - from[1]);
      return distanceToSegment([radius, height, 0], [...from, 0], [...to, 0]);
    };
    return sides.reduce((best, side) => (away(side) < away(best) ? side : best)).role;
  };
}
