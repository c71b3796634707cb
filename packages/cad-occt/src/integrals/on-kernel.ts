import { norm, sizeOf, type Vec3 } from "@datumkit/cad/engine";
import type {
  BRepAdaptor_Curve2d,
  BRepAdaptor_Surface,
  TopoDS_Shape,
} from "replicad-opencascadejs";
import { type Scope, senseOf } from "../kernel/scope.js";
import {
  addSample,
  CURVED,
  FINE,
  type Integrals,
  integralsFrom,
  type Nine,
  ROUGH,
  type Rule,
  SUMS,
  type Sums,
} from "./sums.js";

// The kernel's own integration misses the knots of swept splines, and has been 40% off on a wavy
// outline; its one reliable method takes seconds and gives no area. So faces are integrated here:
// across the surface span by span, and by Green's theorem round their edges.

const PRECISION = 2e-8;
const DEEPEST = 7;

/** The kinds of surface whose second parameter runs along straight lines. */
export const STRAIGHT_IN_V = [
  "GeomAbs_Plane",
  "GeomAbs_Cylinder",
  "GeomAbs_Cone",
  "GeomAbs_SurfaceOfExtrusion",
];

/** The ends of the smooth spans of a surface, in one of its parameters. */
function spansOf(
  scope: Scope,
  surface: BRepAdaptor_Surface,
  way: "U" | "V",
  least: number,
): number[] {
  const count = surface[`Nb${way}Intervals`]("GeomAbs_CN");
  const list = scope.keep(new scope.oc.NCollection_Array1_double(1, count + 1));
  surface[`${way}Intervals`](list, "GeomAbs_CN");
  const parts = Math.ceil(least / count);
  const end = (index: number) => list.Value(1 + Math.min(count, index));
  return Array.from({ length: count * parts + 1 }, (_, index) => {
    const span = Math.floor(index / parts);
    return end(span) + ((end(span + 1) - end(span)) * (index % parts)) / parts;
  });
}

/** The ends of the stretches of an edge's course that are smooth: its own knots, or a line's crossings of the surface's. */
function breaksOf(
  scope: Scope,
  curve: BRepAdaptor_Curve2d,
  axis: 0 | 1,
  stops: readonly number[],
): number[] {
  const { oc, point2, tangent2 } = scope.kernel;
  const [first, last] = [curve.FirstParameter(), curve.LastParameter()];
  if (curve.GetType() !== "GeomAbs_Line") {
    const count = curve.NbIntervals("GeomAbs_CN");
    const list = scope.keep(new oc.NCollection_Array1_double(1, count + 1));
    curve.Intervals(list, "GeomAbs_CN");
    return Array.from({ length: count + 1 }, (_, index) => list.Value(index + 1));
  }
  curve.D1(first, point2, tangent2);
  const [start, pace] = axis === 0 ? [point2.X(), tangent2.X()] : [point2.Y(), tangent2.Y()];
  const crossings = stops
    .map((stop) => first + (stop - start) / pace)
    .filter((at) => at > first + 1e-9 && at < last - 1e-9);
  return [first, ...crossings.sort((a, b) => a - b), last];
}

/** Gives a surface's point and its two derivatives, as nine numbers that hold until the next call. */
type Evaluator = (u: number, v: number) => Nine;

// A call into the kernel costs far more than the sums, so straight lines are followed without it.
function evaluatorOf({ kernel }: Scope, surface: BRepAdaptor_Surface): Evaluator {
  const { point, firstDerivative: du, secondDerivative: dv } = kernel;
  const exact: Evaluator = (u, v) => {
    surface.D1(u, v, point, du, dv);
    return [point.X(), point.Y(), point.Z(), du.X(), du.Y(), du.Z(), dv.X(), dv.Y(), dv.Z()];
  };
  const type = surface.GetType();
  if (!STRAIGHT_IN_V.includes(type) || type === "GeomAbs_Cone") return exact;
  const isPlane = type === "GeomAbs_Plane";
  let [known, at] = [exact(0, 0), 0];
  return (u, v) => {
    if (u !== at && !isPlane) [known, at] = [exact(u, 0), u];
    const [x, y, z, ux, uy, uz, vx, vy, vz] = known;
    const along = u - at;
    return [
      x + along * ux + v * vx,
      y + along * uy + v * vy,
      z + along * uz + v * vz,
      ux,
      uy,
      uz,
      vx,
      vy,
      vz,
    ];
  };
}

