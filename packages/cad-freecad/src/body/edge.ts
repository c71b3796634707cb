import {
  along,
  type Bounds,
  BrepEdge,
  type CurveData,
  cross,
  distance,
  distanceToSegment,
  GAUSS,
  IDENTITY,
  norm,
  scale,
  subtract,
  type Transform,
  toWorld,
  transformVector,
  unit,
  type Vec3,
} from "@datumkit/cad/engine";
import type { Curve3 } from "../brep/curves.js";
import { rangesOf, samplesOf } from "../brep/extremes.js";
import { after, type Child, type Trace } from "../brep/read.js";
import { partsOf } from "../brep/surfaces.js";

// An edge may have no curve of its own, only its way over a surface.
function curveAlong({ curves: [flat], surface }: Trace): Curve3 {
  const { at, breaks } = flat as Curve3;
  return {
    type: "freeform",
    breaks,
    at(parameter) {
      const [[u, v], rate] = at(parameter);
      const [point, du, dv] = partsOf(surface.at(u, v));
      return [point, along(scale(du, rate[0]), dv, rate[1])];
    },
  };
}

/** An edge of a shape that FreeCAD gave. */
export class EdgeRecord extends BrepEdge {
  readonly curve: CurveData;
  readonly range: [number, number];
  readonly #own: Curve3;
  readonly #place: Transform;
  #bounds?: Bounds;

  constructor({ node, place }: Child) {
    super();
    const holder = node.curve ? node : (node.traces?.[0] as Trace);
    this.#own = node.curve ?? curveAlong(holder as Trace);
    this.#place = after(holder.place, place);
    this.range = holder.range as [number, number];
    const [first, last] = this.range;
    const parameter = (first + last) / 2;
    const [middle, rate] = this.at(parameter);
    const { type, center } = this.#own;
    const tangent = unit(rate);
    this.curve = { type, middle, parameter, range: last - first, tangent };
    if (type === "line") this.curve.direction = tangent;
    if (type !== "circle") return;
    this.curve.center = toWorld(this.#place, center as Vec3);
    this.curve.radius = norm(rate);
    this.curve.direction = unit(cross(subtract(middle, this.curve.center), tangent));
  }

  /** A point and the derivative there. */
  at(parameter: number): [Vec3, Vec3] {
    const found = this.#own.at(parameter);
    if (this.#place === IDENTITY) return found;
    return [toWorld(this.#place, found[0]), transformVector(this.#place, found[1])];
  }

  get ends(): Vec3[] {
    return this.range.map((parameter) => this.at(parameter)[0]);
  }

  get breaks(): number[] {
    return this.#own.breaks(...this.range);
  }

  get #samples(): number[] {
    return this.curve.type === "line" ? this.range : samplesOf(this.breaks, 3, 8);
  }

  get bounds(): Bounds {
    if (!this.#bounds) {
      const ranges = rangesOf((parameter) => this.at(parameter), this.#samples);
      const corner = (end: 0 | 1) => ranges.map((range) => range[end]) as Vec3;
      this.#bounds = { min: corner(0), max: corner(1) };
    }
    return this.#bounds;
  }

  get length(): number {
    return this.#samples.reduce((sum, from, index, all) => {
      const width = (all[index + 1] ?? from) - from;
      return GAUSS.reduce(
        (so, [share, weight]) => so + weight * width * norm(this.at(from + share * width)[1]),
        sum,
      );
    }, 0);
  }

  sample(deflection: number): Vec3[] {
    const points = [this.at(this.range[0])[0]];
    const reach = (low: number, high: number, end: Vec3, depth: number): void => {
      const half = (low + high) / 2;
      const [middle] = this.at(half);
      if (depth > 14 || distanceToSegment(middle, points.at(-1) as Vec3, end) <= deflection) {
        points.push(end);
      } else {
        reach(low, half, middle, depth + 1);
        reach(half, high, end, depth + 1);
      }
    };
    const samples = this.#samples;
    for (const [index, high] of samples.slice(1).entries())
      reach(samples[index] as number, high, this.at(high)[0], 0);
    return points;
  }

  distanceTo(point: Vec3): number {
    const away = (parameter: number) => distance(this.at(parameter)[0], point);
    const samples = samplesOf(this.breaks, 4, 16);
    const gaps = samples.map(away);
    const nearest = gaps.indexOf(gaps.reduce((a, b) => Math.min(a, b)));
    let low = samples[nearest - 1] ?? this.range[0];
    let high = samples[nearest + 1] ?? this.range[1];
    for (let round = 0; round < 40; round++) {
      const third = (high - low) / 3;
      if (away(low + third) < away(high - third)) high -= third;
      else low += third;
    }
    return away(low);
  }
}
