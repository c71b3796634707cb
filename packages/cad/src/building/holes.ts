import type { BrepBody } from "../brep/body.js";
import type { BrepFace } from "../brep/face.js";
import type { Fault } from "../diagnostic.js";
import { headOf, MOUTH, widthOf } from "../engine/hole-outline.js";
import type { HoleShape } from "../engine/steps.js";
import type { Origin } from "../engine/topology.js";
import { type Bounds, boundsOf, overlaps, reachOf } from "../geometry/bounds.js";
import { across, along, dot, isParallel, norm, subtract, type Vec3 } from "../geometry/vector.js";
import { show } from "../wording.js";
import { faultOf, type Use } from "./faults.js";

/** One hole in its place. */
export interface PlacedHole extends Use {
  hole: HoleShape;
  /** How deep its cutter goes: its depth, or past the end of the body. */
  length: number;
}

/** Stretches of a hole that are further apart than this are in different walls. */
export const AIR = 1e-3;

/** A hole, as it meets a body of those bounds. */
export function placeHole(hole: HoleShape, origin: Origin, body: Bounds): PlacedHole {
  const { at, axis, end, tip = 0 } = hole;
  const length =
    typeof end === "number" ? end : Math.max(reachOf(body, at, axis), headOf(hole) + 1);
  const flare = axis.map((part) => widthOf(hole) * Math.sqrt(Math.max(0, 1 - part * part))) as Vec3;
  const ends = [at, along(at, axis, length + tip)];
  const bounds = boundsOf(
    ends.flatMap((point) => [along(point, flare, -1), along(point, flare, 1)]),
  );
  return { hole, origin, length, bounds };
}

/** Whether two holes whose boxes overlap may touch. */
export function mayTouch({ hole: a }: PlacedHole, { hole: b }: PlacedHole): boolean {
  if (!isParallel(a.axis, b.axis, 1e-10)) return true;
  return norm(across(subtract(a.at, b.at), a.axis)) < widthOf(a) + widthOf(b) + 1e-3;
}

/** The radius that finds a hole's walls: a hair thinner, so that a cross bore of its size is air. */
export const probeRadiusOf = ({ radius }: HoleShape) => 0.999 * radius;

/**
 * On a slanted or hollow face, half of a hole's start lies under the surface. A drill would come
 * from further out, so the cutter does too, by this length.
 */
export function leadInOf(body: BrepBody, hole: HoleShape): number {
  const spot = { min: hole.at, max: hole.at };
  const leads = body.faces
    .filter((face) => overlaps(face.roughBounds, spot, AIR) && face.distanceTo(hole.at) < AIR)
    .map(({ surface: { type, normal } }) => {
      if (type !== "plane") return 1;
      const cosine = -dot(normal, hole.axis);
      return cosine > 0.1 && cosine < 1 - 1e-12 ? Math.sqrt(1 - cosine ** 2) / cosine + 0.01 : 0;
    });
  return widthOf(hole) * Math.max(0, ...leads);
}

/** Whether any of the faces has that role. */
export const hasRole = (faces: readonly BrepFace[], role: string) =>
  faces.some(({ origins }) => origins.some((origin) => origin.role === role));

/** Throws if the faces that a hole has left show a skin over it, or a head that is not as drawn. */
export function expectAsDrawn(placed: PlacedHole, traces: readonly BrepFace[]): void {
  const { hole } = placed;
  if (hasRole(traces, MOUTH)) {
    throw faultOf(
      placed,
      "buried-hole",
      `starts under the surface at ${show(hole.at)}, which would leave a skin over it`,
      'Move "at" back along the axis to the surface or beyond. Cut a cylinder for a hidden cavity.',
    );
  }
  const head = hole.counterbore ? "counterbore" : hole.countersink && "countersink";
  if (head && !(hasRole(traces, head) && hasRole(traces, "side"))) {
    throw faultOf(
      placed,
      "no-effect",
      hasRole(traces, head)
        ? `has a ${head} that goes right through`
        : `has a ${head} that cuts nothing`,
      `Start it on the surface, and keep the ${head} shallower than the material.`,
    );
  }
}

/** The fault of a through hole that meets more than one wall. */
export function secondWallFault(placed: PlacedHole): Fault {
  return faultOf(
    placed,
    "second-wall",
    "would go on through a second wall",
    'Say which you mean: "through": "first" stops after one wall, and "through": "all" crosses them all.',
  );
}
