import {
  counted,
  type Diagnostic,
  listed,
  show,
  sizeOf,
  subtract,
  type Vec3,
} from "@datumkit/cad/engine";
import { round } from "@datumkit/cad/toolkit";
import type { WorkOptions } from "@datumkit/core";
import { analyzeGcode, type GcodeStats } from "../gcode/analyze.js";
import type { Program } from "../gcode/lines.js";
import { GOUGE_TOLERANCE } from "../part/contact.js";
import { plan } from "../part/relief.js";
import type { Cleared } from "../plan/cleared.js";
import type { Setup } from "../plan/setup.js";
import { span } from "../plane/segments.js";
import { readOptionsOf } from "../post/post.js";
import { Findings } from "./findings.js";
import { Grid } from "./grid.js";
import { type Leftover, leftoversOf, THINNEST } from "./leftovers.js";
import { Simulator } from "./machine.js";
import { SLACK, Stock } from "./stock.js";
import { type Unfinished, unfinishedOf } from "./unfinished.js";

/** What a program does to the stock, the part and the tools. */
export interface Simulation {
  /** Whether it does no harm, and cuts all that it was planned to. */
  ok: boolean;
  /** Whether the part needs nothing more than the removal of its tabs. */
  isComplete: boolean;
  /** Those about one move have its `line`. Only the first few of each code are listed. */
  issues: (Diagnostic & { line?: number })[];
  stats: GcodeStats;
  /** In millimetres: the shallowest gouge that is sure to be found, the stock's grid, and how far a cut's edge may be off on it. */
  resolution: { gouge: number; cell: number; edge: number };
  /** The stock that is not yet removed, largest first. `volume` leaves out the offcut, and is of all `count` pieces. */
  left: { volume: number; count: number; pieces: Leftover[] };
  unfinished: Unfinished[];
}

const MOST_CELLS = { usual: 2.5e6, asked: 40e6 };
const MOST_LISTED = 200;
const REASONS = {
  hidden: ["The spindle cannot see", "Add a set-up from another side."],
  sloping: ["Steps are left on", 'Give a smaller "terrace", or finish them with a shaped tool.'],
  uncut: [
    "Stock is left on",
    "Round inner corners, or add an operation with a smaller or longer tool.",
  ],
} as const;

function cellOf({ job, stock, tools }: Setup): number {
  const [width, depth] = sizeOf(stock);
  const smallest = Math.min(...[...tools.values()].map(({ diameter }) => diameter));
  const least = Math.sqrt((width * depth) / MOST_CELLS[job.resolution ? "asked" : "usual"]);
  return (
    Math.ceil(1000 * Math.max(least, job.resolution ?? Math.min(0.2, smallest / 20)) - 1e-6) / 1000
  );
}

// The first place at which each operation has left what it was to remove.
function shortfallsOf(
  { cuts }: Cleared,
  { grid, heights }: Stock,
  { stock, origin }: Setup,
): Diagnostic[] {
  const found = new Map<string, Diagnostic>();
  for (const { region, height, operation } of cuts) {
    const most = Math.max(height, stock.min[2]) + THINNEST;
    grid.within(region, (row, first, last) => {
      for (let index = row * grid.columns + first; index <= row * grid.columns + last; index++) {
        if ((heights[index] as number) <= most || found.has(operation)) continue;
        const at = subtract([...grid.centreOf(index), heights[index] as number], origin);
        const message = `Stock is left at ${show(at.map((value) => round(value, 2)))} that "${operation}" should remove.`;
        found.set(operation, {
          severity: "error",
          code: "material-left",
          message,
          hint: "Generate the program again.",
        });
      }
    });
  }
  return [...found.values()];
}

