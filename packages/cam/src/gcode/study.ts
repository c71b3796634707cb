import type { Diagnostic } from "@datumkit/cad/engine";
import { type AnalyzeOptions, analyzeGcode, type GcodeAnalysis } from "./analyze.js";
import { Clock, showTime, USUAL_PACE } from "./clock.js";
import type { Program } from "./lines.js";
import { extentOf, lengthOf } from "./move.js";

/** A control that looks only a few moves ahead slows down for those that take less than this. */
const BRIEF_SECONDS = 0.005;

/** What one tool does. Lengths are in millimetres, and feeds in mm/min. */
export interface ToolUse {
  /** 0 before any is loaded. */
  tool: number;
  /** How often it is put in the spindle. */
  loads: number;
  feedLength: number;
  rapidLength: number;
  feedSeconds: number;
  rapidSeconds: number;
  /** Of its moves at a feed. */
  lowestZ?: number;
  highestFeed: number;
  /** Its feeds straight down. */
  plunges: number;
}

/** Where a program's time goes, and what stands out in its moves. It knows no stock. */
export interface ToolpathStudy extends GcodeAnalysis {
  tools: ToolUse[];
  insights: (Diagnostic & { line?: number })[];
}

/** Reads a program, and studies its moves tool by tool. */
export function studyToolpath(
  program: Program,
  options: Pick<AnalyzeOptions, "dialect" | "diameters" | "machine"> = {},
): ToolpathStudy {
  const clock = new Clock(options.machine ?? USUAL_PACE);
  const uses = new Map<
    number,
    ToolUse & { sideways: number; plunge?: { feed: number; line: number } }
  >();
  const useOf = (tool: number) => {
    const none = { loads: 0, feedLength: 0, rapidLength: 0, feedSeconds: 0, rapidSeconds: 0 };
    const use = uses.get(tool) ?? { tool, ...none, highestFeed: 0, plunges: 0, sideways: 0 };
    uses.set(tool, use);
    return use;
  };
  let brief = 0;
  const analysis = analyzeGcode(program, {
    ...options,
    onToolChange: (tool) => void useOf(tool).loads++,
    onMove(move) {
      const { from, to, feed, line } = move;
      const use = useOf(move.conditions.tool);
      const length = lengthOf(move);
      const seconds = clock.time(move);
      const kind = move.kind === "rapid" ? "rapid" : "feed";
      use[`${kind}Length`] += length;
      use[`${kind}Seconds`] += seconds;
      if (kind === "rapid" || length === 0) return;
      use.lowestZ = Math.min(use.lowestZ ?? Infinity, extentOf(move).min[2]);
      use.highestFeed = Math.max(use.highestFeed, feed);
      if ((60 * length) / feed < BRIEF_SECONDS) brief++;
      if (move.arc || from[0] !== to[0] || from[1] !== to[1])
        use.sideways = Math.max(use.sideways, feed);
      else if (to[2] < from[2]) {
        use.plunges++;
        if (feed > (use.plunge?.feed ?? 0)) use.plunge = { feed, line };
      }
    },
  });

  const { stats } = analysis;
  const insights: ToolpathStudy["insights"] = [];
  const note = (code: string, message: string, hint: string, line?: number) =>
    insights.push({ severity: "info", code, message, hint, ...(line && { line }) });
  const rapidSeconds = [...uses.values()].reduce((sum, use) => sum + use.rapidSeconds, 0);
  if (rapidSeconds > 0.3 * stats.seconds)
    note(
      "rapids",
      `Rapids take ${showTime(rapidSeconds)} of ${showTime(stats.seconds)}.`,
      "Lower the clearance, or order the cuts by place.",
    );
  if (brief > 100 && brief > 0.2 * (stats.feeds + stats.arcs))
    note(
      "brief-moves",
      `${brief} moves take under ${1000 * BRIEF_SECONDS} ms each.`,
      "Post it with arcs, or with a wider tolerance.",
    );
  for (const { tool, loads, sideways, plunge } of uses.values()) {
    if (loads > 1)
      note(
        "tool-reloaded",
        `T${tool} is loaded ${loads} times.`,
        "Group its operations, if their order allows.",
      );
    if (plunge && sideways > 0 && plunge.feed >= sideways)
      note(
        "fast-plunge",
        `T${tool} goes straight down at ${Math.round(plunge.feed)} mm/min, no slower than it cuts sideways.`,
        "If that is in the stock, ramp in, or plunge at a third of the feed.",
        plunge.line,
      );
  }
  const tools = [...uses.values()].map(({ sideways: _sideways, plunge: _plunge, ...use }) => use);
  return { ...analysis, tools, insights };
}
