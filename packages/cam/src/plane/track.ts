import type { Vec2 } from "@datumkit/cad/engine";
import { sweepOf } from "../gcode/move.js";
import { fitArcs, type Segment } from "./arc-fit.js";
import { cornersOfLoop, type Loop } from "./region.js";
import { nearestShare, span } from "./segments.js";

/** The length along a segment. */
export function runOf({ from, to, arc }: Segment): number {
  return arc ? Math.abs(arc.sweep) * span(arc.center, from) : span(from, to);
}

function pointOn({ from, to, arc }: Segment, share: number): Vec2 {
  if (!arc) return [from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1])];
  const [x, y] = [from[0] - arc.center[0], from[1] - arc.center[1]];
  const [cosine, sine] = [Math.cos(share * arc.sweep), Math.sin(share * arc.sweep)];
  return [arc.center[0] + x * cosine - y * sine, arc.center[1] + x * sine + y * cosine];
}

/** A closed path of lines and arcs. A place on it is a length from its start, and may lie laps on. */
export class Track {
  readonly length: number;
  /** The place where each segment starts, and then the length. */
  readonly #starts = [0];

  constructor(readonly segments: readonly Segment[]) {
    for (const segment of segments)
      this.#starts.push((this.#starts.at(-1) as number) + runOf(segment));
    this.length = this.#starts.at(-1) as number;
  }

  /** Along a loop, with arcs fitted. */
  static along(loop: Loop, isReversed: boolean): Track {
    const corners = cornersOfLoop(isReversed ? loop.toReversed() : loop);
    // Starting with the longest side keeps the seam out of an arc.
    const sideAt = (index: number) => span(corners.at(index - 1) as Vec2, corners[index] as Vec2);
    const first = corners.reduce(
      (best, _, index) => (sideAt(index) > sideAt(best) ? index : best),
      0,
    );
    return new Track(fitArcs([...corners.slice(first), ...corners.slice(0, first + 1)]));
  }

  /** A circle from its +X side. A `sense` of 1 is anticlockwise. */
  static circle(center: Vec2, radius: number, sense: number): Track {
    const [east, west] = [radius, -radius].map((x) => [center[0] + x, center[1]]) as [Vec2, Vec2];
    const arc = { center, sweep: sense * Math.PI };
    return new Track([
      { from: east, to: west, arc },
      { from: west, to: east, arc },
    ]);
  }

  #indexAt(place: number): number {
    let low = 0;
    let high = this.segments.length;
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((this.#starts[middle] as number) <= place) low = middle;
      else high = middle;
    }
    return low;
  }

  #wrapped(place: number): number {
    return place - this.length * Math.floor(place / this.length);
  }

  pointAt(place: number): Vec2 {
    const index = this.#indexAt(this.#wrapped(place));
    const segment = this.segments[index] as Segment;
    const run = this.#wrapped(place) - (this.#starts[index] as number);
    return pointOn(segment, run / (runOf(segment) || 1));
  }

  /** The place that is nearest to a point. */
  nearest(point: Vec2): number {
    let [least, place] = [Infinity, 0];
    this.segments.forEach((segment, index) => {
      const { from, to, arc } = segment;
      const turned = arc && sweepOf(arc.center, from, point, Math.sign(arc.sweep)) / arc.sweep;
      const share = turned === undefined ? nearestShare(point, from, to) : turned < 1 ? turned : 0;
      const gap = span(point, pointOn(segment, share));
      if (gap < least)
        [least, place] = [gap, (this.#starts[index] as number) + share * runOf(segment)];
    });
    return place;
  }

  /** The segments from one place on to a later one. */
  slice(from: number, to: number): Segment[] {
    const pieces: Segment[] = [];
    let index = this.#indexAt(this.#wrapped(from));
    let skipped = this.#wrapped(from) - (this.#starts[index] as number);
    for (let left = to - from; left > 1e-7; index = (index + 1) % this.segments.length) {
      const segment = this.segments[index] as Segment;
      const whole = runOf(segment);
      const run = Math.min(left, whole - skipped);
      const arc = segment.arc && { ...segment.arc, sweep: (segment.arc.sweep * run) / whole };
      if (run === whole) pieces.push(segment);
      else if (run > 0)
        pieces.push({
          from: pointOn(segment, skipped / whole),
          to: pointOn(segment, (skipped + run) / whole),
          arc,
        });
      [left, skipped] = [left - run, 0];
    }
    return pieces;
  }
}
