import type { ShapeOf } from "../engine/steps.js";
import { type Frame, frameOf } from "../geometry/frame.js";
import { along, cross, scale, type Vec2 } from "../geometry/vector.js";

/** A thread's groove as a coil that overshoots both ends, to be cut to length by a cylinder. */
export function grooveOf(shape: ShapeOf<"thread">) {
  const { at, axis, openRadius, openWidth, rootRadius, pitch, length, leftHanded } = shape;
  const rootWidth = openWidth - 2 * Math.abs(openRadius - rootRadius) * Math.tan(Math.PI / 6);
  const corners: Vec2[] = [
    [rootRadius, -rootWidth / 2],
    [openRadius, -openWidth / 2],
    [openRadius, openWidth / 2],
    [rootRadius, rootWidth / 2],
  ];
  // A screw's groove passes through the frame's x axis at `at`, and a nut's half a pitch on, so
  // that the two fit.
  const { x, y } = frameOf(at, axis);
  const first = openRadius > rootRadius ? -1 : -1.5;
  const hand = leftHanded ? -1 : 1;
  return {
    corners,
    hand,
    turns: length / pitch + 2.3,
    /** Of the cylinder. */
    radius: Math.max(openRadius, rootRadius) + pitch,
    /** The plane of the corners, so many turns on. */
    sectionAt(turn: number): Frame {
      const angle = hand * 2 * Math.PI * turn;
      const outward = along(scale(x, Math.cos(angle)), y, Math.sin(angle));
      const origin = along(at, axis, (first + turn) * pitch);
      return { origin, x: outward, y: axis, z: cross(outward, axis) };
    },
  };
}
