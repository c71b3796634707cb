import type { Vec2, Vec3 } from "@datumkit/cad/engine";
import { Refusal, unsupported } from "./issue.js";
import { headingOf, type Move, type Plane, radiusAt, sweepOf } from "./move.js";

/** A corner that turns by fewer radians than this is smooth, as in LinuxCNC. */
const SMOOTH = 0.05;
const MAX_WAITING = 1000;

const gouges = (message: string) =>
  new Refusal("compensation", message, "Use a smaller tool, or a longer move or wider arc.");

const between = (from: Vec2, to: Vec2) => Math.hypot(to[0] - from[0], to[1] - from[1]);

/** A line through a point, or a circle. */
type Track = { point: Vec2; heading: Vec2 } | { center: Vec2; radius: number };

function crossings(one: Track, other: Track): Vec2[] {
  if ("center" in one) {
    if (!("center" in other)) return crossings(other, one);
    // Two circles cross on a line that is square to the one through their centres.
    const gap = between(one.center, other.center);
    const x = (other.center[0] - one.center[0]) / gap;
    const y = (other.center[1] - one.center[1]) / gap;
    const run = (one.radius ** 2 - other.radius ** 2 + gap ** 2) / (2 * gap);
    const point: Vec2 = [one.center[0] + run * x, one.center[1] + run * y];
    return crossings({ point, heading: [-y, x] }, one);
  }
  const [x, y] = one.point;
  const [runX, runY] = one.heading;
  const at = (run: number): Vec2 => [x + run * runX, y + run * runY];
  if (!("center" in other)) {
    const [acrossX, acrossY] = other.heading;
    const gap = (other.point[0] - x) * acrossY - (other.point[1] - y) * acrossX;
    return [at(gap / (runX * acrossY - runY * acrossX))];
  }
  const nearest = (other.center[0] - x) * runX + (other.center[1] - y) * runY;
  const half = Math.sqrt(other.radius ** 2 - between(at(nearest), other.center) ** 2);
  return [at(nearest - half), at(nearest + half)];
}

/** Moves the tool beside the programmed path, for G41 and G42. It holds a move until it has seen the next. */
export class Compensation {
  /** The last move in the plane, and those along its normal since. */
  #waiting: Move[] = [];
  #heading?: Vec2;

  /** `offset` is to the left of the path. */
  constructor(
    private readonly offset: number,
    private readonly plane: Plane,
    private readonly emit: (move: Move) => void,
  ) {}