function warningsOf(pieces: Leftover[], unfinished: Unfinished[]): Diagnostic[] {
  const warnings: Diagnostic[] = [];
  const warn = (code: string, message: string, hint: string) =>
    warnings.push({ severity: "warning", code, message, hint });
  for (const [reason, [start, hint]] of Object.entries(REASONS)) {
    const names = unfinished
      .filter((one) => one.reason === reason)
      .map(({ feature, area, at }) => `${feature} (${area} mm² at ${show(at)})`);
    if (names.length > 0) warn(`unreached-${reason}`, `${start} ${listed(names, 6)}.`, hint);
  }
  const loose = pieces.filter(({ kind, volume }) => kind === "loose" && volume > 1);
  if (loose[0])
    warn(
      "loose-offcut",
      `${counted(loose.length, "offcut")} may come loose, the largest at ${show(loose[0].bounds.min)}.`,
      "Screw or tape the stock down there.",
    );
  if (pieces[0])
    warn(
      "material-left",
      `${round(volumeOf(pieces), 1)} mm³ is left in ${counted(pieces.length, "place")}, the most between ${show(pieces[0].bounds.min)} and ${show(pieces[0].bounds.max)}.`,
      REASONS.uncut[1],
    );
  return warnings;
}

const volumeOf = (pieces: Leftover[]) => pieces.reduce((sum, { volume }) => sum + volume, 0);

/**
 * Reads a program as the set-up's control would, and cuts simulated stock with it. `planned` is what
 * it was generated to remove. Without that, what it leaves is reported but is no error.
 */
export async function simulate(
  setup: Setup,
  program: Program,
  { planned, ...work }: { planned?: Cleared } & WorkOptions = {},
): Promise<Simulation> {
  const grid = new Grid(setup.stock, cellOf(setup));
  const stock = new Stock(grid, setup.stock);
  const findings = new Findings();
  const simulator = new Simulator(setup, stock, findings);
  // A program for one tool may leave it to the person to fit it.
  if (!planned && setup.tools.size === 1)
    for (const number of setup.tools.keys()) simulator.load(number, 1);
  const analysis = analyzeGcode(program, {
    ...readOptionsOf(setup),
    machine: setup.machine,
    onMove: (move) => simulator.make(move),
    onToolChange: (number, line) => simulator.load(number, line),
  });
  const { stats } = analysis;
  if (analysis.ok) simulator.expectClear(stats.lines, "The program ends");
  for (const { code, line, message } of analysis.issues)
    if (code === "no-end") findings.add(code, line, () => message);

  const part = grid.heightsOf(setup.relief);

  const { tabs = [], radius = 0, tabWidth = 0 } = planned?.profile ?? {};
  const isAtTab = (point: Vec3) =>
    tabs.some(
      (tab) => point[2] < tab[2] + THINNEST && span(plan(tab), plan(point)) < 2 * radius + tabWidth,
    );
  const { pieces, isHeld } = leftoversOf(setup, stock, part, isAtTab);
  const unfinished = await unfinishedOf(setup, stock, part, isAtTab, work);
  const onPart = pieces.filter(({ kind }) => kind !== "offcut");
  // A later set-up starts from the part's whole box, much of which is already gone. Only its faces tell.
  const certain = setup.job.after.length > 0 ? [] : onPart;
  const faults: Simulation["issues"] = [
    ...analysis.issues.filter(({ severity }) => severity === "error"),
    ...findings.issues,
  ].sort((one, other) => one.line - other.line);
  const issues = [
    ...faults,
    ...(planned ? shortfallsOf(planned, stock, setup) : []),
    ...warningsOf(certain, unfinished),
  ];
  if (!isHeld) {
    const hint =
      'Give the stock a wider "margin", or some thickness "below". If the part is held another way, give the profile "tabs": 0.';
    issues.push({
      severity: tabs.length > 0 ? "error" : "warning",
      code: "part-loose",
      message: "The part is cut free of the stock.",
      hint,
    });
  }
  const ok = issues.every(({ severity }) => severity !== "error");
  return {
    ok,
    isComplete: ok && certain.length === 0 && unfinished.length === 0,
    issues,
    stats,
    resolution: { gouge: GOUGE_TOLERANCE, cell: grid.cell, edge: SLACK },
    left: {
      volume: round(volumeOf(onPart), 3),
      count: pieces.length,
      pieces: pieces.slice(0, MOST_LISTED),
    },
    unfinished: unfinished.slice(0, MOST_LISTED),
  };
}
