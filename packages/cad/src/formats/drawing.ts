import { invalid } from "../diagnostic.js";
import type { Curve } from "../geometry/curve.js";
import { type Placement, placeCurve } from "../sketch/curves/placement.js";
import { suggest } from "../wording.js";

/** Named curves to write to a DXF or SVG file, in millimetres. */
export interface Layer {
  name: string;
  curves: readonly Curve[];
}

const MAX_ITEMS = 500_000;
const MAX_DEPTH = 100;

/** What a DXF or SVG file holds, gathered within limits on its expansion. */
export class Drawing {
  /** In the file's own numbers, with Y up. */
  readonly curves: Curve[] = [];
  /** How many things of each kind were no outline. */
  readonly leftOut = new Map<string, number>();
  /** Millimetres in one of the file's units, if it says. */
  stated: number | undefined;
  /** The names that `layer` could have. */
  readonly layers = new Set<string>();
  private items = 0;

  constructor(
    readonly name: string,
    readonly layer: string | undefined,
  ) {}

  /** Counts work, since a small file can repeat its blocks without end. */
  visit(depth: number, items = 1): void {
    this.items += items;
    if (depth > MAX_DEPTH) {
      const problem = `nests its parts over ${MAX_DEPTH} deep, or has one that contains itself`;
      throw invalid(`${this.name} ${problem}.`, "Explode or ungroup it, and save it again.");
    }
    if (this.items > MAX_ITEMS) {
      throw invalid(`${this.name} expands to over ${MAX_ITEMS} items.`, "Export just the outline.");
    }
  }

  /** Whether that is the layer that was asked for, in any letter case. */
  isChosen(layer: string): boolean {
    this.layers.add(layer);
    return layer.toLowerCase() === this.layer?.toLowerCase();
  }

  add(curves: readonly Curve[], place: Placement): void {
    for (const curve of curves) {
      this.visit(0, curve.type === "spline" ? curve.poles.length : 1);
      this.curves.push(placeCurve(place, curve));
    }
  }

  skip(kind: string): void {
    this.leftOut.set(kind, (this.leftOut.get(kind) ?? 0) + 1);
  }

  /** Refuses a layer that was never met. */
  finish(): this {
    const { layer, name, layers } = this;
    if (layer === undefined || [...layers].some((known) => this.isChosen(known))) return this;
    throw invalid(`${name} has nothing on a layer "${layer}".`, suggest(layer, layers));
  }
}
