import {
  add,
  type Bounds,
  compose,
  type Interval,
  sizeOf,
  translation,
  type Vec3,
} from "@datumkit/cad/engine";
import type { WorkOptions } from "@datumkit/core";
import type { Document } from "../database/binary.js";
import type { Placement } from "../database/graph.js";
import type { Workshop } from "../programs/workshop.js";
import { boxesOf } from "./boxes.js";
import { tracer } from "./nirt.js";
import { probeOfPlaced } from "./probe.js";

/** An endless line. Its direction is a unit vector. */
export interface Line {
  origin: Vec3;
  direction: Vec3;
}

/** X, Y or Z. */
export type Axis = 0 | 1 | 2;
/** The three of them. */
export const AXES: readonly Axis[] = [0, 1, 2];

/** Lines along an axis through a box, so many each way. None lies in a face at a round number. */
export function linesThrough(bounds: Bounds, axis: Axis, across: number): Line[] {
  const size = sizeOf(bounds);
  const direction = AXES.map((other) => Number(other === axis)) as Vec3;
  return Array.from({ length: across * across }, (_, index) => {
    const cells = [(index % across) + 0.5137, Math.floor(index / across) + 0.4781];
    const shares = cells.toSpliced(axis, 0, 0);
    const origin = AXES.map((at) => bounds.min[at] + ((shares[at] as number) * size[at]) / across);
    return { origin: origin as Vec3, direction };
  });
}

/** The placements of one database, which can be bounded and traced wherever they are put. */
export class Scene {
  readonly #boxes = new Map<Placement, Bounds | undefined>();

  constructor(
    private readonly workshop: Workshop,
    readonly document: Document,
    readonly work: WorkOptions,
  ) {}

  /** Those that are neither empty nor endless, each in a box that ignores subtraction. */
  async boxed(parts: readonly Placement[]): Promise<{ part: Placement; bounds: Bounds }[]> {
    const unknown = parts.filter((part) => !this.#boxes.has(part));
    if (unknown.length > 0) {
      const bodies = new Map(unknown.map((part, index) => [String(index), part]));
      const boxes = await boxesOf(this.workshop, this.document, bodies, this.work);
      const found = new Map(boxes.map(({ name, bounds }) => [name, bounds]));
      for (const [name, part] of bodies) this.#boxes.set(part, found.get(name));
    }
    return parts.flatMap((part) => {
      const bounds = this.#boxes.get(part);
      return bounds ? { part, bounds } : [];
    });
  }

  /** A placement as it would be after a move. The database stays as it is. */
  shifted(part: Placement, by: Vec3): Placement {
    const moved = { ...part, transform: compose(part.transform, translation(by)) };
    const box = this.#boxes.get(part);
    if (box) this.#boxes.set(moved, { min: add(box.min, by), max: add(box.max, by) });
    return moved;
  }

  /** The stretches of each line that lie in its part, all traced in one run. */
  async material(shots: readonly (Line & { part: Placement })[]): Promise<Interval[][]> {
    const parts = [...new Set(shots.map(({ part }) => part))];
    const bodies = new Map(parts.map((part, index) => [part, String(index)]));
    const named = [...bodies].map(([part, body]) => [body, part] as const);
    const trace = tracer(this.workshop, probeOfPlaced(this.document, named));
    const rays = shots.map(({ part, ...line }) => ({ ...line, body: bodies.get(part) as string }));
    return (await trace(rays, this.work)).map((found) => found.map(({ span }) => span));
  }
}
