import type { Bounds, Vec3 } from "@datumkit/cad/engine";
import { Clock, type Pace, USUAL_PACE } from "./clock.js";
import type { ReadOptions } from "./control.js";
import { interpret } from "./interpret.js";
import type { Issue } from "./issue.js";
import type { Program } from "./lines.js";
import { extentOf, lengthOf, type Move, widen } from "./move.js";

/** What a program does, with its cycles and loops expanded. Lengths are in millimetres. */
export interface GcodeStats {
  lines: number;
  rapids: number;
  /** Straight moves at a feed rate. */
  feeds: number;
  arcs: number;
  toolChanges: number;
  /** Around every move but for the point where the first starts. It is all zeros without any. */
  bounds: Bounds;
  /** The numbers of the tools, in the order of first use. */
  tools: number[];
  rapidLength: number;
  feedLength: number;
  /** An estimate. */
  seconds: number;
}

/** What {@link analyzeGcode} finds. */
export interface GcodeAnalysis {
  /** Whether every line could be carried out. It says nothing of what the program cuts. */
  ok: boolean;
  issues: Issue[];
  stats: GcodeStats;
}

/** How a program is analysed. */
export interface AnalyzeOptions extends ReadOptions {
  /** For the estimate of time. */
  machine?: Pace;
}

const WARNINGS = {
  "no-units": ["The program moves before it states its units.", "Start it with G21 or G20."],
  "spindle-off": ["The program feeds while the spindle is not turning.", "Give S and M3 first."],
  "no-end": ["The program has no end, so it may have been cut short.", "End it with M2 or M30."],
} as const;

/** Reads a program, and gives its issues and statistics. Time is linear in its length, and memory level. */
export function analyzeGcode(program: Program, options: AnalyzeOptions = {}): GcodeAnalysis {
  const { machine = USUAL_PACE } = options;
  const clock = new Clock(machine);
  const counts = { rapid: 0, feed: 0, arc: 0 };
  const totals = { toolChanges: 0, rapidLength: 0, feedLength: 0, seconds: 0 };
  const tools = new Set<number>();
  const warned = new Map<keyof typeof WARNINGS, number>();
  const warn = (code: keyof typeof WARNINGS, line: number) => {
    if (!warned.has(code)) warned.set(code, line);
  };
  let bounds: Bounds | undefined;

  function include(point: Vec3): void {
    bounds ??= { min: [...point], max: [...point] };
    widen(bounds, point);
  }

  const { issues, lines, hasEnded } = interpret(program, {
    ...options,
    onMove(move: Move) {
      counts[move.kind]++;
      totals[move.kind === "rapid" ? "rapidLength" : "feedLength"] += lengthOf(move);
      totals.seconds += clock.time(move);
      if (move.arc) Object.values(extentOf(move)).forEach(include);
      else include(move.to);
      if (!move.conditions.hasUnits) warn("no-units", move.line);
      if (move.kind !== "rapid" && move.conditions.rpm === 0) warn("spindle-off", move.line);
      options.onMove?.(move);
    },
    onToolChange(tool, line) {
      totals.toolChanges++;
      totals.seconds += machine.toolChange;
      tools.add(tool);
      options.onToolChange?.(tool, line);
    },
    onDwell(seconds) {
      totals.seconds += seconds;
      options.onDwell?.(seconds);
    },
  });
  if (issues.length === 0 && !hasEnded && !bounds)
    issues.push({
      severity: "error",
      line: Math.max(1, lines),
      code: "empty",
      message: "The file makes no move, and has no end.",
      hint: "Check that it is a whole program.",
    });
  const ok = issues.length === 0;
  if (ok && !hasEnded) warn("no-end", Math.max(1, lines));
  for (const [code, line] of warned) {
    const [message, hint] = WARNINGS[code];
    issues.push({ severity: "warning", line, code, message, hint });
  }
  bounds ??= { min: [0, 0, 0], max: [0, 0, 0] };
  const moves = { rapids: counts.rapid, feeds: counts.feed, arcs: counts.arc };
  return { ok, issues, stats: { lines, ...moves, ...totals, bounds, tools: [...tools] } };
}
