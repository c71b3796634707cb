import { add, type Bounds, show, sizeOf, subtract, type Vec3 } from "@datumkit/cad/engine";
import { NOWHERE } from "../gcode/control.js";
import { extentOf, type Move, type Stretch, widen } from "../gcode/move.js";
import { plan } from "../part/relief.js";
import type { Setup } from "../plan/setup.js";
import { span } from "../plane/segments.js";
import { dialectOf, usesLengths } from "../post/post.js";
import { Cutting } from "./cutting.js";
import type { Findings } from "./findings.js";
import type { Stock } from "./stock.js";

const [ACROSS, UP] = [0b011, 0b100];
/** Lower than this in the machine's own Z, a tool may be near the work. */
const HIGH_ON_MACHINE = -25;

// In a rapid on a Fanuc each axis runs at full speed, so the short ones arrive first.
function dogLegOf({ from, to }: Stretch): Stretch[] {
  const run = subtract(to, from);
  const corners = [...new Set(run.map(Math.abs))]
    .filter(Boolean)
    .sort((one, other) => one - other)
    .map((gone) =>
      add(from, run.map((whole) => Math.sign(whole) * Math.min(gone, Math.abs(whole))) as Vec3),
    );
  return corners.map((corner, index) => ({ from: corners[index - 1] ?? from, to: corner }));
}

/** Follows a program's moves on a set-up, and checks the machine's state and limits at each. */
export class Simulator {
  #cutting?: Cutting;
  /** The axes whose place was not known before this move. */
  #unplaced = NOWHERE;
  #isInStock = false;
  #travelled?: Bounds;

  constructor(
    private readonly setup: Setup,
    private readonly stock: Stock,
    private readonly findings: Findings,
  ) {}

  /** Puts a tool in the spindle. */
  load(number: number, line: number): void {
    const { setup, stock, findings } = this;
    this.expectClear(line, "The tool is changed");
    const tool = setup.tools.get(number);
    this.#cutting = tool && new Cutting(tool, setup, stock, findings);
    this.#unplaced = NOWHERE;
    if (!tool) findings.add("tool", line, () => `T${number} is not a tool of the job.`);
  }

  /** For a moment at which the tool must not be below the stock's top. */
  expectClear(line: number, event: string): void {
    if (this.#isInStock)
      this.findings.add(
        "no-retract",
        line,
        () => `${event} with the tool below the top of the stock.`,
      );
  }

  #checkState({ line, conditions, feed }: Move): void {
    const { setup, findings } = this;
    const { machine, job } = setup;
    const { tool, lengthOf, system, hasUnits, rpm } = conditions;
    if (!this.#cutting && tool === 0) findings.add("tool", line, () => "No tool has been loaded.");
    if (!hasUnits) findings.add("no-units", line, () => "The units have not been stated.");
    if (system !== job.workOffset)
      findings.add(
        "work-offset",
        line,
        () =>
          `The work offset is ${system ? `G${system}` : "not stated"}, and the job's is G${job.workOffset}.`,
      );
    if (lengthOf === undefined ? usesLengths(setup) : lengthOf !== tool)
      findings.add(
        "tool-length",
        line,
        () =>
          `T${tool} works with ${lengthOf === undefined ? "no length applied" : `the length of T${lengthOf}`}.`,
      );
    if (feed > machine.maxFeed * 1.001)
      findings.add(
        "limit",
        line,
        () => `A feed of ${show(feed)} mm/min is over the machine's ${machine.maxFeed}.`,
      );
    if (rpm > machine.maxRpm || (rpm > 0 && rpm < machine.minRpm))
      findings.add(
        "limit",
        line,
        () => `${rpm} rpm is outside the machine's ${machine.minRpm} to ${machine.maxRpm}.`,
      );
  }

  #checkReach(stretch: Stretch, line: number): Bounds {
    const { machine, stock, job } = this.setup;
    const extent = extentOf(stretch);
    const below = stock.min[2] - extent.min[2];
    if (below > job.stock.spoilboard + 0.002)
      this.findings.add(
        "table",
        line,
        () =>
          `The tool goes ${show(below)} mm below the stock, past the ${show(job.stock.spoilboard)} mm of spoilboard.`,
      );
    const travelled: Bounds = { min: [...extent.min], max: [...extent.max] };
    for (const corner of Object.values(this.#travelled ?? {}) as Vec3[]) widen(travelled, corner);
    const needed = sizeOf(travelled);
    if (needed.every((length, axis) => length <= (machine.travel[axis] as number)))
      this.#travelled = travelled;
    else
      this.findings.add(
        "travel",
        line,
        () =>
          `The moves span ${show(needed)} mm, and ${machine.id} travels ${show(machine.travel)}.`,
      );
    return extent;
  }

  // The part of a move that is known to be on the work. What cannot be known must be above it.
  #onWork(move: Move): Stretch | undefined {
    const { origin, stock } = this.setup;
    const { line, unplaced, arc } = move;
    const before = this.#unplaced;
    const top = stock.max[2];
    const [from, to] = [add(move.from, origin), add(move.to, origin)];
    const isAcross = span(plan(from), plan(to)) > 1e-9 || (unplaced & ACROSS) !== (before & ACROSS);
    const lost = (message: string) => void this.findings.add("unplaced", line, () => message);
    this.#unplaced = unplaced;
    if (move.isOnMachine) {
      if (isAcross) this.expectClear(line, "The machine moves away");
      if (unplaced & UP) this.#isInStock = false;
      const isLow = move.to[2] < HIGH_ON_MACHINE && move.to[2] !== move.from[2];
      return isLow
        ? lost("The tool goes to a height on the machine that may be near the work.")
        : undefined;
    }
    if (unplaced & UP)
      return move.kind === "rapid" && to[2] >= from[2]
        ? undefined
        : lost("The tool works before its height is known.");
    if (before === 0 && unplaced === 0) {
      const center = arc?.center.map(
        (value, index) => value + origin[arc.plane[index] as 0 | 1 | 2],
      );
      return { from, to, arc: arc && { ...arc, center: center as [number, number] } };
    }
    if (to[2] >= top) return unplaced === 0 ? { from: to, to } : undefined;
    if (unplaced || isAcross || arc)
      return lost("The tool goes below the top of the stock from a place that is not known.");
    return { from: [to[0], to[1], top], to };
  }

  /** Makes a move. */
  make(move: Move): void {
    const stretch = this.#onWork(move);
    if (!stretch) return;
    const top = this.setup.stock.max[2];
    this.#isInStock = stretch.to[2] < top - 1e-3;
    if (this.#checkReach(stretch, move.line).min[2] >= top) return;
    this.#checkState(move);
    const isDogLeg = move.kind === "rapid" && dialectOf(this.setup) === "fanuc";
    const legs = isDogLeg ? dogLegOf(stretch) : [];
    for (const piece of legs.length > 1 ? [...legs, stretch] : [stretch])
      this.#cutting?.make(move, piece);
  }
}
