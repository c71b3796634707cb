import {
  type Course,
  compose,
  distance,
  dot,
  type FaceProbe,
  type Frame,
  IDENTITY,
  type Interval,
  nineOf,
  subtract,
  type Transform,
  toWorld,
  transformVector,
} from "@datumkit/cad/engine";
import type { Curve3 } from "../brep/curves.js";
import { rangesOf, samplesOf } from "../brep/extremes.js";
import { after, type Child } from "../brep/read.js";
import { partsOf, type Surface3 } from "../brep/surfaces.js";
import type { EdgeRecord } from "./edge.js";

/** A face's use of an edge. One that has collapsed, at a pole or a tip, has no record. */
export type Side = Child & { edge?: EdgeRecord };

/** Whether two transforms are the same but for rounding. */
export function isSamePlace(a: Transform, b: Transform): boolean {
  return (
    a === b || (["origin", "x", "y", "z"] as const).every((key) => distance(a[key], b[key]) < 1e-9)
  );
}

// The kernel need not store an edge's course on a plane.
function courseOnPlane({ origin, x, y }: Frame, edge: EdgeRecord, sense: number): Course {
  return {
    sense,
    range: edge.range,
    isLine: edge.curve.type === "line",
    knots: () => edge.breaks,
    at(parameter) {
      const [point, rate] = edge.at(parameter);
      const offset = subtract(point, origin);
      return [dot(offset, x), dot(offset, y), dot(rate, x), dot(rate, y)];
    },
  };
}

/** An edge's course on a face. Only a broken face lacks one, and the validity check says so. */
export function courseOf(face: Child, { node, place, sense, edge }: Side): Course | undefined {
  const surface = face.node.surface as Surface3;
  const wanted = after(face.node.place, face.place);
  if (surface.frame) return edge && courseOnPlane(compose(surface.frame, wanted), edge, sense);
  const traces = node.traces?.filter((trace) => trace.surface === surface) ?? [];
  const trace = traces.find((one) => isSamePlace(after(one.place, place), wanted)) ?? traces[0];
  if (!trace) return undefined;
  const curve = trace.curves.at(sense * face.sense < 0 ? -1 : 0) as Curve3;
  return {
    sense,
    range: trace.range,
    isLine: curve.type === "line",
    knots: () => curve.breaks(...trace.range),
    at(parameter) {
      const [[u, v], [du, dv]] = curve.at(parameter);
      return [u, v, du, dv];
    },
  };
}

function rangeOfCourses(courses: Course[]): [Interval, Interval] {
  const all = courses.map((course) => {
    const at = (parameter: number): [number[], number[]] => {
      const [u, v, du, dv] = course.at(parameter);
      return [
        [u, v],
        [du, dv],
      ];
    };
    return rangesOf(at, course.isLine ? course.range : samplesOf(course.knots(), 3, 8));
  });
  const along = (way: 0 | 1) =>
    all.reduce<Interval>(
      ([low, high], { [way]: [from, to] = [low, high] }) => [
        Math.min(low, from),
        Math.max(high, to),
      ],
      [Infinity, -Infinity],
    );
  return all.length > 0
    ? [along(0), along(1)]
    : [
        [0, 1],
        [0, 1],
      ];
}

/** A way to read a face. */
export function probeOf(face: Child, wires: Side[][]): FaceProbe {
  const surface = face.node.surface as Surface3;
  const place = after(face.node.place, face.place);
  const courses = wires.map((wire) => wire.flatMap((side) => courseOf(face, side) ?? []));
  const range = rangeOfCourses(courses.flat());
  return {
    kind: surface.kind,
    isReversed: face.sense < 0,
    range,
    evaluate(u, v) {
      if (place === IDENTITY) return surface.at(u, v);
      const [point, du, dv] = partsOf(surface.at(u, v));
      return nineOf(toWorld(place, point), transformVector(place, du), transformVector(place, dv));
    },
    knots: (way) => surface.breaks(way, ...range[way]),
    wires: () => courses,
  };
}
