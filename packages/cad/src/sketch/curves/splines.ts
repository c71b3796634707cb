import { invalid } from "../../diagnostic.js";
import type { Spline } from "../../geometry/curve.js";
import { EPSILON, scale, type Vec2, type Vec3 } from "../../geometry/vector.js";
import { show } from "../../wording.js";
import { cyclic, gap, minus, moved, successive } from "./plane.js";

/** One polynomial piece of a spline, as weighted Bézier poles, and its range of knots. */
export interface Span {
  poles: Vec3[];
  low: number;
  high: number;
}

const mix = (a: Vec3, b: Vec3, share: number): Vec3 => [
  a[0] * (1 - share) + b[0] * share,
  a[1] * (1 - share) + b[1] * share,
  a[2] * (1 - share) + b[2] * share,
];

/** The point that a weighted pole stands for. */
export const unweighted = ([x, y, weight]: Vec3): Vec2 => [x / weight, y / weight];

// The polar form of one span. At consecutive knots it gives the poles for any other knot vector.
function blossom({ degree, poles, knots, weights }: Spline, span: number, at: number[]): Vec3 {
  const first = span - degree;
  const row = poles

    .slice(first, span + 1)
    .map(([x, y], index) => scale([x, y, 1], weights?.[first + index] ?? 1));
  for (let level = 0; level < degree; level++) {
    for (let index = 0; index < degree - level; index++) {
      const low = cyclic(knots, first + index + level + 1);
      const share = ((at[level] as number) - low) / (cyclic(knots, span + index + 1) - low);
      row[index] = mix(row[index] as Vec3, row[index + 1] as Vec3, share);
    }
  }
  return cyclic(row, 0);
}

function cutIntoSpans(spline: Spline): Span[] {
  const { degree, knots } = spline;
  return successive(knots.slice(degree, spline.poles.length + 1)).flatMap(([low, high], index) => {
    if (high <= low) return [];
    const at = new Array<number>(degree).fill(low);
    const poles = [];
    for (let highs = 0; highs <= degree; highs++)
      poles.push(blossom(spline, degree + index, at.fill(high, 0, highs)));

    return [{ poles, low, high }];
  });
}

const knownSpans = new WeakMap<Spline, readonly Span[]>();

/** A spline's polynomial pieces, in order. */
export function spansOf(spline: Spline): readonly Span[] {
  const spans = knownSpans.get(spline) ?? cutIntoSpans(spline);
  knownSpans.set(spline, spans);
  return spans;
}

/** The point at a share of a span, and its rate of change with that share. */
export function motionOn({ poles }: Span, share: number): { point: Vec2; velocity: Vec2 } {
  const row = poles.slice();
  for (let count = row.length - 1; count > 1; count--) {
    for (let index = 0; index < count; index++) {
      row[index] = mix(row[index] as Vec3, row[index + 1] as Vec3, share);
    }
  }
  const [a, b] = row as [Vec3, Vec3];
  const weighted = mix(a, b, share);
  const rate = ((poles.length - 1) * a[2] * b[2]) / weighted[2] ** 2;
  return {
    point: unweighted(weighted),
    velocity: moved([0, 0], minus(unweighted(b), unweighted(a)), rate),
  };
}

/** The unit tangent at a share of a span, also where repeated poles bring it to a halt. */
export function directionOn(span: Span, share: number): Vec2 {
  let { velocity } = motionOn(span, share);
  if (Math.hypot(...velocity) < 1e-9) {
    velocity = motionOn(span, share + (share < 0.5 ? 1e-5 : -1e-5)).velocity;
  }
  return moved([0, 0], velocity, 1 / (Math.hypot(...velocity) || 1));
}

