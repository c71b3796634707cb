import { show, subtract, type Vec3 } from "@datumkit/cad/engine";
import { round } from "@datumkit/cad/toolkit";
import { type Move, pointAt, pointsOf, type Stretch } from "../gcode/move.js";
import { cuttingData } from "../library/cutting.js";
import { type Cutter, slopeOf } from "../library/schema.js";
import { contactOf, ON_MESH, type Shape } from "../part/contact.js";
import { plan } from "../part/relief.js";
import type { Setup } from "../plan/setup.js";
import { span } from "../plane/segments.js";
import type { Findings } from "./findings.js";
import { CHORD, type Stock } from "./stock.js";

/** A cut is too heavy at this many times the library's depth of a slot, or its feed for each tooth. */
const OVERLOAD = 4;

// The pieces that `contactOf` takes: lines, and arcs in XY of up to a quarter turn.
function piecesOf(move: Stretch): Stretch[] {
  const { arc } = move;
  if (!arc) return [move];
  const count = Math.ceil(Math.abs(arc.sweep) / (Math.PI / 2));
  const isLevel = arc.plane[2] === 2;
  const ends = isLevel
    ? Array.from({ length: count }, (_, index) => pointAt(move, (index + 1) / count))
    : pointsOf(move, 0.001);
  return ends.map((to, index) => ({
    from: ends[index - 1] ?? move.from,
    to,
    arc: isLevel ? { ...arc, sweep: arc.sweep / count } : undefined,
  }));
}

/** One tool at work on the stock and beside the part, from its change to the next. */
export class Cutting {
  readonly #shape: Shape;
  readonly #mostChip: number;
  readonly #mostSection: number;
  /** What it has cut over its last diameter or so of travel. */
  #load = { volume: 0, run: 0 };
  #plunged = 0;
  #at?: Vec3;

  constructor(
    readonly tool: Cutter,
    private readonly setup: Setup,
    private readonly stock: Stock,
    private readonly findings: Findings,
  ) {
    const { material, machine } = setup;
    this.#shape = { radius: tool.diameter / 2, slope: slopeOf(tool) };
    this.#mostChip =
      OVERLOAD *
      cuttingData(tool, material, { ...machine, maxFeed: Infinity, power: Infinity }).chipLoad;
    this.#mostSection = OVERLOAD * material.depth * tool.diameter ** 2;
  }

  #place(point: Vec3): string {
    return show(subtract(point, this.setup.origin).map((value) => round(value, 2)));
  }

  #checkPart(stretch: Stretch, line: number): void {
    const { relief } = this.setup;
    for (const piece of this.findings.hasPlenty("gouge") ? [] : piecesOf(stretch)) {
      const at = contactOf(relief, this.#shape, piece, ON_MESH);
      if (!at) continue;
      this.findings.add("gouge", line, () => {
        const depths = [10, 5, 2, 1, 0.5, 0.2, 0.1, 0.05];
        const depth = depths.find((one) => contactOf(relief, this.#shape, piece, one)) ?? ON_MESH;
        return `${this.tool.id} cuts over ${depth} mm into the part near ${this.#place(at)}.`;
      });
      return;
    }
  }

  #checkBite(move: Move, from: Vec3, to: Vec3, depth: number): void {
    const { id, kind, diameter, fluteLength, flutes } = this.tool;
    const { rpm } = move.conditions;
    const run = span(plan(from), plan(to));
    const find = (code: Parameters<Findings["add"]>[0], what: () => string) =>
      this.findings.add(code, move.line, () => `${id} ${what()} near ${this.#place(to)}.`);
    if (move.kind === "rapid")
      return void find("rapid-through-stock", () => "meets stock in a rapid");
    if (rpm === 0) find("spindle-off", () => "cuts while the spindle is off");
    if (rpm < 0) find("spindle-reversed", () => "cuts while it turns backward");
    if (depth > fluteLength + 0.01)
      find(
        "flute-length",
        () => `meets stock ${round(depth, 1)} mm up, past its ${show(fluteLength)} mm of flutes,`,
      );
    if (rpm > 0 && move.feed / (rpm * flutes) > this.#mostChip)
      find("overload", () => `takes ${show(move.feed / (rpm * flutes))} mm a tooth`);
    if (kind !== "endmill" && run > 0.002) find("sideways", () => "cuts sideways");
    if (this.#plunged > diameter)
      find("plunge", () => `plunges ${round(this.#plunged, 1)} mm into solid stock`);
  }

  #weigh(move: Move, from: Vec3, to: Vec3, volume: number): void {
    const { kind, diameter, id } = this.tool;
    if (kind !== "endmill") return;
    const run = span(plan(from), plan(to));
    const isPlunge = from[2] - to[2] > run;
    this.#plunged = isPlunge ? this.#plunged + volume / ((Math.PI * diameter ** 2) / 4) : 0;
    const load = this.#load;
    load.volume += isPlunge ? 0 : volume;
    load.run += run;
    if (load.run < diameter) return;
    if (load.volume / load.run > this.#mostSection && move.kind !== "rapid")
      this.findings.add(
        "overload",
        move.line,
        () =>
          `${id} cuts a section of ${round(load.volume / load.run, 1)} mm² near ${this.#place(to)}.`,
      );
    this.#load = { volume: 0, run: 0 };
  }

  /** Makes a move, whose `stretch` is in the set-up's coordinates. */
  make(move: Move, stretch: Stretch): void {
    const { tool, stock, findings } = this;
    this.#checkPart(stretch, move.line);
    let { from } = stretch;
    for (const to of pointsOf(stretch, CHORD)) {
      const isSettled =
        this.#at !== undefined &&
        this.#at[2] === from[2] &&
        span(plan(this.#at), plan(from)) < 1e-7;
      const { depth, volume } = stock.cut(from, to, this.#shape, isSettled);
      this.#weigh(move, from, to, volume);
      if (depth > 0) this.#checkBite(move, from, to, depth);
      if (
        !findings.hasPlenty("holder") &&
        stock.strikes(from, to, tool.holderDiameter / 2, tool.stickout, isSettled)
      )
        findings.add(
          "holder",
          move.line,
          () => `The holder of ${tool.id} hits the stock near ${this.#place(to)}.`,
        );
      [from, this.#at] = [to, to];
    }
  }
}
