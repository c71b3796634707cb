import {
  add,
  along,
  type BodyRay,
  type BodyReport,
  type Bounds,
  boundsOf,
  centerOf,
  connectedGroups,
  cross,
  dot,
  grown,
  IDENTITY,
  norm,
  type Raytracer,
  rotation,
  scale,
  sizeOf,
  subtract,
  unit,
  type Vec3,
} from "@datumkit/cad/engine";
import type { WorkOptions } from "@datumkit/core";
import type { Stretch, Trace } from "./nirt.js";

/** A body, and a box that certainly holds it. */
export interface Boxed {
  name: string;
  bounds: Bounds;
}

/** Each figure is estimated this many times over, from grids that are turned differently. */
const TRIALS = 8;
/** Student's t for so many trials, at 99.95%. */
const SPREAD = 6.1;
/** Rays for all bodies together, and the most and least across one grid. */
const RAYS = { all: 60_000, most: 24, least: 3 };

interface Grid {
  direction: Vec3;
  /** The area that each ray stands for. */
  cell: number;
  rays: BodyRay[];
}

// The grids are laid over a cube that is then stretched to the box, so a thin part wastes no rays.
function gridsOf({ name: body, bounds }: Boxed, trial: number, across: number): Grid[] {
  const size = sizeOf(bounds);
  const toBox = (vector: Vec3) => vector.map((part, axis) => part * (size[axis] as number)) as Vec3;
  const share = (prime: number) => ((trial + 1) * Math.sqrt(prime)) % 1;
  const { x, y, z } = rotation(
    IDENTITY.origin,
    unit([share(2), share(3), share(5)]),
    40 + 80 * share(7),
  );
  const middle = centerOf(bounds);
  return (
    [
      [x, y, z],
      [y, z, x],
      [z, x, y],
    ] as const
  ).map(([way, ...sides]) => {
    const [first, second] = sides.map((side) =>
      scale(toBox(side), side.reduce((sum, part) => sum + Math.abs(part), 0) / across),
    ) as [Vec3, Vec3];
    const direction = unit(toBox(way));
    const rays = Array.from({ length: across * across }, (_, index) => {
      const column = (index % across) + share(11) - across / 2;
      const row = Math.floor(index / across) + share(13) - across / 2;
      return { body, direction, origin: along(along(middle, first, column), second, row) };
    });
    return { direction, rays, cell: Math.abs(dot(cross(first, second), direction)) };
  });
}

// The cells that hold material, in groups that touch. A gap narrower than a cell goes unseen.
function piecesOf(stretches: readonly [Vec3, Vec3][], bounds: Bounds, cells: number): number {
  const size = sizeOf(bounds);
  const side = cells + 3;
  const inCells = (point: Vec3) =>
    subtract(point, bounds.min).map(
      (part, axis) => 1 + (cells * part) / (size[axis] as number),
    ) as Vec3;
  const filled = new Set<number>();
  for (const ends of stretches) {
    const [from, to] = ends.map(inCells) as [Vec3, Vec3];
    const run = subtract(to, from);
    const steps = Math.min(2 * side, Math.ceil(norm(run)) || 1);
    for (let step = 0; step <= steps; step++)
      filled.add(
        along(from, run, step / steps).reduce((key, part) => key * side + Math.floor(part), 0),
      );
  }
  const near = [-1, 0, 1];
  const offsets = near.flatMap((a) =>
    near.flatMap((b) => near.map((c) => (a * side + b) * side + c)),
  );
  return connectedGroups(filled, (key) =>
    offsets.map((offset) => key + offset).filter((other) => filled.has(other)),
  ).length;
}