/** The same curve from knots that need not repeat at its ends, as periodic splines have them. */
export function clamped(spline: Spline): Spline {
  const { degree } = spline;
  const low = cyclic(spline.knots, degree);
  const high = cyclic(spline.knots, spline.poles.length);
  if (spline.knots[0] === low && spline.knots.at(-1) === high) return spline;
  const firstSpan = spline.knots.lastIndexOf(low);
  const inner = spline.knots.filter((knot) => knot > low && knot < high);
  const knots = [...Array(degree + 1).fill(low), ...inner, ...Array(degree + 1).fill(high)];
  const weighted = knots.slice(degree + 1).map((_, index) => {
    let span = Math.max(index, degree);
    while (knots[span] === knots[span + 1]) span++;
    return blossom(spline, span - degree + firstSpan, knots.slice(index + 1, index + degree + 1));
  });
  const weights = spline.weights && { weights: weighted.map((pole) => pole[2]) };
  return { type: "spline", degree, knots, poles: weighted.map(unweighted), ...weights };
}

/** The Bézier curve with these poles. */
export function bezier(poles: Vec2[]): Spline {
  const knots = [...poles.map(() => 0), ...poles.map(() => 1)];
  return { type: "spline", degree: poles.length - 1, poles, knots };
}

/**
 * The cubic through the points, with continuous curvature and knots spaced by chord length. An open
 * one ends in parabolas, or straightens out. A closed one may repeat its first point at the end, or not.
 */
export function interpolateSpline(
  written: readonly Vec2[],
  closed = false,
  ends: "curved" | "straight" = "curved",
): Spline {
  const repeatsFirst = closed && gap(cyclic(written, 0), cyclic(written, -1)) < EPSILON;
  const points = repeatsFirst ? written.slice(0, -1) : written;
  if (points.length < (closed ? 3 : 2)) {
    throw invalid("A spline needs two different points, and a closed one three.", "Add points.");
  }
  const chords = successive(points, closed).map(([from, to]) => {
    const length = gap(from, to);
    if (length < EPSILON) {
      throw invalid(`The spline repeats the point ${show(from)}.`, "Remove one of the two.");
    }
    return { from, to, length, slope: moved([0, 0], minus(to, from), 1 / length) };
  });
  // Second derivatives. Each pass at least halves their error, so this reaches full precision.
  const bends = points.map((): Vec2 => [0, 0]);
  for (let pass = 0, isSettled = false; pass < 60 && !isSettled; pass++) {
    isSettled = true;

    for (let index = closed ? 0 : 1; index < chords.length; index++) {
      const [before, after] = [cyclic(chords, index - 1), cyclic(chords, index)];
      let sum = moved([0, 0], minus(after.slope, before.slope), 6);
      sum = moved(sum, cyclic(bends, index - 1), -before.length);
      sum = moved(sum, cyclic(bends, index + 1), -after.length);
      const bend = moved([0, 0], sum, 0.5 / (before.length + after.length));
      isSettled &&= gap(bend, cyclic(bends, index)) === 0;
      bends[index] = bend;
    }
    if (closed || ends === "straight") continue;
    bends[0] = cyclic(bends, 1);
    bends[bends.length - 1] = cyclic(bends, -2);
  }
  const knots = [0, 0, 0, 0];
  const poles = [cyclic(points, 0)];
  chords.forEach(({ from, to, length, slope }, index) => {
    const [bend, nextBend] = [cyclic(bends, index), cyclic(bends, index + 1)];
    const before = index === 0 ? 0 : cyclic(chords, index - 1).length;
    const rate = moved(slope, moved(nextBend, bend, 2), -length / 6);
    poles.push(moved(moved(from, rate, (length - before) / 3), bend, (-before * length) / 6));
    const knot = cyclic(knots, -1) + length;
    knots.push(knot);
    if (index < chords.length - 1) return;
    poles.push(moved(to, moved(slope, moved(bend, nextBend, 2), length / 6), -length / 3), to);
    knots.push(knot, knot, knot);
  });
  return { type: "spline", degree: 3, poles, knots };
}
