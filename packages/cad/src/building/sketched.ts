import { fault } from "../diagnostic.js";
import type { Axis, Shape, ShapeOf } from "../engine/steps.js";
import { boundsOf, centerOf } from "../geometry/bounds.js";
import { flatten, type Region } from "../geometry/curve.js";
import { type Frame, toLocal, toWorld } from "../geometry/frame.js";
import { across, cross, dot, radians, subtract, unit, type Vec3 } from "../geometry/vector.js";
import { show } from "../wording.js";
import { expectRoomToBend, orderedPath } from "./path.js";

// The kernel makes something of each of these mistakes, and takes it for a sound solid.

/** Shapes that the kernel builds without complaint when they fold over themselves. */
export const canFold = (shape: Shape) =>
  ["loft", "sweep"].includes(shape.kind) || (shape.kind === "extrusion" && shape.draft !== 0);

/** Shapes that may rightly be several solids. */
export const isBrought = ({ kind }: Shape) =>
  ["step", "mesh", "part", "body", "document"].includes(kind);

/** Points along a region's rim, in the world. */
export function rimOf({ outer }: Region, frame: Frame): Vec3[] {
  return outer.flatMap((curve) => flatten(curve, 1e-3)).map((point) => toWorld(frame, point));
}

/** Throws if a draft over that length takes an arc past its apex, or meets a spline. */
export function expectDraftable(region: Region, length: number, draft: number): void {
  const run = Math.abs(length) * Math.tan(radians(draft));
  for (const curve of [region.outer, ...region.holes].flat()) {
    if (curve.type === "spline") {
      throw fault(
        "kernel-failed",
        "Only sides drawn with lines and arcs can take a draft.",
        "Loft between the sketch and a grown or shrunk copy of it instead.",
      );
    }
    if (curve.type !== "arc" || curve.radius >= Math.sign(curve.sweep) * run - 1e-9) continue;
    throw fault(
      "self-crossing",
      `The draft moves each side by ${show(Math.abs(run))}, which is more than a radius of ${show(curve.radius)}.`,
      "Use less draft or length, or a larger radius.",
    );
  }
}

/** The axis of a revolution of a sketch in that plane. Throws if the sketch cannot turn about it. */
export function axisOfRevolution(shape: ShapeOf<"revolution">, frame: Frame): Axis {
  const { at = frame.origin, axis = frame.y } = shape;
  if (Math.abs(dot(axis, frame.z)) > 1e-9 || Math.abs(toLocal(frame, at)[2]) > 1e-6) {
    throw fault(
      "axis-off-plane",
      "The axis does not lie in the sketch's plane.",
      'The axis is in world coordinates: to turn about "z", sketch on "xz".',
    );
  }
  const outward = cross(axis, frame.z);
  const sides = shape.sketch.profile.regions
    .flatMap((one) => rimOf(one, frame))
    .map((point) => dot(subtract(point, at), outward));
  if (sides.some((side) => side > 1e-6) && sides.some((side) => side < -1e-6)) {
    throw fault(
      "crosses-axis",
      "The sketch crosses the axis.",
      "Draw only the half on one side of it.",
    );
  }
  return { at, axis };
}

/** A sweep's path, leading away from its section, and the plane of its end. Throws if it cannot be swept. */
export function routeOf(shape: ShapeOf<"sweep">, frameOf: (frame: Frame | string) => Frame) {
  const frame = frameOf(shape.sketch.frame);
  const given = shape.path.map((chain) => ({ ...chain, frame: frameOf(chain.frame) }));
  const rims = shape.sketch.profile.regions.map((region) => rimOf(region, frame));
  const { chains, points, isLoop } = orderedPath(given, frame, centerOf(boundsOf(rims.flat())));
  for (const rim of rims) expectRoomToBend(points, rim);
  const [beforeEnd, end] = points.slice(-2) as [Vec3, Vec3];
  return { chains, isLoop, last: { origin: end, z: unit(subtract(end, beforeEnd)) } };
}

/** Throws unless a sketch in that plane can be wound without meeting the axis or itself. */
export function expectWindable(
  { sketch, at, axis, pitch, turns }: ShapeOf<"helix">,
  frame: Frame,
): void {
  for (const region of sketch.profile.regions) {
    const rim = rimOf(region, frame).map((point) => subtract(point, at));
    const outward = across(centerOf(boundsOf(rim)), axis);
    if (
      rim.some((point) => dot(point, outward) < 1e-6) ||
      Math.abs(dot(frame.z, axis)) > 1 - 1e-6
    ) {
      throw fault(
        "crosses-axis",
        "The section reaches the axis, or lies square to it.",
        "Draw it beside the axis, in a plane through the axis. Wire must be thinner than its coil.",
      );
    }
    const heights = boundsOf(rim.map((point) => [dot(point, axis), 0, 0]));
    if (Math.abs(turns) > 0.9 && heights.max[0] - heights.min[0] > pitch - 1e-3) {
      throw fault(
        "self-crossing",
        "Each turn runs into the next.",
        "Make the pitch larger than the section.",
      );
    }
  }
}