  #flat(point: Vec3): Vec2 {
    return [point[this.plane[0]], point[this.plane[1]]];
  }

  #placed(point: Vec3, [across, up]: Vec2): Vec3 {
    return point.with(this.plane[0], across).with(this.plane[1], up) as Vec3;
  }

  #headingOf(move: Move, end: 0 | 1): Vec2 {
    const [x, y] = this.#flat(headingOf(move, end));
    return [x / Math.hypot(x, y), y / Math.hypot(x, y)];
  }

  #beside(point: Vec3, [x, y]: Vec2): Vec3 {
    const [across, up] = this.#flat(point);
    return this.#placed(point, [across - this.offset * y, up + this.offset * x]);
  }

  #trackOf({ arc }: Move, point: Vec3, heading: Vec2): Track {
    if (arc) return { center: arc.center, radius: radiusAt(point, arc) };
    return { point: this.#flat(point), heading };
  }

  // Moves one end of a move along its track, and refuses to pass the other end.
  #trim(move: Move, end: "from" | "to", point: Vec2): void {
    const [before, heading] = [this.#flat(move[end]), this.#headingOf(move, 0)];
    move[end] = this.#placed(move[end], point);
    const { arc } = move;
    if (arc) {
      const sense = Math.sign(arc.sweep) * (end === "to" ? -1 : 1);
      const lost = Math.abs(sweepOf(arc.center, before, point, sense));
      if (lost > Math.abs(arc.sweep)) throw gouges("The tool does not fit in a corner.");
      move.arc = { ...arc, sweep: arc.sweep - Math.sign(arc.sweep) * lost };
      return;
    }
    const [x, y] = this.#headingOf(move, 0);
    if (x * heading[0] + y * heading[1] < 0) throw gouges("The tool does not fit in a corner.");
  }

  // The first move starts on the path and ends beside it. An arc keeps its last direction.
  #entry(move: Move, heading: Vec2): Move {
    const { from, arc } = move;
    const to = this.#beside(move.to, heading);
    if (!arc) return { ...move, to };
    const [start, end] = [this.#flat(from), this.#flat(to)];
    const left = (start[1] - end[1]) * heading[0] - (start[0] - end[0]) * heading[1];
    const radius = between(start, end) ** 2 / (2 * left);
    if (!(radius * arc.sweep > 0 && Number.isFinite(radius)))
      throw gouges("The tool is too large for an arc.");
    const center: Vec2 = [end[0] - radius * heading[1], end[1] + radius * heading[0]];
    const sweep = sweepOf(center, start, end, Math.sign(arc.sweep));
    return { ...move, to, arc: { ...arc, center, sweep } };
  }

  /** Takes a move as it is programmed. */
  add(programmed: Move): void {
    const last = this.#waiting.at(-1);
    const { from, to, arc } = programmed;
    const run = between(this.#flat(from), this.#flat(to));
    if (!last || !this.#heading) {
      if (run <= Math.abs(this.offset))
        throw gouges("The first compensated move is no longer than the tool's radius.");
      this.#heading = this.#headingOf(programmed, 1);
      this.#waiting = [this.#entry(programmed, this.#heading)];
      return;
    }
    if (!arc && run < 1e-9) {
      if (this.#waiting.length > MAX_WAITING)
        throw unsupported("G41 or G42", `with over ${MAX_WAITING} moves in one place`);
      this.#waiting.push({
        ...programmed,
        from: last.to,
        to: this.#placed(to, this.#flat(last.to)),
      });
      return;
    }
    if (arc && Math.sign(arc.sweep) * this.offset >= radiusAt(from, arc))
      throw gouges("The tool is too large for an arc.");
    const [start, end] = [this.#headingOf(programmed, 0), this.#headingOf(programmed, 1)];
    const move = { ...programmed, from: this.#beside(from, start), to: this.#beside(to, end) };
    this.#turnCorner(move, from, this.#heading, start);
    this.flush();
    this.#waiting = [move];
    this.#heading = end;
  }

  #turnCorner(move: Move, corner: Vec3, before: Vec2, after: Vec2): void {
    const held = this.#waiting[0] as Move;
    const last = this.#waiting.at(-1) as Move;
    const turn = Math.atan2(
      before[0] * after[1] - before[1] * after[0],
      before[0] * after[0] + before[1] * after[1],
    );
    const inward = Math.abs(turn) > Math.PI - 1e-9 ? -Math.PI : turn * Math.sign(this.offset);
    if (inward < -SMOOTH) {
      const arc = {
        plane: this.plane,
        center: this.#flat(corner),
        sweep: inward * Math.sign(this.offset),
      };
      const round = move.kind === "rapid" ? {} : { kind: "arc" as const, arc };
      this.#waiting.push({ ...move, ...round, from: last.to, to: move.from });
    } else if (inward > SMOOTH) {
      const near = this.#flat(corner);
      const [point] = crossings(
        this.#trackOf(held, held.to, before),
        this.#trackOf(move, move.from, after),
      ).sort((one, other) => between(one, near) - between(other, near));
      if (!point?.every(Number.isFinite)) throw gouges("The tool does not fit in a corner.");
      this.#trim(held, "to", point);
      this.#trim(move, "from", point);
      for (const plunge of this.#waiting.slice(1)) {
        plunge.from = this.#placed(plunge.from, point);
        plunge.to = this.#placed(plunge.to, point);
      }
    } else move.from = last.to;
  }

  /** Lets go of the moves that it holds, and gives where they end. */
  flush(): Vec3 | undefined {
    const moves = this.#waiting.splice(0);
    for (const move of moves) this.emit(move);
    return moves.at(-1)?.to;
  }
}
