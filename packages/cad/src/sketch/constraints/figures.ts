import { pointOn } from "../../geometry/curve.js";
import { degrees, EPSILON, radians, type Vec2 } from "../../geometry/vector.js";
import { arcThrough, endOf, type Segment, startOf } from "../curves/curves.js";
import { bearing, between, cyclic, gap, successive, sweepBetween } from "../curves/plane.js";
import type { Shape } from "../schema.js";
import { arcOf, polygonCorners, rectangleCorners } from "../shapes.js";
import type { Equation, LinePart, Part, PointPart, System } from "./system.js";

/** A shape in the solver. */
export interface Figure {
  /** Its parts by name. The one named "" goes by the shape's id alone. */
  parts: Record<string, Part>;
  /** What keeps it the kind of shape that it is. */
  equations: Equation[];
  /** What keeps it from turning. */
  upright?: Equation;
  /** The fields that put the shape where its parts now are. */
  solved(): Partial<Shape>;
}

function numbered(name: string, parts: (Part | undefined)[]): Record<string, Part> {
  return Object.fromEntries(
    parts.flatMap((part, at) => (part ? [[`${name}${at + 1}`, part]] : [])),
  );
}

function ring(system: System, points: Vec2[]) {
  const corners = points.map((point) => system.point(point));
  const sides = successive(corners, true).map(([from, to]) => system.line(from, to));
  return { corners, sides, parts: { ...numbered("corner", corners), ...numbered("side", sides) } };
}

function pointing(from: PointPart, to: PointPart, angle = 0): Equation {
  return { type: "p2p_angle", p1_id: from.id, p2_id: to.id, angle: radians(angle) };
}

function span(system: System, from: PointPart, to: PointPart): Figure {
  const parts = { "": system.line(from, to), from, to };
  return { parts, equations: [], solved: () => ({ from: from.at, to: to.at }) };
}

function bow(system: System, segment: Segment, from: PointPart, to: PointPart) {
  if (segment.type === "line") {
    return { part: system.line(from, to), equations: [], via: () => between(from.at, to.at) };
  }
  const part = system.circle(segment.center, segment.radius);
  const via = () => {
    const { center, radius } = part;
    const [start, end] = [bearing(center.at, from.at), bearing(center.at, to.at)];
    const sweep = segment.sweep > 0 ? sweepBetween(start, end) : -sweepBetween(end, start);
    return pointOn({ type: "arc", center: center.at, radius, start, sweep }, 0.5);
  };
  return { part, equations: [system.on(from, part), system.on(to, part)], via };
}

function arc(system: System, shape: Shape<"arc">): Figure {
  const segment = arcOf(shape);
  const [from, to] = [system.end(startOf(segment)), system.end(endOf(segment))];
  const { part, equations, via } = bow(system, segment, from, to);
  const unused = { center: undefined, radius: undefined, start: undefined, end: undefined };
  return {
    parts: { "": part, from, to, ...(part.kind === "circle" && { center: part.center }) },
    equations,
    solved: () => ({ ...unused, from: from.at, to: to.at, via: via() }),
  };
}

function rectangle(system: System, shape: Shape<"rectangle">): Figure {
  const { sides, parts } = ring(system, rectangleCorners(shape));
  const [bottom, right, top, left] = sides as [LinePart, LinePart, LinePart, LinePart];
  const center = system.point(between(bottom.from.at, top.from.at));
  const diagonal = system.line(bottom.from, top.from);
  const length = ({ from, to }: LinePart) => gap(from.at, to.at);
  return {
    parts: { ...parts, bottom, right, top, left, center },
    equations: [
      { type: "parallel", l1_id: bottom.id, l2_id: top.id },
      { type: "parallel", l1_id: left.id, l2_id: right.id },
      { type: "perpendicular_ll", l1_id: bottom.id, l2_id: left.id },
      { type: "point_on_perp_bisector_pl", p_id: center.id, l_id: diagonal.id },
      system.on(center, diagonal),
    ],
    upright: pointing(bottom.from, bottom.to, shape.angle),
    solved: () => ({
      at: undefined,
      center: center.at,
      size: [length(bottom), length(left)],
      angle: degrees(bearing(bottom.from.at, bottom.to.at)),
    }),
  };
}

