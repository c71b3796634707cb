import { degrees, radians, type Vec3 } from "@datumkit/cad/engine";
import type { Words } from "./block.js";
import type { Dialect } from "./codes.js";
import type { Compensation } from "./compensation.js";
import type { CycleMemory } from "./cycles.js";
import { malformed, Refusal, unsupported } from "./issue.js";
import { type Conditions, lengthOf, type Move, PLANES, type Plane, type Turn } from "./move.js";
import { Offsets } from "./offsets.js";

/** The words of the three axes. */
export const AXIS_WORDS = ["X", "Y", "Z"] as const;
/** The value of `unplaced` when no axis has a known place. */
export const NOWHERE = 0b111;

/** How a program is read, and who is told what it does. */
export interface ReadOptions {
  /** Defaults to `linuxcnc`, which also reads most programs for the others. */
  dialect?: Dialect;
  /** In millimetres, by tool number. G41 and G42 need them. */
  diameters?: Readonly<Record<number, number>>;
  /** The most moves that loops and cycles may add to those in the file. Defaults to four million. */
  maxRepeats?: number;
  onMove?(move: Move): void;
  onToolChange?(tool: number, line: number): void;
  onDwell?(seconds: number): void;
}

/** The modes that M70 saves. */
export interface Modes {
  /** Millimetres in the program's unit. */
  unit: number;
  plane: Plane;
  isIncremental: boolean;
  hasAbsoluteCentres: boolean;
  retractsToR: boolean;
  /** 93, 94 or 95. */
  feedMode: number;
  /** In millimetres a minute or a turn, or in inverse minutes. */
  feed: number;
  speed: number;
  /** 1, -1 or 0. */
  spin: number;
}

/** The state of a machine's control as it runs a program. */
export class Control {
  readonly dialect: Dialect;
  readonly offsets = new Offsets();
  modes: Modes = {
    unit: 1,
    plane: PLANES[17] as Plane,
    isIncremental: false,
    hasAbsoluteCentres: false,
    retractsToR: true,
    feedMode: 94,
    feed: 0,
    speed: 0,
    spin: 0,
  };
  conditions: Conditions = { tool: 0, rpm: 0, hasUnits: false };
  /** In the program's coordinates, in millimetres. */
  position: Vec3 = [0, 0, 0];
  unplaced = NOWHERE;
  line = 0;
  motion?: number;
  selectedTool?: number;
  cycle?: CycleMemory;
  compensation?: Compensation;
  /** How many moves it has made. */
  moves = 0;
  /** Where G40 has left the tool on the machine, beside its programmed position. */
  #aside?: Vec3;

  constructor(readonly options: ReadOptions) {
    this.dialect = options.dialect ?? "linuxcnc";
  }

  /** Moves that are already made keep the conditions that they had. */
  note(change: Partial<Conditions>): void {
    this.conditions = { ...this.conditions, ...change };
  }

  /** A point whose axes are those that the words give, in millimetres, and otherwise those of `rest`. */
  pointOf({ X, Y, Z }: Words, rest: Vec3): Vec3 {
    const { unit } = this.modes;
    return [
      X === undefined ? rest[0] : X * unit,
      Y === undefined ? rest[1] : Y * unit,
      Z === undefined ? rest[2] : Z * unit,
    ];
  }

  /** Where a line's words send the tool. An axis that they give outright has a known place from then on. */
  targetOf(words: Words): Vec3 {
    const { position } = this;
    const { isIncremental, unit } = this.modes;
    const target = this.pointOf(words, isIncremental ? [0, 0, 0] : position);
    for (let axis = 0 as 0 | 1 | 2; axis < 3; axis++) {
      if (isIncremental) target[axis] += position[axis];
      else if (this.unplaced && words[AXIS_WORDS[axis]] !== undefined)
        this.unplaced &= ~(1 << axis);
    }
    if (words["@"] === undefined && words["^"] === undefined) return target;
    if (words.X !== undefined || words.Y !== undefined)
      throw malformed("Polar words stand beside X or Y.", "Use one kind.");
    const reach = Math.hypot(position[0], position[1]);
    const angle = degrees(Math.atan2(position[1], position[0]));
    const further = (given: number | undefined, now: number) =>
      given === undefined ? now : given + (isIncremental ? now : 0);
    const radius = further(words["@"], reach / unit) * unit;
    const turn = radians(further(words["^"], angle));
    return [radius * Math.cos(turn), radius * Math.sin(turn), target[2]];
  }

  /** Changes the offsets. The tool stays where it is on the machine. */
  shift(change: (offsets: Offsets, onMachine: Vec3) => void): void {
    if (this.compensation)
      throw malformed("An offset changes during G41 or G42.", "Give G40 first.");
    const onMachine = this.offsets.toMachine(this.position);
    change(this.offsets, onMachine);
    this.position = this.offsets.toProgram(onMachine);
  }

  /** Moves the tool to a point in the program's coordinates. */
  move(kind: Move["kind"], target: Vec3, turn?: Turn, isOnMachine = false): void {
    const { offsets, line, conditions, unplaced } = this;
    if (turn && this.#aside) throw malformed("An arc follows G40.", "Leave with a straight move.");
    const from = this.#aside ?? offsets.toMachine(this.position);
    this.#aside = undefined;
    const to = offsets.toMachine(target);
    const arc = turn && this.#onMachine(turn);
    const move: Move = { kind, line, from, to, arc, feed: 0, conditions, unplaced, isOnMachine };
    this.position = target;
    if (kind !== "rapid") move.feed = this.#feedOf(move);
    this.moves++;
    if (this.compensation) this.compensation.add(move);
    else this.options.onMove?.(move);
  }

  #onMachine({ plane, center, sweep }: Turn): Turn {
    if (plane[2] !== 2 && this.offsets.system.rotation !== 0)
      throw unsupported("G2 or G3", "out of the XY plane of a rotated work offset");
    const point: Vec3 = [0, 0, 0];
    [point[plane[0]], point[plane[1]]] = center;
    const placed = this.offsets.toMachine(point);
    return { plane, center: [placed[plane[0]], placed[plane[1]]], sweep };
  }

  #feedOf(move: Move): number {
    const { feed, feedMode, speed } = this.modes;
    const rate = feedMode === 95 ? feed * speed : feed;
    if (rate > 0) return feedMode === 93 ? rate * lengthOf(move) : rate;
    const hint = feedMode === 93 ? "In G93, give F on every such line." : "Give F before it.";
    throw new Refusal("no-feed", "A cutting move has no feed rate.", hint);
  }

  /** Waits for the time that a P word gives. */
  dwell(time: number): void {
    if (time < 0) throw malformed("A dwell is negative.");
    this.options.onDwell?.(this.dialect === "fanuc" ? time / 1000 : time);
  }

  /** Takes the tool's true place as its programmed one, as a control does at a tool change. */
  settle(): void {
    this.endCompensation();
    if (this.#aside) this.position = this.offsets.toProgram(this.#aside);
    this.#aside = undefined;
  }

  /** Ends G41 or G42. */
  endCompensation(): void {
    this.#aside = this.compensation?.flush() ?? this.#aside;
    this.compensation = undefined;
  }
}
