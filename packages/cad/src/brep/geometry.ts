import {
  type FlatShape,
  LOOP_DEFLECTION,
  type Loop,
  type Meridian,
  type TurnedShape,
} from "../engine/patch.js";
import type { Surface } from "../engine/topology.js";
import { type Frame, frameOf, toLocal } from "../geometry/frame.js";
import {
  add,
  along,
  cross,
  distance,
  dot,
  norm,
  scale,
  subtract,
  unit,
  type Vec2,
  type Vec3,
} from "../geometry/vector.js";
import { reverseCurve } from "../sketch/curves/curves.js";
import type { BrepEdge } from "./edge.js";
import type { EdgeUse } from "./face.js";
import { type Course, type FaceProbe, placeOf, spotOf } from "./probe.js";

const chords = (points: Vec2[]): Loop =>
  points.slice(1).map((to, index) => ({ type: "line", from: points[index] as Vec2, to }));

const running = (pieces: Loop, sense: number) =>
  sense > 0 ? pieces : sense < 0 ? (pieces.map(reverseCurve) as Loop) : [];

/** An edge that lies in a plane, as lines and arcs in its coordinates. */
export function piecesOf(edge: BrepEdge, frame: Frame): Loop {
  const flat = (point: Vec3) => toLocal(frame, point).slice(0, 2) as Vec2;
  const { type, middle, tangent, range, center, radius, direction } = edge.curve;
  if (type === "line")
    return chords([-0.5, 0.5].map((share) => flat(along(middle, tangent, share * range))));
  if (!center || !radius || !direction) return chords(edge.sample(LOOP_DEFLECTION).map(flat));
  const [at, [x, y]] = [flat(center), flat(middle)];
  const sweep = range * Math.sign(dot(direction, frame.z));
  return [
    { type: "arc", center: at, radius, start: Math.atan2(y - at[1], x - at[0]) - sweep / 2, sweep },
  ];
}

/** A flat face as plain data. Its loops all run the same way round its material. */
export function flatShape(
  surface: Surface,
  uses: readonly EdgeUse[],
  wireSizes: number[],
): FlatShape {
  const frame = frameOf(surface.point, surface.normal);
  let taken = 0;
  const loops = wireSizes.map((size) => {
    const own = uses.slice(taken, taken + size);
    taken += own.length;
    return own.flatMap(({ edge, sense }) => running(piecesOf(edge, frame), sense));
  });
  return { type: "flat", frame, loops };
}

// `size` is about what a unit of each parameter comes to in mm.
function pointsOf(course: Course, size: Vec2): Vec2[] {
  const at = (parameter: number) => course.at(parameter).slice(0, 2) as Vec2;
  const [first, last] = course.range;
  const points = [at(first)];
  const reach = (low: number, high: number, end: Vec2, depth: number): void => {
    const [start, half] = [points.at(-1) as Vec2, (low + high) / 2];
    const middle = at(half);
    const [runU, runV] = [(end[0] - start[0]) * size[0], (end[1] - start[1]) * size[1]];
    const stray = (middle[0] - start[0]) * size[0] * runV - (middle[1] - start[1]) * size[1] * runU;
    if (depth > 14 || (depth > 2 && Math.abs(stray) <= LOOP_DEFLECTION * Math.hypot(runU, runV))) {
      points.push(end);
    } else {
      reach(low, half, middle, depth + 1);
      reach(half, high, end, depth + 1);
    }
  };
  if (course.isLine) points.push(at(last));
  else reach(first, last, at(last), 0);
  return points;
}

/** A face's wires as chords, through a map of its parameters. */
export function loopsOf(probe: FaceProbe, size: Vec2, map = (place: Vec2) => place): Loop[] {
  const loopOf = (course: Course) => running(chords(pointsOf(course, size).map(map)), course.sense);
  return probe.wires().map((wire) => wire.flatMap(loopOf));
}

/** A turned face as plain data, read from points of it. */
export function turnedShape(probe: FaceProbe): TurnedShape {
  const [, level] = placeOf(probe);
  const at = (u: number, v: number) => probe.evaluate(u, v).slice(0, 3) as Vec3;
  const opposite = at(Math.PI, level);
  const { point: start, du: round, dv: up } = spotOf(probe, 0, level);
  const origin = scale(add(start, opposite), 0.5);
  const [x, y] = [unit(subtract(start, origin)), unit(round)];
  const frame = { origin, x, y, z: cross(x, y) };
  const radius = distance(start, origin);
  const tangent: Vec2 = [dot(unit(up), x), dot(unit(up), frame.z)];
  let meridian: Meridian = { start: [radius, 0], direction: tangent };
  let [phase, sense] = [0, 1];
  if (probe.kind === "sphere" || probe.kind === "torus") {
    const [ring, , height] = toLocal(frame, scale(add(start, at(0, level + Math.PI)), 0.5));
    meridian = { center: [ring, height], radius: norm(up) };
    phase = Math.atan2(-height, radius - ring);
    sense = Math.sign((radius - ring) * tangent[1] + height * tangent[0]);
  }
  const size: Vec2 = [Math.max(radius, norm(up)), norm(up)];
  const loops = loopsOf(probe, size, ([u, v]) => [u, phase + sense * (v - level)]);
  const side = probe.isReversed ? -sense : sense;
  return { type: "turned", frame, meridian, side, loops };
}

/** A cylinder that the kernel holds as a spline, as plain data. */
export function cylinderShape(probe: FaceProbe, surface: Surface): TurnedShape {
  const { axis, radius, concave, point: middle } = surface as Required<Surface>;
  const frame = frameOf(axis.at, axis.direction, subtract(middle, axis.at));
  const center = placeOf(probe);
  const extent = Math.max(2 * Math.PI * radius, axis.span[1] - axis.span[0]);
  const size = probe.range.map(([low, high]) => extent / (high - low)) as Vec2;
  const [, , , ...rates] = probe.evaluate(...center);
  const [uTurn, vTurn] = [0, 3].map(
    (first) => norm(cross(rates.slice(first, first + 3) as Vec3, axis.direction)) / radius,
  ) as Vec2;
  const loops = loopsOf(probe, size, ([u, v]) => {
    const steps = 1 + Math.ceil(uTurn * Math.abs(u - center[0]) + vTurn * Math.abs(v - center[1]));
    // The angle is followed out from the middle a radian at a time, since a thread's root goes round many times.
    let [angle, height] = [0, 0];
    for (let step = 1; step <= steps; step++) {
      // A hair short, so that the two sides of a seam come out a whole turn apart.
      const back = Math.max(1e-7, 1 - step / steps);
      const point = probe.evaluate(u + back * (center[0] - u), v + back * (center[1] - v));
      const [x, y, z] = toLocal(frame, point.slice(0, 3) as Vec3);
      const turn = Math.atan2(y, x) - angle;
      [angle, height] = [angle + Math.atan2(Math.sin(turn), Math.cos(turn)), z];
    }
    return [angle, height];
  });
  return {
    type: "turned",
    frame,
    meridian: { start: [radius, 0], direction: [0, 1] },
    side: concave ? -1 : 1,
    loops,
  };
}
