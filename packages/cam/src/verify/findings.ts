import type { Issue } from "../gcode/issue.js";

const HINTS = {
  gouge: "Correct the move, or generate the program again.",
  "rapid-through-stock": "Retract above the stock first, or feed instead.",
  "spindle-off": "Give S and M3 before the cut.",
  "spindle-reversed": "Use M3.",
  "flute-length": "Take shallower passes, or use longer flutes.",
  holder: "Use a tool that stands further out.",
  table: 'Cut less deep, or give the stock a thicker "spoilboard".',
  overload: "Take shallower passes, at the feed of the library or near it.",
  plunge: "Enter along a ramp or a helix.",
  sideways: "Retract the tool before it moves across.",
  tool: 'Change to a tool that the job lists under "tools".',
  "tool-length": "Give G43 with the tool's own H after each change.",
  "work-offset": "State the job's work offset before the first move.",
  "no-units": "Start the program with G21 or G20.",
  unplaced: "Move to a known place above the stock, then straight down.",
  "no-retract": "Retract above the stock first.",
  "no-end": "End the program with M2 or M30.",
  limit: "Keep within the machine's limits, or name another machine.",
  travel: "Check the program's units, or name a larger machine.",
};

const MOST_OF_A_KIND = 5;

/** The faults that a simulation finds. It keeps the first few of each kind, and counts the rest. */
export class Findings {
  readonly issues: Issue[] = [];
  readonly counts: Record<string, number> = {};
  readonly #lastLines = new Map<string, number>();

  /** The message is worked out only if it is kept. */
  add(code: keyof typeof HINTS, line: number, message: () => string): void {
    if (this.#lastLines.get(code) === line) return;
    this.#lastLines.set(code, line);
    const count = (this.counts[code] ?? 0) + 1;
    this.counts[code] = count;
    if (count <= MOST_OF_A_KIND)
      this.issues.push({ severity: "error", line, code, message: message(), hint: HINTS[code] });
  }

  /** Whether there are so many of a kind that looking for more would tell nothing. */
  hasPlenty(code: keyof typeof HINTS): boolean {
    return (this.counts[code] ?? 0) >= 100;
  }
}
