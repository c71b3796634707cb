import { fault, type Vec2, type Vec3 } from "@datumkit/cad/engine";
import type { CuttingData } from "../library/cutting.js";
import type { Segment } from "../plane/arc-fit.js";
import { runOf } from "../plane/track.js";

/** Holes that are drilled alike, from the safe height and back to it. */
export interface Drilling {
  kind: "drill";
  at: Vec2[];
  /** Where the feed starts. */
  top: number;
  bottom: number;
  /** 0 for none. */
  peck: number;
  feed: number;
}

/** One thing for the machine to do, in the set-up's coordinates. */
export type Command =
  | { kind: "rapid"; to: Vec3 }
  | { kind: "feed"; to: Vec3; feed: number; arc?: Segment["arc"] }
  | Drilling;

/** A rapid stops this far above stock, in millimetres. */
export const APPROACH = 0.5;
const MAX_COMMANDS = 2e6;

/** Collects an operation's moves. It starts and ends at the safe height. */
export class Path {
  readonly commands: Command[] = [];
  at: Vec3;

  constructor(
    from: Vec2,
    readonly safe: number,
    private readonly rates: Pick<CuttingData, "feed" | "plunge">,
  ) {
    this.at = [from[0], from[1], safe];
  }

  #add(command: Command, to: Vec3): void {
    this.at = to;
    if (this.commands.push(command) > MAX_COMMANDS)
      throw fault(
        "too-large",
        `An operation takes over ${MAX_COMMANDS} moves.`,
        "Use a larger tool or larger steps.",
      );
  }

  #rapid(to: Vec3): void {
    this.#add({ kind: "rapid", to }, to);
  }

  retract(): void {
    if (this.at[2] < this.safe) this.#rapid([this.at[0], this.at[1], this.safe]);
  }

  /** Goes over the top to a point, and down to a height above which it is known to be clear. */
  arrive([x, y]: Vec2, height: number): void {
    this.retract();
    this.#rapid([x, y, this.safe]);
    this.#rapid([x, y, height + APPROACH]);
    this.plunge(height);
  }

  /** Feeds straight down or up. */
  plunge(height: number): void {
    const to: Vec3 = [this.at[0], this.at[1], height];
    if (Math.abs(height - this.at[2]) > 1e-6)
      this.#add({ kind: "feed", to, feed: this.rates.plunge }, to);
  }

  /** Feeds in a level line. */
  line([x, y]: Vec2): void {
    this.follow([{ from: [this.at[0], this.at[1]], to: [x, y] }]);
  }

  /** Feeds along segments, and comes evenly to a height. `pace` is a share of the feed. */
  follow(segments: readonly Segment[], height = this.at[2], pace = 1): void {
    const length = segments.reduce((sum, segment) => sum + runOf(segment), 0);
    const drop = this.at[2] - height;
    const feed = Math.max(
      1,
      Math.min(pace * this.rates.feed, drop > 0 ? (this.rates.plunge * length) / drop : Infinity),
    );
    let left = length;
    for (const segment of segments) {
      left -= runOf(segment);
      const to: Vec3 = [segment.to[0], segment.to[1], height + (drop * left) / (length || 1)];
      this.#add({ kind: "feed", to, feed, arc: segment.arc }, to);
    }
  }

  drill(drilling: Omit<Drilling, "kind" | "feed">): void {
    const [x, y] = drilling.at.at(-1) as Vec2;
    this.#add({ kind: "drill", ...drilling, feed: this.rates.plunge }, [x, y, this.safe]);
  }
}