function reportOf(
  { name, bounds }: Boxed,
  trials: Grid[][],
  answerOf: (ray: BodyRay) => Stretch[],
): BodyReport {
  const stretches: [Vec3, Vec3][] = [];
  let moment: Vec3 = [0, 0, 0];
  const estimates = trials.map((grids) => {
    const sums = { volume: 0, area: 0 };
    for (const { direction, cell, rays } of grids) {
      for (const ray of rays) {
        for (const { span, normals } of answerOf(ray)) {
          const ends = span.map((distance) => along(ray.origin, direction, distance)) as [
            Vec3,
            Vec3,
          ];
          const volume = ((span[1] - span[0]) * cell) / grids.length;
          stretches.push(ends);
          sums.volume += volume;
          moment = along(moment, add(...ends), volume / 2);
          // The three grids share each bit of surface, by how squarely they meet it.
          for (const normal of normals) {
            const all = grids.reduce((sum, grid) => sum + dot(normal, grid.direction) ** 2, 0);
            sums.area += (cell * Math.abs(dot(normal, direction))) / all || 0;
          }
        }
      }
    }
    return sums;
  });
  const figureOf = (key: "volume" | "area") => {
    const mean = estimates.reduce((sum, one) => sum + one[key], 0) / TRIALS;
    const squares = estimates.reduce((sum, one) => sum + (one[key] - mean) ** 2, 0);
    return { mean, error: (SPREAD * Math.sqrt(squares / (TRIALS - 1) / TRIALS)) / mean || 0 };
  };
  const [volume, area] = [figureOf("volume"), figureOf("area")];
  const isEmpty = stretches.length === 0;
  const bbox = isEmpty ? boundsOf([centerOf(bounds)]) : boundsOf(stretches.flat());
  const solids = piecesOf(
    stretches,
    bounds,
    Math.round(Math.sqrt(trials[0]?.[0]?.rays.length ?? 1)),
  );
  const measurements = {
    volume: volume.mean,
    area: area.mean,
    bbox,
    solids,
    valid: !isEmpty,
    uncertainty: Math.max(volume.error, area.error),
    // The true box lies between the points that were hit and the box that holds it.
    bboxUncertainty: Math.max(
      0,
      ...subtract(bbox.min, bounds.min),
      ...subtract(bounds.max, bbox.max),
    ),
  };
  const center = isEmpty ? bbox.min : scale(moment, 1 / (TRIALS * volume.mean));
  return { name, measurements, center, assumedSolids: Math.max(1, solids) };
}

/** Samples each body with so many rays across each grid, in runs of a bounded size. */
async function sampleWith(
  trace: Trace,
  bodies: readonly (Boxed & { across: number })[],
  work: WorkOptions,
): Promise<BodyReport[]> {
  const reports: BodyReport[] = [];
  while (reports.length < bodies.length) {
    work.onProgress?.({
      message: "Sampling with rays",
      done: reports.length,
      total: bodies.length,
    });
    const planned = [];
    for (let count = 0, at = reports.length; count < RAYS.all && at < bodies.length; at++) {
      const { name, bounds, across } = bodies[at] as (typeof bodies)[number];
      const body = { name, bounds: grown(bounds, 1e-6) };
      // No two bodies get the same grids, so their errors are independent.
      planned.push({
        body,
        trials: Array.from({ length: TRIALS }, (_, trial) =>
          gridsOf(body, TRIALS * at + trial, across),
        ),
      });
      count += 3 * TRIALS * across ** 2;
    }
    const rays = planned.flatMap(({ trials }) => trials.flat().flatMap((grid) => grid.rays));
    const found = await trace(rays, { ...work, normals: true });
    const answers = new Map(rays.map((ray, index) => [ray, found[index] ?? []]));
    for (const { body, trials } of planned)
      reports.push(reportOf(body, trials, (ray) => answers.get(ray) ?? []));
  }
  return reports;
}

/** Measures bodies by rays alone. The uncertainty comes from how far independent estimates differ. */
export async function sample(
  trace: Trace,
  bodies: readonly Boxed[],
  work: WorkOptions = {},
): Promise<BodyReport[]> {
  // The large ones decide the whole, and so get most of the rays.
  const weightOf = ({ bounds }: Boxed) => dot(sizeOf(bounds), sizeOf(bounds));
  const whole = bodies.reduce((sum, body) => sum + weightOf(body), 0);
  const planned = bodies.map((body) => {
    const wanted = Math.floor(Math.sqrt((RAYS.all * weightOf(body)) / whole / (3 * TRIALS)));
    return { ...body, across: Math.max(RAYS.least, Math.min(RAYS.most, wanted)) };
  });
  const first = await sampleWith(trace, planned, work);
  // A few rays may miss a thin body altogether.
  const missed = planned.filter(
    ({ across }, at) => across < RAYS.most && !first[at]?.measurements.valid,
  );
  const again = await sampleWith(
    trace,
    missed.map((body) => ({ ...body, across: RAYS.most })),
    work,
  );
  return [...new Map([...first, ...again].map((report) => [report.name, report])).values()];
}

/** A database whose bodies can be traced. */
export interface Traced {
  trace: Trace;
  bodies(): Boxed[] | Promise<Boxed[]>;
}

/** BRL-CAD's raytracer as the shared checks know it. `open` is called for each question. */
export function raytracerOf(
  open: (work: WorkOptions) => Traced | Promise<Traced>,
  faceted?: ReadonlyMap<string, number>,
): Raytracer {
  return {
    name: "BRL-CAD",
    faceted,
    async material(rays, work = {}) {
      const found = await (await open(work)).trace(rays, work);
      return found.map((stretches) => stretches.map(({ span }) => span));
    },
    async sample(work = {}) {
      const { trace, bodies } = await open(work);
      return sample(trace, await bodies(), work);
    },
  };
}