function polygon(system: System, shape: Shape<"polygon">): Figure {
  const { corners, sides, parts } = ring(system, polygonCorners(shape));
  if (shape.points) {
    return { parts, equations: [], solved: () => ({ points: corners.map(({ at }) => at) }) };
  }
  const [first, middle] = [cyclic(corners, 0), shape.at ?? ([0, 0] as Vec2)];
  const circle = system.circle(middle, gap(middle, first.at));
  const { center } = circle;
  return {
    parts: { ...parts, "": circle, center },
    equations: [
      ...corners.map((corner) => system.on(corner, circle)),
      ...successive(sides).map(
        ([a, b]): Equation => ({ type: "equal_length", l1_id: a.id, l2_id: b.id }),
      ),
    ],
    upright: pointing(center, first, shape.angle),
    solved: () => ({
      at: center.at,
      diameter: 2 * circle.radius,
      acrossFlats: undefined,
      angle: degrees(bearing(center.at, first.at)),
    }),
  };
}

function path(system: System, { start, segments, closed }: Shape<"path">): Figure {
  const points = [start, ...segments.map(({ to }) => to)];
  if (gap(start, cyclic(points, -1)) < EPSILON) points.pop();
  const isLoop = closed || points.length === segments.length;
  const corners = points.map((point, index) =>
    !isLoop && index % segments.length === 0 ? system.end(point) : system.point(point),
  );
  const sides = successive(corners, isLoop).map(([from, to], index) => {
    const { via, through } = segments[index] ?? {};
    if (through) return undefined;
    return bow(system, arcThrough(from.at, via ?? between(from.at, to.at), to.at), from, to);
  });
  const lines = sides.map((side) => side?.part);
  return {
    parts: {
      ...numbered("corner", corners),
      ...numbered("side", lines),
      from: cyclic(corners, 0),
      to: cyclic(corners, segments.length),
    },
    equations: sides.flatMap((side) => side?.equations ?? []),
    solved: () => ({
      start: cyclic(corners, 0).at,
      segments: segments.map((segment, index) => ({
        ...segment,
        to: cyclic(corners, index + 1).at,
        via: segment.via && sides[index]?.via(),
      })),
    }),
  };
}

const RIGID: Figure = { parts: {}, equations: [], solved: () => ({}) };

const figures: { [Type in Shape["type"]]: (system: System, shape: Shape<Type>) => Figure } = {
  line: (system, { from, to }) => span(system, system.end(from), system.end(to)),
  slot: (system, { from, to }) => span(system, system.point(from), system.point(to)),
  arc,
  rectangle,
  polygon,
  path,
  circle: (system, { at = [0, 0], diameter }) => {
    const circle = system.circle(at, diameter / 2);
    const solved = () => ({ at: circle.center.at, diameter: 2 * circle.radius });
    return { parts: { "": circle, center: circle.center }, equations: [], solved };
  },
  ellipse: (system, { at = [0, 0] }) => {
    const center = system.point(at);
    return { parts: { center }, equations: [], solved: () => ({ at: center.at }) };
  },
  spline: (system, { points, closed }) => {
    if (closed) return RIGID;
    const [from, to] = [system.end(cyclic(points, 0)), system.end(cyclic(points, -1))];
    const solved = () => ({ points: [from.at, ...points.slice(1, -1), to.at] });
    return { parts: { from, to }, equations: [], solved };
  },
  file: () => RIGID,
};

/** Adds a shape's unknowns to the system. */
export function figureOf(system: System, shape: Shape): Figure {
  return (figures[shape.type] as (system: System, shape: Shape) => Figure)(system, shape);
}
