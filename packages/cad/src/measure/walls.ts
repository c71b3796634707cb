import type { Boundary, BoundaryFace } from "../boundary/boundary.js";
import { placeNumber } from "../boundary/sheet.js";
import { sizeOf } from "../geometry/bounds.js";
import {
  add,
  along,
  distance,
  dot,
  norm,
  scale,
  type Vec2,
  type Vec3,
} from "../geometry/vector.js";

/** The thinnest place behind a face. */
export interface Wall {
  thickness: number;
  from: Vec3;
  to: Vec3;
  feature?: string;
}

/** Two faces are the sides of a wall when they lean no more than about 53° from parallel. */
const OPPOSED = 0.6;
const PLACES = { flat: 24, turned: 24, freeform: 300 };
const STEPS: Vec2[] = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

const thinner = <Thin extends { thickness: number }>(a: Thin | undefined, b: Thin | undefined) =>
  a && b ? (b.thickness < a.thickness ? b : a) : (a ?? b);

function wallAt(boundary: Boundary, face: BoundaryFace, place: Vec2, reach: number) {
  const spot = place.every((share) => share > 0 && share < 1)
    ? face.sheet.spotAt(...place)
    : undefined;
  if (!spot) return undefined;
  const inward = scale(spot.normal, -1);
  const exit = boundary
    .hits(spot.point, inward, reach)
    .find(
      (hit) =>
        hit.distance > 1e-5 &&
        dot(hit.normal, inward) > 0 &&
        hit.face.patch.solid === face.patch.solid,
    );
  if (!exit || dot(exit.normal, inward) < OPPOSED) return undefined;
  return {
    thickness: exit.distance,
    from: spot.point,
    to: along(spot.point, inward, exit.distance),
    place,
  };
}

// Rays into the face from spots all over it, then a walk downhill from the thinnest few.
function wallBehind(boundary: Boundary, face: BoundaryFace, limit: number): Wall | undefined {
  const reach = 2 * limit + 0.2 * norm(sizeOf(face.bounds));
  const { type } = face.patch.shape;
  const starts = Array.from({ length: PLACES[type] }, (_, number) =>
    wallAt(boundary, face, placeNumber(number), reach),
  )
    .filter((wall) => wall !== undefined)
    .sort((a, b) => a.thickness - b.thickness);
  if (type === "freeform") return starts[0];
  const ends = starts.slice(0, 3).map((start) => {
    let best = start;
    for (let stride = 1 / 16; stride > 1e-4; ) {
      const [across, up] = best.place;
      const tried = STEPS.map(([x, y]) =>
        wallAt(boundary, face, [across + x * stride, up + y * stride], reach),
      );
      const next = tried.reduce(thinner);
      if (next && next.thickness < best.thickness - 1e-7) best = next;
      else stride /= 4;
    }
    return best;
  });
  return ends.reduce<Wall | undefined>(thinner, undefined);
}

// Between two inside corners no face looks at another, so those necks are found from the rims.
function neckAt(boundary: Boundary, face: BoundaryFace, limit: number): Wall | undefined {
  let best: Wall | undefined;
  for (const from of face.sheet.rim().flat()) {
    for (const other of boundary.near(from, limit)) {
      const to = other.patch.solid === face.patch.solid ? other.sheet.nearest(from) : undefined;
      const thickness = to ? distance(from, to) : Infinity;
      if (!to || thickness < 0.02 || thickness >= (best?.thickness ?? limit)) continue;
      const middle = scale(add(from, to), 0.5);
      const room = 0.49 * thickness;
      if ((boundary.nearest(middle, room)?.distance ?? 0) > room && boundary.contains(middle))
        best = { thickness, from, to };
    }
  }
  return best;
}

/** For each face with a wall behind it of about `limit` or less, its thinnest place. Thinnest first. */
export function wallsOf(boundary: Boundary, limit: number, faces = boundary.faces): Wall[] {
  return faces
    .flatMap((face) => {
      const wall = thinner(wallBehind(boundary, face, limit), neckAt(boundary, face, limit));
      return wall
        ? {
            thickness: wall.thickness,
            from: wall.from,
            to: wall.to,
            feature: face.patch.origins[0]?.feature,
          }
        : [];
    })
    .sort((a, b) => a.thickness - b.thickness);
}
