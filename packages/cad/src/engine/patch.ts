import type { Bounds } from "../geometry/bounds.js";
import type { Arc, Line } from "../geometry/curve.js";
import type { Frame } from "../geometry/frame.js";
import type { Vec2 } from "../geometry/vector.js";
import type { Mesh } from "./mesh.js";
import type { Origin } from "./topology.js";

/** A closed chain of curves, in any order. A point is inside loops when an odd number go round it. */
export type Loop = (Line | Arc)[];

/** A flat face. The frame's z points out of the material, and the loops are in its coordinates. */
export interface FlatShape {
  type: "flat";
  frame: Frame;
  loops: Loop[];
}

/**
 * The half section of a turned surface, as [radius, height]. Its parameter is the length along a
 * line from `start`, or the angle round a circle in radians.
 */
export type Meridian = { start: Vec2; direction: Vec2 } | { center: Vec2; radius: number };

/** A meridian's point at a parameter, and its unit tangent. */
export function onMeridian(meridian: Meridian, at: number): { point: Vec2; tangent: Vec2 } {
  if ("start" in meridian) {
    const { start, direction } = meridian;
    return {
      point: [start[0] + at * direction[0], start[1] + at * direction[1]],
      tangent: direction,
    };
  }
  const { center, radius } = meridian;
  const [cosine, sine] = [Math.cos(at), Math.sin(at)];
  return {
    point: [center[0] + radius * cosine, center[1] + radius * sine],
    tangent: [-sine, cosine],
  };
}

/** A face on a cylinder, cone, sphere or torus about the frame's z. */
export interface TurnedShape {
  type: "turned";
  frame: Frame;
  meridian: Meridian;
  /** 1 when the material lies to the left of the meridian as it runs, and -1 when to the right. */
  side: number;
  /** In [angle from the frame's x in radians, the meridian's parameter], seams included. */
  loops: Loop[];
}

/** Any other face. */
export interface FreeformShape {
  type: "freeform";
  /** Its vertices lie on the face. An engine leaves it out, as it is costly and seldom needed. */
  mesh?: Mesh;
  /** How far the mesh may stray from the face, in millimetres. */
  deviation: number;
}

/** The geometry of a face. */
export type PatchShape = FlatShape | TurnedShape | FreeformShape;

/** A face as plain data, from which rays, distances and differences are worked out. */
export interface Patch {
  shape: PatchShape;
  bounds: Bounds;
  body: string;
  /** Which of the part's solids it bounds. */
  solid: number;
  origins: readonly Origin[];
  /** The same for two faces only when they are the same face in the same place. */
  signature: string;
}

/** How far straight pieces of a loop may stray from the curved edge that they stand for. */
export const LOOP_DEFLECTION = 5e-4;
