import { type Meridian, onMeridian, type TurnedShape } from "../engine/patch.js";
import { pointOn } from "../geometry/curve.js";
import { toLocal, toWorld } from "../geometry/frame.js";
import { quadraticRoots, rootsBetween } from "../geometry/roots.js";
import { transformVector } from "../geometry/transform.js";
import { along, dot, TURN, type Vec2, type Vec3 } from "../geometry/vector.js";
import { Outline } from "./outline.js";
import { type Hit, type Sheet, type Spot, sharesOfTurn } from "./sheet.js";

// Where a line meets the whole surface, or its mirror image across the axis. The origin is the
// line's nearest point to the frame's, which keeps the coefficients small.
function rootsOf(meridian: Meridian, [x, y, z]: Vec3, [dx, dy, dz]: Vec3): number[] {
  const [a, b, c] = [dx * dx + dy * dy, 2 * (x * dx + y * dy), x * x + y * y];
  if ("start" in meridian) {
    const slope = meridian.direction[0] / meridian.direction[1];
    const [radius, growth] = [meridian.start[0] + (z - meridian.start[1]) * slope, dz * slope];
    return quadraticRoots(a - growth * growth, b - 2 * radius * growth, c - radius * radius);
  }
  const [ring, height] = [meridian.center[0], z - meridian.center[1]];
  const [p, q] = [b + 2 * height * dz, c + height * height + ring * ring - meridian.radius ** 2];
  if (Math.abs(ring) < 1e-7) return quadraticRoots(1, p, q);
  const k = 4 * ring * ring;
  const reach = Math.abs(ring) + Math.abs(meridian.center[1]) + 2 * meridian.radius;
  return rootsBetween(
    [1, 2 * p, p * p + 2 * q - k * a, 2 * p * q - k * b, q * q - k * c],
    -reach,
    reach,
  );
}

const nearTo = (angle: number, middle: number) =>
  angle - TURN * Math.round((angle - middle) / TURN);

/** A face on a cylinder, cone, sphere or torus. */
export class TurnedSheet implements Sheet {
  readonly #outline: Outline;

  constructor(private readonly shape: TurnedShape) {
    this.#outline = new Outline(shape.loops);
  }

  #spot([angle, at]: Vec2): Spot {
    const { frame, meridian, side } = this.shape;
    const { point, tangent } = onMeridian(meridian, at);
    const [cosine, sine] = [Math.cos(angle), Math.sin(angle)];
    const outward = side * tangent[1];
    return {
      point: toWorld(frame, [point[0] * cosine, point[0] * sine, point[1]]),
      normal: transformVector(frame, [outward * cosine, outward * sine, -side * tangent[0]]),
    };
  }

  /** The surface's parameters nearest to a point of the frame, and how far off it that point is. */
  #place([x, y, z]: Vec3): { place: Vec2; away: number } {
    const { meridian } = this.shape;
    const { min, max } = this.#outline.bounds;
    const radius = Math.sqrt(x * x + y * y);
    const at =
      "start" in meridian
        ? (radius - meridian.start[0]) * meridian.direction[0] +
          (z - meridian.start[1]) * meridian.direction[1]
        : nearTo(
            Math.atan2(z - meridian.center[1], radius - meridian.center[0]),
            (min[1] + max[1]) / 2,
          );
    const { point } = onMeridian(meridian, at);
    const away = Math.abs(point[0] - radius) + Math.abs(point[1] - z);
    return { place: [nearTo(Math.atan2(y, x), (min[0] + max[0]) / 2), at], away };
  }

  // A seam that winds, as a thread's crest does, takes a face round more than one turn.
  #turnsOf([angle, at]: Vec2, margin: number): Vec2[] {
    const { min, max } = this.#outline.bounds;
    const places: Vec2[] = [[angle, at]];
    for (let more = angle + TURN; more <= max[0] + margin; more += TURN) places.push([more, at]);
    for (let less = angle - TURN; less >= min[0] - margin; less -= TURN) places.push([less, at]);
    return places;
  }

  #holds(place: Vec2): boolean {
    return this.#turnsOf(place, 0).some(([angle, at]) => this.#outline.contains(angle, at));
  }

  hits(origin: Vec3, direction: Vec3): Hit[] {
    const { frame, meridian } = this.shape;
    const heading: Vec3 = [
      dot(direction, frame.x),
      dot(direction, frame.y),
      dot(direction, frame.z),
    ];
    const local = toLocal(frame, origin);
    const lead = -dot(local, heading);
    const start = along(local, heading, lead);
    const hits: Hit[] = [];
    for (const root of rootsOf(meridian, start, heading)) {
      const { place, away } = this.#place(along(start, heading, root));
      if (away < 1e-5 && this.#holds(place))
        hits.push({ distance: lead + root, normal: this.#spot(place).normal });
    }
    return hits;
  }

  nearest(point: Vec3): Vec3 {
    const { frame, meridian } = this.shape;
    const { place } = this.#place(toLocal(frame, point));
    if (this.#holds(place)) return this.#spot(place).point;
    const radius = Math.abs(onMeridian(meridian, place[1]).point[0]);
    const stretch: Vec2 = [Math.max(radius, 1e-3), "start" in meridian ? 1 : meridian.radius];
    const feet = this.#turnsOf(place, Math.PI).map(
      (turn) => this.#spot(this.#outline.nearestOnRim(turn, stretch)).point,
    );
    const away = (foot: Vec3) => Math.hypot(...along(foot, point, -1));
    return feet.reduce((best, foot) => (away(foot) < away(best) ? foot : best));
  }

  spotAt(across: number, up: number): Spot | undefined {
    const { min, max } = this.#outline.bounds;
    const place: Vec2 = [min[0] + across * (max[0] - min[0]), min[1] + up * (max[1] - min[1])];
    return this.#outline.contains(...place) ? this.#spot(place) : undefined;
  }

  rim(): Vec3[][] {
    return this.shape.loops.flat().map((piece) => {
      const [from, to] = [pointOn(piece, 0), pointOn(piece, 1)];
      const bend = "start" in this.shape.meridian ? 0 : to[1] - from[1];
      return sharesOfTurn(Math.hypot(to[0] - from[0], bend)).map(
        (share) => this.#spot(pointOn(piece, share)).point,
      );
    });
  }
}
