import type { Edge, Topology } from "../../engine/topology.js";
import { boundsOf, neighboursOf } from "../../geometry/bounds.js";
import { connectedGroups } from "../../geometry/groups.js";
import {
  along,
  degrees,
  distance,
  dot,
  isParallel,
  scale,
  subtract,
  unit,
  type Vec3,
} from "../../geometry/vector.js";
import type { Hole } from "../../measure/holes.js";
import { figure } from "./marks.js";

const SAME = 1e-3;

/** A hole as it is made and called out: a bore with its counterbores and countersinks. */
export interface Drilling {
  /** The centre of its mouth. */
  at: Vec3;
  /** Points into it. */
  axis: Vec3;
  length: number;
  /** The largest. */
  diameter: number;
  /** Whether it is the same from both ends. */
  isPlain: boolean;
  /** Its call-out, one line for each step. */
  words: string[];
}

/** A stretch of a drilling: a bore, or a cone or rounding that widens from the first end. */
interface Stretch {
  body: string;
  ends: [Vec3, Vec3];
  diameter: number;
  hole?: Hole;
  /** Of a cone. */
  angle?: number;
}

const axisOf = ({ ends, hole }: Stretch) => hole?.axis ?? unit(subtract(ends[1], ends[0]));

function flaresOf({ faces, edges }: Topology): (Stretch & { narrowest: number })[] {
  return faces.flatMap(({ body, surface, edges: rim }) => {
    if (surface.type !== "cone" && surface.type !== "torus") return [];
    const circles = rim
      .map((index) => (edges[index] as Edge).curve)
      .flatMap(({ center, radius }) => (center && radius ? { center, radius } : []))
      .sort((a, b) => a.radius - b.radius);
    const [small, large] = [circles[0], circles.at(-1)];
    if (!small || !large || distance(small.center, large.center) < SAME) return [];
    const slope = (large.radius - small.radius) / distance(small.center, large.center);
    return {
      body,
      ends: [small.center, large.center] as [Vec3, Vec3],
      diameter: 2 * large.radius,
      narrowest: 2 * small.radius,
      ...(surface.type === "cone" && { angle: 2 * degrees(Math.atan(slope)) }),
    };
  });
}

function drillingOf(stretches: Stretch[]): Drilling {
  const least = Math.min(...stretches.flatMap(({ hole }) => hole?.diameter ?? []));
  // Grooves part the main bore into several. If one of them is blind, so is the whole.
  const mains = stretches.filter(({ hole, diameter }) => hole && diameter < least + SAME);
  const main =
    mains.find(({ hole }) => !hole?.through) ??
    mains.reduce((a, b) => (dot(subtract(b.ends[0], a.ends[0]), axisOf(a)) < 0 ? b : a));
  const { through, diameter, axis: given } = main.hole as Hole;
  const middle = along(main.ends[0], given, (main.hole as Hole).depth / 2);
  const reach = ({ ends }: Stretch, way: Vec3) =>
    ends.map((end) => dot(subtract(end, middle), way));
  // A through hole is entered from its widest end.
  const widest = stretches.reduce((a, b) => (b.diameter > a.diameter + SAME ? b : a));
  const last = Math.max(...mains.flatMap((bore) => reach(bore, given)));
  const axis =
    through && Math.min(...reach(widest, given)) > last - SAME ? scale(given, -1) : given;
  const all = stretches.flatMap((stretch) => reach(stretch, axis));
  const [mouth, end] = [Math.min(...all), Math.max(...all)];
  const stepWords = (stretch: Stretch) => {
    const depths = reach(stretch, axis);
    const isFar = Math.min(...depths) > 0;
    const depth = isFar ? end - Math.min(...depths) : Math.max(...depths) - mouth;
    const size = `Ø${figure(stretch.diameter)}`;
    const place = isFar ? ", OTHER END" : "";
    const [near, far] = [Math.min(...depths), Math.max(...depths)];
    const isUndercut = stretches.some(
      (other) =>
        other.hole &&
        other.diameter < stretch.diameter - SAME &&
        reach(other, axis).every((at) => (isFar ? at > far - SAME : at < near + SAME)),
    );
    if (stretch.hole && (isUndercut || (isFar && !through)))
      return `GROOVE ${size} FROM ${figure(near - mouth)} TO ${figure(far - mouth)} DEEP`;
    if (isUndercut) return [];
    if (stretch.hole) return `CBORE ${size} × ${figure(depth)} DEEP${place}`;
    return stretch.angle ? `CSK ${size} × ${figure(stretch.angle)}°${place}` : [];
  };
  const depth = Math.max(...mains.flatMap((bore) => reach(bore, axis))) - mouth;
  const steps = stretches.filter((stretch) => !mains.includes(stretch)).flatMap(stepWords);
  return {
    at: along(middle, axis, mouth),
    axis,
    length: end - mouth,
    diameter: widest.diameter,
    isPlain: through && steps.length === 0,
    words: [
      `Ø${figure(diameter)} ${through ? "THRU" : `× ${figure(depth)} DEEP`}`,
      ...[...new Set(steps)].sort(),
    ],
  };
}

/** Joins holes to the counterbores and countersinks at their ends. Depths run from the mouth. */
export function drillingsOf(holes: readonly Hole[], topology: Topology): Drilling[] {
  const bores = holes.map((hole): Stretch & { narrowest?: number } => {
    const { body, at, axis, depth, diameter } = hole;
    return { body, ends: [at, along(at, axis, depth)], diameter, hole };
  });
  const all = [...bores, ...flaresOf(topology)].map((stretch) => ({
    hole: undefined,
    ...stretch,
    bounds: boundsOf(stretch.ends),
  }));
  const near = neighboursOf(all, SAME);
  const touching = (one: (typeof all)[number]) =>
    (near.get(one) ?? []).filter(
      (other) =>
        other.body === one.body &&
        isParallel(axisOf(one), axisOf(other)) &&
        one.ends.some((end) => other.ends.some((otherEnd) => distance(end, otherEnd) < SAME)),
    );
  // A chamfer around a boss shares the axis of its hole, but does not start from the bore.
  const belongs = (one: (typeof all)[number]) =>
    one.hole ||
    touching(one).some(
      (other) => other.hole && Math.abs(other.diameter - (one.narrowest ?? 0)) < SAME,
    );
  return connectedGroups(all.filter(belongs), (one) => touching(one).filter(belongs)).map(
    drillingOf,
  );
}
