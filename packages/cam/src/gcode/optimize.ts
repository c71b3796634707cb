import { across, dot, norm, scale, subtract } from "@datumkit/cad/engine";
import { type AnalyzeOptions, analyzeGcode, type GcodeAnalysis } from "./analyze.js";
import type { Move } from "./move.js";
import { PlainLines, type Words } from "./plain-lines.js";

/** In millimetres: how far a point may be off a line, or a move from standing still. */
const STRAIGHT = 1e-6;
const MOST_CHANGES = 1000;

const REASONS = {
  idle: "It moves nowhere, and sets nothing.",
  joined: "The next move goes on in the same line at the same feed.",
  extended: "It takes over the words of the move before it.",
  rapid: "It stays above the stock, so it need not feed.",
  restated: "The move before it is now a rapid.",
};

/** One line that was changed. */
export interface LineChange {
  /** In the original, from 1. */
  line: number;
  before: string;
  /** Empty if it was removed. */
  after: string;
  reason: string;
}

/** How a program is optimised. */
export interface OptimizeOptions extends Pick<AnalyzeOptions, "dialect" | "diameters" | "machine"> {
  /** In work millimetres: the height above which there is only air. Left out, no feed becomes a rapid. */
  clearZ?: number;
}

/** A program that cuts exactly what another does. */
export interface Optimized {
  gcode: string;
  /** The first 1,000. */
  changes: LineChange[];
  changed: number;
  before: GcodeAnalysis;
  after: GcodeAnalysis;
  /** What kept it from doing more. */
  notes: string[];
}

const isStill = (move: Move) => !move.arc && norm(subtract(move.to, move.from)) < STRAIGHT;

const isAir = ({ from, to, arc }: Move, clearZ: number) =>
  !arc && Math.min(from[2], to[2]) >= clearZ;

function goesOn(first: Move, second: Move): boolean {
  const [one, other] = [subtract(first.to, first.from), subtract(second.to, second.from)];
  const whole = subtract(second.to, first.from);
  const isStraight = !first.arc && !second.arc && dot(one, other) > 0;
  return isStraight && norm(across(one, scale(whole, 1 / norm(whole)))) < STRAIGHT;
}

/** Reads a program, and lists where it goes and how, with the moves along one line as one. */
function trace(
  gcode: string,
  options: OptimizeOptions,
  clearZ: number,
  also?: (move: Move) => void,
) {
  const path: number[] = [];
  let last: { move: Move; manner: string } | undefined;
  const analysis = analyzeGcode(gcode, {
    ...options,
    onMove(move) {
      also?.(move);
      if (isStill(move)) return;
      const { tool, rpm } = move.conditions;
      const feed = isAir(move, clearZ) ? -1 : move.feed;
      const manner = `${tool} ${rpm} ${feed}`;
      const isLonger = last?.manner === manner && goesOn(last.move, move);
      if (isLonger) path.length -= 7;
      path.push(...move.to, move.arc?.sweep ?? 0, tool, rpm, feed);
      last = { move: isLonger && last ? { ...move, from: last.move.from } : move, manner };
    },
  });
  return { analysis, path };
}

/** Decides, move by move, which plain lines change. */
class Editor {
  readonly edits = new Map<number, { words?: Words; reason: keyof typeof REASONS }>();
  #open: { move: Move; words: Words; through: number; isRapid: boolean } | undefined;
  #wasPlaced = false;

  constructor(
    private readonly lines: PlainLines,
    private readonly clearZ: number,
    private readonly hasStraightRapids: boolean,
  ) {}

  see(move: Move): void {
    const { line } = move;
    const given = this.#wasPlaced && move.unplaced === 0 ? this.lines.wordsAt(line) : undefined;
    const open = this.#open?.through === line - 1 ? this.#open : undefined;
    this.#wasPlaced = move.unplaced === 0;
    this.#open = undefined;
    if (!given) return;
    const isAlike = open?.move.kind === move.kind && open.move.feed === move.feed;
    if (open && isAlike && !open.isRapid && isStill(move) && (move.kind === "feed" || !given.F)) {
      this.edits.set(line, { reason: "idle" });
      this.#open = { ...open, through: line };
      return;
    }
    const inAir = isAir(move, this.clearZ);
    const isRapid = move.kind === "feed" && inAir && this.#mayHurry(move);
    let [words, whole] = [given, move];
    const isJoinable = open && isAlike && move.kind === "feed" && open.isRapid === isRapid;
    if (isJoinable && isAir(open.move, this.clearZ) === inAir && goesOn(open.move, move)) {
      [words, whole] = [
        { ...open.words, N: undefined, ...given },
        { ...move, from: open.move.from },
      ];
      this.edits.set(open.move.line, { reason: "joined" });
      this.edits.set(line, { words, reason: "extended" });
    } else if (open?.isRapid && !isRapid && !given.G) {
      words = { ...given, G: "1" };
      this.edits.set(line, { words, reason: "restated" });
    }
    if (isRapid) this.edits.set(line, { words: { ...words, G: "0" }, reason: "rapid" });
    this.#open = { move: whole, words, through: line, isRapid };
  }

  // Some controls run each axis of a rapid at full speed, which bends its path.
  #mayHurry(move: Move): boolean {
    if (this.lines.appliesLengths && move.conditions.lengthOf === undefined) return false;
    const axes = subtract(move.to, move.from).filter((run) => Math.abs(run) >= STRAIGHT).length;
    return (
      (axes === 1 || (axes > 1 && this.hasStraightRapids)) && this.lines.canRestate(move.line + 1)
    );
  }
}

/**
 * Drops moves that go nowhere, joins those along one line, and makes rapids of feeds in the air.
 * No feed or speed of a cut changes. The result is read back, and given only if its path is the same.
 */
export function optimizeGcode(gcode: string, options: OptimizeOptions = {}): Optimized {
  const { dialect } = options;
  const lines = new PlainLines(gcode, dialect ?? "linuxcnc");
  const notes: string[] = [];
  const clearZ = (lines.movesOrigin ? undefined : options.clearZ) ?? Number.POSITIVE_INFINITY;
  if (lines.movesOrigin)
    notes.push("The program moves its origin, so no height is known to be clear.");
  else if (options.clearZ === undefined)
    notes.push("No clear height is given, so no feed became a rapid.");
  const editor = new Editor(lines, clearZ, dialect === "linuxcnc" || dialect === "grbl");
  const { analysis: before, path } = trace(gcode, options, clearZ, (move) => editor.see(move));
  const unchanged = (note: string) => ({
    gcode,
    changes: [],
    changed: 0,
    before,
    after: before,
    notes: [note],
  });
  if (!before.ok) return unchanged("The program has errors, so it was left as it is.");
  if (lines.branches)
    return unchanged(
      "The program has parameters, calls or optional lines, so it was left as it is.",
    );

  const edits = [...editor.edits].sort(([one], [other]) => one - other);
  const changes = edits.map(([line, { words, reason }]) => ({
    line,
    ...lines.rewrite(line, words),
    reason: REASONS[reason],
  }));
  const optimized = lines.text;
  const after = trace(optimized, options, clearZ);
  const isSame =
    after.path.length === path.length &&
    after.path.every((value, at) => Math.abs(value - (path[at] as number)) < STRAIGHT);
  if (!after.analysis.ok || !isSame)
    return unchanged("The shorter program did not read back as the same path, so it was dropped.");
  return {
    gcode: optimized,
    changes: changes.slice(0, MOST_CHANGES),
    changed: changes.length,
    before,
    after: after.analysis,
    notes,
  };
}
