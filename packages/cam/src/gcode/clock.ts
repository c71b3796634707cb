import { dot, type Vec3 } from "@datumkit/cad/engine";
import { headingOf, lengthOf, type Move, radiusAt } from "./move.js";

/** How quickly a machine moves. */
export interface Pace {
  /** In millimetres a minute. */
  rapid: number;
  maxFeed: number;
  /** In mm/s². */
  acceleration: number;
  /** The seconds that a tool change takes. */
  toolChange: number;
}

/** The pace of a small machining centre, for when no machine is named. */
export const USUAL_PACE: Pace = {
  rapid: 15_000,
  maxFeed: 10_000,
  acceleration: 1000,
  toolChange: 8,
};

/** Estimates the time of moves in their order. The machine slows for a corner by how sharp it is. */
export class Clock {
  #heading: Vec3 = [0, 0, 0];
  /** In mm/s. */
  #speed = 0;

  constructor(private readonly pace: Pace) {}

  /** The seconds that a move takes. */
  time(move: Move): number {
    const length = lengthOf(move);
    if (length < 1e-9) return 0;
    const { rapid, maxFeed, acceleration } = this.pace;
    const heading = headingOf(move, 0);
    const entry = this.#speed * Math.max(0, dot(heading, this.#heading));
    const speed = Math.min(
      (move.kind === "rapid" ? rapid : Math.min(move.feed, maxFeed)) / 60,
      Math.sqrt(entry ** 2 + acceleration * length),
      move.arc ? Math.sqrt(acceleration * radiusAt(move.from, move.arc)) : Infinity,
    );
    const corner = Math.min(entry, speed);
    const lost = (cruise: number) => cruise && (cruise - corner) ** 2 / (2 * acceleration * cruise);
    const seconds = length / speed + lost(speed) + lost(this.#speed);
    this.#heading = move.arc ? headingOf(move, 1) : heading;
    this.#speed = speed;
    return seconds;
  }
}

/** A length of time, to the nearest second or minute. */
export function showTime(seconds: number): string {
  return seconds < 100 ? `${Math.round(seconds)} s` : `${Math.round(seconds / 60)} min`;
}
