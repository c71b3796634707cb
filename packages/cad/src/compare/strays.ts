import type { Boundary, BoundaryFace } from "../boundary/boundary.js";
import { spotsOn } from "../boundary/sheet.js";
import { type Bounds, boundsOf, neighboursOf } from "../geometry/bounds.js";
import { toWorld } from "../geometry/frame.js";
import { connectedGroups } from "../geometry/groups.js";
import type { Transform } from "../geometry/transform.js";
import type { Vec3 } from "../geometry/vector.js";

/** A piece of a face that is off the other solid's surface. */
export interface Stray {
  face: BoundaryFace;
  /** Around the piece. */
  extent: Bounds;
  /** Around the piece, and the nearest points of the other surface. */
  bounds: Bounds;
  /** Its point that is furthest off, and how far. */
  at: Vec3;
  distance: number;
}

/** What counts as off the surface. */
export interface StrayOptions {
  tolerance: number;
  /** Moves the faces first. */
  transform?: Transform;
  /** Whether what lies in a box need not be looked at. */
  isExcused?(bounds: Bounds): boolean;
}

/** Places that are tried inside a face, besides those on its rim. */
const SPOTS = { flat: 12, turned: 8, freeform: 40 };

function straysOfFace(
  face: BoundaryFace,
  other: Boundary,
  { tolerance, transform, isExcused }: StrayOptions,
): Stray[] {
  const offOf = (given: Vec3, slack = 0) => {
    const at = transform ? toWorld(transform, given) : given;
    const { foot = at, distance = Infinity } = other.nearest(at, tolerance + slack) ?? {};
    return distance > tolerance + slack ? [{ at, foot, distance }] : [];
  };
  const strayOf = (points: ReturnType<typeof offOf>, more: Vec3[] = []): Stray[] => {
    if (points.length === 0) return [];
    const { at, distance } = points.reduce((worst, next) =>
      next.distance > worst.distance ? next : worst,
    );
    const own = [...more, ...points.map(({ at }) => at)];
    return [
      {
        face,
        at,
        distance,
        extent: boundsOf(own),
        bounds: boundsOf([...own, ...points.map(({ foot }) => foot)]),
      },
    ];
  };
  const spots = spotsOn(face.sheet, SPOTS[face.patch.shape.type]);
  const inner = spots.flatMap(({ point }) =>
    isExcused?.(boundsOf([point])) ? [] : offOf(point, face.deviation),
  );
  const stretches = face.sheet.rim().filter((points) => !isExcused?.(boundsOf(points)));
  const rim = stretches.map((points) => points.flatMap((point) => offOf(point)));
  if (inner.length > spots.length / 2 && !transform) {
    return strayOf([...inner, ...rim.flat()], [face.bounds.min, face.bounds.max]);
  }
  return [
    ...inner.flatMap((point) => strayOf([point])),
    ...rim.flatMap((points) => strayOf(points)),
  ];
}

/** The pieces of some faces that are further than the tolerance from another surface. */
export function straysOf(
  faces: readonly BoundaryFace[],
  other: Boundary,
  options: StrayOptions,
): Stray[] {
  return faces.flatMap((face) => straysOfFace(face, other, options));
}

/** Sorts things into the groups whose boxes touch. */
export function touchingGroups<Item extends { bounds: Bounds }>(
  items: readonly Item[],
  margin: number,
): Item[][] {
  const near = neighboursOf(items, margin);
  return connectedGroups(items, (item) => near.get(item) ?? []);
}