/** Integrates over a face. */
export function integrate(outer: Scope, shape: TopoDS_Shape): Integrals {
  using scope = outer.child();
  const { oc, point2, tangent2 } = scope.kernel;
  const face = scope.face(scope.keep(shape.Oriented("TopAbs_FORWARD")));
  const surface = scope.keep(new oc.BRepAdaptor_Surface(face, true));
  const isStraight = STRAIGHT_IN_V.includes(surface.GetType());
  const least = isStraight ? 1 : surface.GetType() === "GeomAbs_BSplineSurface" ? 2 : 3;
  const spans = [spansOf(scope, surface, "U", least), spansOf(scope, surface, "V", least)] as const;
  const isAcrossV = isStraight || spans[1].length <= spans[0].length;
  const [stops, otherStops] = isAcrossV ? [spans[1], spans[0]] : spans;
  const evaluate = evaluatorOf(scope, surface);
  const about = evaluate(spans[0][0] as number, spans[1][0] as number).slice(0, 3) as Vec3;

  // Adds the integral from the surface's near side up to a place.
  const across = (sums: Sums, end: number, other: number, weight: number) => {
    for (let span = 1; span < stops.length; span++) {
      const from = stops[span - 1] as number;
      const width = (span === stops.length - 1 ? end : Math.min(end, stops[span] as number)) - from;
      if (span > 1 ? width <= 0 : Math.abs(width) < 1e-13) return;
      for (const [share, part] of isStraight ? ROUGH : CURVED) {
        const at = from + share * width;
        addSample(
          sums,
          isAcrossV ? evaluate(other, at) : evaluate(at, other),
          about,
          weight * part * width,
        );
      }
    }
  };

  const total: Sums = new Float64Array(SUMS);
  const size = norm(sizeOf(scope.bounds(face, "quick")));
  for (const edge of scope.explore(face, "EDGE")) {
    const sense = senseOf(edge);
    if (sense === 0) continue;
    const curve = scope.keep(new oc.BRepAdaptor_Curve2d(scope.edge(edge), face));
    // Only a broken face lacks one, and the validity check says so.
    if (!curve.IsInitialized()) continue;
    const stretch = (from: number, to: number, rule: Rule) => {
      const sums: Sums = new Float64Array(SUMS);
      for (const [share, part] of rule) {
        curve.D1(from + share * (to - from), point2, tangent2);
        const weight = sense * part * (to - from) * (isAcrossV ? -tangent2.X() : tangent2.Y());
        if (Math.abs(weight) < 1e-14) continue;
        if (isAcrossV) across(sums, point2.Y(), point2.X(), weight);
        else across(sums, point2.X(), point2.Y(), weight);
      }
      return sums;
    };
    // The finer rule is kept once the rougher agrees with it, so its own error is far smaller.
    const refine = (from: number, to: number, depth: number): void => {
      const [rough, fine] = [stretch(from, to, ROUGH), stretch(from, to, FINE)];
      const error = (index: number) => Math.abs((fine[index] as number) - (rough[index] as number));
      if (
        depth < DEEPEST &&
        error(0) + (error(7) + error(8) + error(9)) / size > PRECISION * size * size
      ) {
        refine(from, (from + to) / 2, depth + 1);
        refine((from + to) / 2, to, depth + 1);
      } else {
        for (const [index, sum] of fine.entries()) total[index] = (total[index] as number) + sum;
      }
    };
    const breaks = breaksOf(scope, curve, isAcrossV ? 0 : 1, otherStops);
    for (const [index, to] of breaks.slice(1).entries()) refine(breaks[index] as number, to, 0);
  }
  return integralsFrom(total, about, senseOf(shape) || 1);
}
