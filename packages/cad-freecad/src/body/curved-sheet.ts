import {
  type Bounds,
  boundsOf,
  distance,
  dot,
  type FaceProbe,
  loopsOf,
  norm,
  Outline,
  placeOf,
  spotOf,
  subtract,
  type Vec2,
  type Vec3,
} from "@datumkit/cad/engine";
import { samplesOf } from "../brep/extremes.js";

interface Spot {
  place: Vec2;
  point: Vec3;
}

/** How many of the best spots a search starts from. */
const STARTS = 3;

/** The inside of any curved face, searched through its parameters. Its rim is left to its edges. */
export class CurvedSheet {
  readonly #outline: Outline;
  #grid?: { spots: Spot[]; steps: Vec2 };

  constructor(private readonly probe: FaceProbe) {
    const { du, dv } = spotOf(probe, ...placeOf(probe));
    this.#outline = new Outline(loopsOf(probe, [norm(du), norm(dv)]));
  }

  #pointAt([u, v]: Vec2): Vec3 {
    return this.probe.evaluate(u, v).slice(0, 3) as Vec3;
  }

  /** The point at shares of its extent, unless that falls outside the face. */
  spotAt(across: number, up: number): { point: Vec3 } | undefined {
    const place = placeOf(this.probe, across, up);
    return this.#outline.contains(...place) ? { point: this.#pointAt(place) } : undefined;
  }

  get #spread() {
    if (this.#grid) return this.#grid;
    const [us, vs] = ([0, 1] as const).map((way) =>
      samplesOf(this.probe.knots(way), 2, 16).filter((_, index) => index % 2 === 1),
    ) as [number[], number[]];
    const spots = us.flatMap((u) =>
      vs.map((v) => ({ place: [u, v] as Vec2, point: this.#pointAt([u, v]) })),
    );
    const steps = this.probe.range.map(
      ([low, high], way) => (high - low) / (way ? vs : us).length,
    ) as Vec2;
    this.#grid = { spots, steps };
    return this.#grid;
  }

  #best(cost: (point: Vec3) => number, spots = this.#spread.spots): Spot[] {
    return spots
      .map((spot) => ({ spot, cost: cost(spot.point) }))
      .sort((a, b) => a.cost - b.cost)
      .slice(0, STARTS)
      .map(({ spot }) => spot);
  }

  // Steps along each parameter while that gains, and halves the steps when none does.
  #descend(start: Spot, cost: (point: Vec3) => number): Vec3 {
    const [wide, tall] = this.#spread.steps;
    let best = start;
    for (let [share, round] = [0.5, 0]; share > 1e-5 && round < 200; round++) {
      const [u, v] = best.place;
      const before = best;
      for (const way of [share, -share]) {
        for (const place of [
          [u + way * wide, v],
          [u, v + way * tall],
        ] as Vec2[]) {
          const point = this.#pointAt(place);
          if (cost(point) < cost(best.point) && this.#outline.contains(...place))
            best = { place, point };
        }
      }
      if (best === before) share /= 2;
    }
    return best.point;
  }

  /** The box round its highest and lowest inner points. */
  get bounds(): Bounds {
    const inside = this.#spread.spots.filter(({ place }) => this.#outline.contains(...place));
    const costs = ([0, 1, 2] as const).flatMap((axis) =>
      [1, -1].map((way) => (point: Vec3) => way * point[axis]),
    );
    return boundsOf(
      costs.flatMap((cost) => this.#best(cost, inside).map((spot) => this.#descend(spot, cost))),
    );
  }

  /** The distance to the nearest foot of a point that lies inside the face, if there is one. */
  distanceTo(target: Vec3): number {
    const feet = this.#best((point) => distance(point, target)).map(({ place }) => {
      for (let round = 0; round < 12; round++) {
        const { point, du, dv } = spotOf(this.probe, ...place);
        const [offset, e, f, g] = [subtract(target, point), dot(du, du), dot(du, dv), dot(dv, dv)];
        const a = dot(offset, du);
        const b = dot(offset, dv);
        const area = e * g - f * f || Infinity;
        const steps = [(a * g - b * f) / area, (b * e - a * f) / area] as const;
        place = this.probe.range.map(([low, high], way) =>
          Math.min(high, Math.max(low, (place[way] as number) + (steps[way] as number))),
        ) as Vec2;
      }
      return place;
    });
    return Math.min(
      ...feet
        .filter((place) => this.#outline.contains(...place))
        .map((place) => distance(this.#pointAt(place), target)),
    );
  }
}
