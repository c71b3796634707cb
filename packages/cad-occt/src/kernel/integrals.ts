import { add, cross, norm, scale, sizeOf, subtract, type Vec3 } from "@datumkit/cad/engine";
import type { BRepAdaptor_Surface, TopoDS_Shape } from "replicad-opencascadejs";
import type { Mass } from "./measure.js";
import { type Scope, xyz } from "./scope.js";

// The kernel's own integration misses the knots of swept splines, and has been 40% off on a wavy
// outline; its one reliable method takes seconds and gives no area. So faces are integrated here:
// across the surface span by span, and by Green's theorem round their edges.

/** What a face adds to the figures of its solid, about a point of its own. */
export interface Integrals {
  about: Vec3;
  /** Of 1 and of the offset from `about`, by area. */
  area: number;
  moment: Vec3;
  /** Along each axis, of the outward normal times the offset to the powers 0, 1 and 2. */
  flux: [Vec3, Vec3, Vec3];
}

const SUMS = 13;
const PRECISION = 1e-9;
const DEEPEST = 7;

/** The points and weights of Gauss's rule on 0 to 1, by Newton's method on Legendre's polynomial. */
function gaussRule(order: number): [number, number][] {
  return Array.from({ length: order }, (_, index) => {
    let [x, slope] = [Math.cos((Math.PI * (index + 0.75)) / (order + 0.5)), 0];
    for (let round = 0; round < 8; round++) {
      let [value, before] = [1, 0];
      for (let degree = 1; degree <= order; degree++) {
        [value, before] = [((2 * degree - 1) * x * value - (degree - 1) * before) / degree, value];
      }
      slope = (order * (x * value - before)) / (x * x - 1);
      x -= value / slope;
    }
    return [(1 + x) / 2, 1 / ((1 - x * x) * slope * slope)];
  });
}

const [STRAIGHT, ALONG, CURVED] = [3, 5, 7].map(gaussRule) as [Rule, Rule, Rule];
type Rule = [number, number][];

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

/** Integrates over a face. */
export function integrate(outer: Scope, shape: TopoDS_Shape): Integrals {
  using scope = outer.child();
  const { oc, point, point2, tangent2, firstDerivative: du, secondDerivative: dv } = scope.kernel;
  const face = scope.face(scope.keep(shape.Oriented("TopAbs_FORWARD")));
  const surface = scope.keep(new oc.BRepAdaptor_Surface(face, true));
  const isStraight = STRAIGHT_IN_V.includes(surface.GetType());
  const spans = [
    spansOf(scope, surface, "U", isStraight ? 1 : 3),
    spansOf(scope, surface, "V", isStraight ? 1 : 3),
  ] as const;
  const inner = isStraight || spans[1].length <= spans[0].length ? 1 : 0;
  const [stops, otherStops] = inner ? [spans[1], spans[0]] : spans;
  surface.D0(spans[0][0] as number, spans[1][0] as number, point);
  const about = xyz(point);

  // Adds the integral from the surface's near side up to a place.
  const across = (sums: Float64Array, end: number, other: number, weight: number) => {
    for (let span = 1; span < stops.length; span++) {
      const from = stops[span - 1] as number;
      const width = (span === stops.length - 1 ? end : Math.min(end, stops[span] as number)) - from;
      if (span > 1 ? width <= 0 : Math.abs(width) < 1e-13) return;
      for (const [share, part] of isStraight ? STRAIGHT : CURVED) {
        if (inner) surface.D1(other, from + share * width, point, du, dv);
        else surface.D1(from + share * width, other, point, du, dv);
        const normal = cross(xyz(du), xyz(dv));
        const offset = subtract(xyz(point), about);
        const factor = weight * part * width;
        const area = factor * norm(normal);
        sums[0] = (sums[0] as number) + area;
        for (let axis = 0 as 0 | 1 | 2; axis < 3; axis++) {
          const flux = factor * normal[axis];
          const terms = [area * offset[axis], flux, flux * offset[axis], flux * offset[axis] ** 2];
          for (let term = 0; term < 4; term++)
            sums[1 + 3 * term + axis] =
              (sums[1 + 3 * term + axis] as number) + (terms[term] as number);
        }
      }
    }
  };

  const total = new Float64Array(SUMS);
  const size = norm(sizeOf(scope.bounds(face, "quick")));
  for (const edge of scope.explore(face, "EDGE")) {
    const sense = ({ TopAbs_FORWARD: 1, TopAbs_REVERSED: -1 } as Record<string, number>)[
      edge.Orientation()
    ];
    if (!sense) continue;
    const curve = scope.keep(new oc.BRepAdaptor_Curve2d(scope.edge(edge), face));
    const stretch = (from: number, to: number) => {
      const sums = new Float64Array(SUMS);
      for (const [share, part] of ALONG) {
        curve.D1(from + share * (to - from), point2, tangent2);
        const weight = sense * part * (to - from) * (inner ? -tangent2.X() : tangent2.Y());
        if (weight !== 0)
          across(sums, inner ? point2.Y() : point2.X(), inner ? point2.X() : point2.Y(), weight);
      }
      return sums;
    };
    const refine = (from: number, to: number, whole: Float64Array, depth: number): void => {
      const middle = (from + to) / 2;
      const [first, second] = [stretch(from, middle), stretch(middle, to)];
      const error = (index: number) =>
        Math.abs((first[index] as number) + (second[index] as number) - (whole[index] as number));
      if (
        depth < DEEPEST &&
        error(0) + (error(7) + error(8) + error(9)) / size > PRECISION * size * size
      ) {
        refine(from, middle, first, depth + 1);
        refine(middle, to, second, depth + 1);
        return;
      }
      for (let index = 0; index < SUMS; index++)
        total[index] =
          (total[index] as number) + (first[index] as number) + (second[index] as number);
    };
    const [first, last] = [curve.FirstParameter(), curve.LastParameter()];
    const pieces = Math.max(curve.NbIntervals("GeomAbs_CN"), otherStops.length - 1);
    const at = (piece: number) => first + ((last - first) * piece) / pieces;
    for (let piece = 0; piece < pieces; piece++)
      refine(at(piece), at(piece + 1), stretch(at(piece), at(piece + 1)), 0);
  }
  const outward = shape.Orientation() === "TopAbs_REVERSED" ? -1 : 1;
  const triple = (start: number, factor: number) =>
    scale([...total.subarray(start, start + 3)] as Vec3, factor);
  return {
    about,
    area: total[0] as number,
    moment: triple(1, 1),
    flux: [triple(4, outward), triple(7, outward), triple(10, outward)],
  };
}

/** A face's area and its centre. */
export function areaFrom({ about, area, moment }: Integrals): Mass {
  return { amount: area, center: add(about, scale(moment, 1 / area)) };
}

/** The volume inside some faces and its centre, taken about a point near them. */
export function volumeFrom(faces: readonly Integrals[], origin: Vec3): Mass {
  let amount = 0;
  const moment: Vec3 = [0, 0, 0];
  for (const { about, flux } of faces) {
    for (const axis of [0, 1, 2] as const) {
      const [shift, [plain, linear, square]] = [
        about[axis] - origin[axis],
        flux.map((power) => power[axis]) as Vec3,
      ];
      amount += (linear + shift * plain) / 3;
      moment[axis] += (square + 2 * shift * linear + shift * shift * plain) / 2;
    }
  }
  return { amount, center: add(origin, scale(moment, 1 / amount)) };
}
