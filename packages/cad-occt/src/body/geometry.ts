import {
  add,
  along,
  cross,
  distance,
  dot,
  type FlatShape,
  type Frame,
  frameOf,
  LOOP_DEFLECTION,
  type Loop,
  type Meridian,
  norm,
  reverseCurve,
  type Surface,
  scale,
  subtract,
  type TurnedShape,
  toLocal,
  unit,
  type Vec2,
  type Vec3,
} from "@datumkit/cad/engine";
import type { TopoDS_Shape } from "replicad-opencascadejs";
import { type Scope, senseOf, xyz } from "../kernel/scope.js";
import type { EdgeRecord } from "./edge.js";
import type { FaceRecord } from "./face.js";

const chords = (points: Vec2[]): Loop =>
  points.slice(1).map((to, index) => ({ type: "line", from: points[index] as Vec2, to }));

const running = (pieces: Loop, sense: number) =>
  sense > 0 ? pieces : sense < 0 ? (pieces.map(reverseCurve) as Loop) : [];

function piecesOf(edge: EdgeRecord, frame: Frame): Loop {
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
export function flatShape(scope: Scope, { shape, surface, uses }: FaceRecord): FlatShape {
  const frame = frameOf(surface.point, surface.normal);
  let taken = 0;
  const loops = scope.explore(shape, "WIRE").map((wire) => {
    const own = uses.slice(taken, taken + scope.explore(wire, "EDGE").length);
    taken += own.length;
    return own.flatMap(({ edge, sense }) => running(piecesOf(edge, frame), sense));
  });
  return { type: "flat", frame, loops };
}

// An edge's course in its face's parameters. `size` is about what a unit of each comes to in mm.
function courseOf(scope: Scope, face: FaceRecord, edge: TopoDS_Shape, size: Vec2): Vec2[] {
  const { oc, point2 } = scope.kernel;
  const curve = scope.keep(new oc.BRepAdaptor_Curve2d(scope.edge(edge), face.shape));
  if (!curve.IsInitialized()) return [];
  const at = (parameter: number): Vec2 => {
    curve.D0(parameter, point2);
    return [point2.X(), point2.Y()];
  };
  const [first, last] = [curve.FirstParameter(), curve.LastParameter()];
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
  if (curve.GetType() === "GeomAbs_Line") points.push(at(last));
  else reach(first, last, at(last), 0);
  return points;
}

/** A turned face as plain data. The bindings hide the figures of cones and tori, so it is read from points. */
export function turnedShape(scope: Scope, face: FaceRecord): TurnedShape {
  const { oc, point, firstDerivative, secondDerivative } = scope.kernel;
  const surface = scope.keep(new oc.BRepAdaptor_Surface(face.shape, true));
  const level = (surface.FirstVParameter() + surface.LastVParameter()) / 2;
  const at = (u: number, v: number) => {
    surface.D0(u, v, point);
    return xyz(point);
  };
  const opposite = at(Math.PI, level);
  surface.D1(0, level, point, firstDerivative, secondDerivative);
  const [start, round, up] = [xyz(point), xyz(firstDerivative), xyz(secondDerivative)];
  const origin = scale(add(start, opposite), 0.5);
  const [x, y] = [unit(subtract(start, origin)), unit(round)];
  const frame = { origin, x, y, z: cross(x, y) };
  const radius = distance(start, origin);
  const tangent: Vec2 = [dot(unit(up), x), dot(unit(up), frame.z)];
  let meridian: Meridian = { start: [radius, 0], direction: tangent };
  let [phase, sense] = [0, 1];
  if (face.surface.type === "sphere" || face.surface.type === "torus") {
    const [ring, , height] = toLocal(frame, scale(add(start, at(0, level + Math.PI)), 0.5));
    meridian = { center: [ring, height], radius: norm(up) };
    phase = Math.atan2(-height, radius - ring);
    sense = Math.sign((radius - ring) * tangent[1] + height * tangent[0]);
  }
  const size: Vec2 = [Math.max(radius, norm(up)), norm(up)];
  const loops = scope.explore(face.shape, "WIRE").map((wire) =>
    scope.explore(wire, "EDGE").flatMap((edge) => {
      const course = courseOf(scope, face, edge, size);
      return running(
        chords(course.map(([u, v]) => [u, phase + sense * (v - level)])),
        senseOf(edge),
      );
    }),
  );
  const side = face.shape.Orientation() === "TopAbs_REVERSED" ? -sense : sense;
  return { type: "turned", frame, meridian, side, loops };
}

/** A cylinder that the kernel holds as a spline, as plain data. */
export function cylinderShape(scope: Scope, face: FaceRecord): TurnedShape {
  const { oc, point } = scope.kernel;
  const { axis, radius, concave, point: middle } = face.surface as Required<Surface>;
  const frame = frameOf(axis.at, axis.direction, subtract(middle, axis.at));
  const surface = scope.keep(new oc.BRepAdaptor_Surface(face.shape, true));
  const range: Vec2 = [
    surface.LastUParameter() - surface.FirstUParameter(),
    surface.LastVParameter() - surface.FirstVParameter(),
  ];
  const center: Vec2 = [
    surface.FirstUParameter() + range[0] / 2,
    surface.FirstVParameter() + range[1] / 2,
  ];
  const extent = Math.max(2 * Math.PI * radius, axis.span[1] - axis.span[0]);
  const placeOf = ([u, v]: Vec2): Vec2 => {
    // A hair towards the middle, so that the two sides of a seam come out a whole turn apart.
    surface.D0(u + 1e-7 * (center[0] - u), v + 1e-7 * (center[1] - v), point);
    const [x, y, height] = toLocal(frame, xyz(point));
    return [Math.atan2(y, x), height];
  };
  const loops = scope.explore(face.shape, "WIRE").map((wire) =>
    scope.explore(wire, "EDGE").flatMap((edge) => {
      const course = courseOf(scope, face, edge, [extent / range[0], extent / range[1]]);
      return running(chords(course.map(placeOf)), senseOf(edge));
    }),
  );
  return {
    type: "turned",
    frame,
    meridian: { start: [radius, 0], direction: [0, 1] },
    side: concave ? -1 : 1,
    loops,
  };
}
