import { invalid } from "../diagnostic.js";
import type { Curve } from "../geometry/curve.js";
import { EPSILON, radians, TURN, type Vec2 } from "../geometry/vector.js";
import { show } from "../wording.js";
import { cutCorners } from "./corners.js";
import { arcBetween, arcThrough, circle, line, type Segment } from "./curves/curves.js";
import { conic, placement, placePoint } from "./curves/placement.js";
import {
  cross2,
  cyclic,
  gap,
  heading,
  leftOf,
  minus,
  moved,
  successive,
  sweepBetween,
  towards,
} from "./curves/plane.js";
import { interpolateSpline } from "./curves/splines.js";
import type { Shape } from "./schema.js";

const ORIGIN: Vec2 = [0, 0];

function expectApart(from: Vec2, to: Vec2): void {
  if (gap(from, to) >= EPSILON) return;
  throw invalid(`A piece starts and ends at ${show(from)}.`, "Remove it, or move one of its ends.");
}

function side(from: Vec2, to: Vec2): Segment {
  expectApart(from, to);
  return line(from, to);
}

function bend(from: Vec2, via: Vec2, to: Vec2): Segment {
  expectApart(from, to);
  if (Math.abs(cross2(towards(from, to), minus(via, from))) > EPSILON) {
    return arcThrough(from, via, to);
  }
  throw invalid(
    `No arc passes through ${show(from)}, ${show(via)} and ${show(to)}, which lie on one line.`,
    'Move "via" off that line, or use a line.',
  );
}

const isOnly = (...others: unknown[]) => others.every((other) => other === undefined);

/** The curve of an arc in any of its three forms. */
export function arcOf({ from, to, via, radius, center, start, end }: Shape<"arc">): Segment {
  if (from && to && via && isOnly(radius, center, start, end)) return bend(from, via, to);
  if (from && to && radius && isOnly(via, center, start, end)) {
    expectApart(from, to);
    const half = gap(from, to) / 2;
    if (half > Math.abs(radius) + EPSILON) {
      throw invalid(
        `A radius of ${show(radius)} cannot reach from ${show(from)} to ${show(to)}.`,
        `Use at least ${show(half)}.`,
      );
    }
    const sine = half / Math.abs(radius);
    return arcBetween(from, to, Math.sign(radius) * 2 * Math.asin(sine > 1 - 1e-14 ? 1 : sine));
  }
  if (radius && radius > 0 && start !== undefined && end !== undefined && isOnly(from, to, via)) {
    if (start === end) throw invalid("The arc starts where it ends.", "Use a circle instead.");
    const sweep = sweepBetween(radians(start), radians(end));
    return { type: "arc", center: center ?? ORIGIN, radius, start: radians(start), sweep };
  }
  throw invalid(
    "These fields do not make an arc.",
    "Give from, to and via; or from, to and radius; or center, a positive radius, start and end.",
  );
}

/** A rectangle's corners, anticlockwise from the lowest. */
export function rectangleCorners({ size, at, center, angle = 0 }: Shape<"rectangle">): Vec2[] {
  if (at && center) throw invalid('A rectangle has both "at" and "center".', "Keep one of them.");
  const place = placement(center ?? at ?? ORIGIN, radians(angle), size);
  const [low, high] = center ? [-0.5, 0.5] : [0, 1];
  const corners: Vec2[] = [
    [low, low],
    [high, low],
    [high, high],
    [low, high],
  ];
  return corners.map((corner) => placePoint(place, corner));
}

/** A polygon's corners, each once. */
export function polygonCorners(polygon: Shape<"polygon">): Vec2[] {
  const { points, sides, at, diameter, acrossFlats, angle } = polygon;
  if (points && isOnly(sides, at, diameter, acrossFlats, angle)) {
    return gap(cyclic(points, 0), cyclic(points, -1)) < EPSILON ? points.slice(0, -1) : points;
  }
  if (points || !sides || !diameter === !acrossFlats) {
    throw invalid(
      "These fields do not make a polygon.",
      "Give points alone; or sides with one of diameter and acrossFlats, and at and angle if needed.",
    );
  }
  const across = diameter ?? (acrossFlats ?? 0) / Math.cos(Math.PI / sides);
  return Array.from({ length: sides }, (_, index) =>
    moved(at ?? ORIGIN, heading(radians(angle ?? 0) + (index * TURN) / sides), across / 2),
  );
}

/** The loop through corners, each rounded by `radius`. */
function outline(corners: readonly Vec2[], radius?: number): Curve[] {
  const sides = successive(corners, true).map(([from, to]) => side(from, to));
  return cutCorners(sides, Array(sides.length).fill({ radius }));
}

function slot({ from, to, width }: Shape<"slot">): Curve[] {
  if (gap(from, to) < EPSILON) return [circle(from, width / 2)];
  const edge = (center: Vec2, sign: number) =>
    moved(center, leftOf(towards(from, to)), (sign * width) / 2);
  return [
    line(edge(from, -1), edge(to, -1)),
    arcBetween(edge(to, -1), edge(to, 1), Math.PI),
    line(edge(to, 1), edge(from, 1)),
    arcBetween(edge(from, 1), edge(from, -1), Math.PI),
  ];
}

function path({ start, segments, closed }: Shape<"path">): Curve[] {
  const curves = segments.map(({ to, via, through }, index): Curve => {
    const from = segments[index - 1]?.to ?? start;
    if (via && through) {
      throw invalid(`The segment to ${show(to)} has both "via" and "through".`, "Keep one.");
    }
    if (through) return interpolateSpline([from, ...through, to]);
    return via ? bend(from, via, to) : side(from, to);
  });
  const last = cyclic(segments, -1);
  const isBack = gap(last.to, start) < EPSILON;
  if (!isBack && closed) curves.push(line(last.to, start));
  if (!isBack && !closed && (last.radius || last.chamfer)) {
    throw invalid(
      `The open path ends at ${show(last.to)}, where there is no corner to cut.`,
      'Remove the last segment\'s radius or chamfer. For an arc, give "via".',
    );
  }
  return cutCorners(curves, segments);
}

/** A shape that is written out in the sketch, as opposed to read from a file. */
export type Drawn = Exclude<Shape, { type: "file" }>;

const builders: { [Type in Drawn["type"]]: (shape: Shape<Type>) => Curve[] } = {
  line: ({ from, to }) => [side(from, to)],
  arc: (arc) => [arcOf(arc)],
  circle: ({ at = ORIGIN, diameter }) => [circle(at, diameter / 2)],
  ellipse: ({ at = ORIGIN, size, angle = 0 }) => [
    conic(placement(at, radians(angle), [size[0] / 2, size[1] / 2])),
  ],
  rectangle: (rectangle) => outline(rectangleCorners(rectangle), rectangle.radius),
  slot,
  polygon: (polygon) => outline(polygonCorners(polygon), polygon.radius),
  path,
  spline: ({ points, closed }) => [interpolateSpline(points, closed)],
};

/** A shape's curves, each starting where the one before it ends. */
export function drawShape(shape: Drawn): Curve[] {
  return (builders[shape.type] as (shape: Drawn) => Curve[])(shape);
}
