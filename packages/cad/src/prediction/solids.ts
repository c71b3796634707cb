import type { Sheet } from "../boundary/sheet.js";
import type { Mode } from "../engine/steps.js";
import { type Bounds, boundsOf, cornersOf, unionOf } from "../geometry/bounds.js";
import { BoxTree, lineMeetsBox } from "../geometry/box-tree.js";
import { toWorld } from "../geometry/frame.js";
import { combineIntervals, type Interval } from "../geometry/groups.js";
import {
  compose,
  IDENTITY,
  inverseOf,
  type Transform,
  transformVector,
} from "../geometry/transform.js";
import { norm, scale, type Vec3 } from "../geometry/vector.js";
import type { Blank } from "./blanks.js";

/** A face of one of a design's shapes, and where that shape ends up. */
export interface DrawnFace {
  feature: string;
  sheet: Sheet;
  isFlat: boolean;
  transform: Transform;
}

/** Material whose crossings with any line can be worked out. */
export interface Solid {
  readonly bounds: Bounds;
  /** The stretches of an endless line that lie in it, unless the line runs through an edge. */
  material(origin: Vec3, direction: Vec3): Interval[] | undefined;
  faces(): DrawnFace[];
}

/** A simple solid that a feature has made. */
export function simple(blank: Blank, feature: string): Solid {
  return {
    bounds: unionOf(blank.faces.map(({ bounds }) => bounds)),
    material: (origin, direction) => blank.material(origin, direction),
    faces: () =>
      blank.faces.map(({ sheet, patch }) => ({
        feature,
        sheet,
        isFlat: patch.shape.type === "flat",
        transform: IDENTITY,
      })),
  };
}

/** A solid in another place. */
export function moved(solid: Solid, transform: Transform): Solid {
  const back = inverseOf(transform);
  return {
    bounds: boundsOf(cornersOf(solid.bounds).map((corner) => toWorld(transform, corner))),
    material(origin, direction) {
      const heading = transformVector(back, direction);
      const pace = norm(heading);
      return solid
        .material(toWorld(back, origin), scale(heading, 1 / pace))
        ?.map(([from, to]) => [from / pace, to / pace]);
    },
    faces: () =>
      solid.faces().map((face) => ({ ...face, transform: compose(face.transform, transform) })),
  };
}

interface Term {
  order: number;
  mode: Mode;
  solid: Solid;
  bounds: Bounds;
}

const KEEPS: Record<Mode, (inBody: boolean, inTool: boolean) => boolean> = {
  add: (inBody, inTool) => inBody || inTool,
  cut: (inBody, inTool) => inBody && !inTool,
  intersect: (inBody, inTool) => inBody && inTool,
};

/** Up to this many of the newest terms are tried one by one, rather than indexed again. */
const UNINDEXED = 32;

/** Solids added, cut and intersected in order. */
export class Combination implements Solid {
  bounds = boundsOf([]);
  readonly #terms: Term[] = [];
  #tree = new BoxTree<Term>([]);
  #indexed = 0;

  apply(mode: Mode, solid: Solid): this {
    if (mode === "add")
      this.bounds = this.#terms.length > 0 ? unionOf([this.bounds, solid.bounds]) : solid.bounds;
    // An intersection also acts on lines that miss it.
    const bounds = mode === "intersect" ? this.bounds : solid.bounds;
    this.#terms.push({ order: this.#terms.length, mode, solid, bounds });
    return this;
  }

  /** It as it is now, whatever is applied later. */
  copy(): Combination {
    return this.#terms.reduce(
      (copy, { mode, solid }) => copy.apply(mode, solid),
      new Combination(),
    );
  }

  material(origin: Vec3, direction: Vec3): Interval[] | undefined {
    if (this.#terms.length - this.#indexed > UNINDEXED) {
      this.#tree = new BoxTree([...this.#terms]);
      this.#indexed = this.#terms.length;
    }
    const newest = this.#terms
      .slice(this.#indexed)
      .filter(({ bounds }) => lineMeetsBox(origin, direction, bounds, 1e-6));
    const met = [
      ...this.#tree.along(origin, direction).sort((a, b) => a.order - b.order),
      ...newest,
    ];
    let intervals: Interval[] = [];
    for (const { mode, solid } of met) {
      if (mode !== "add" && intervals.length === 0) continue;
      const own = solid.material(origin, direction);
      if (!own) return undefined;
      intervals = combineIntervals(intervals, own, KEEPS[mode]);
    }
    return intervals;
  }

  faces(): DrawnFace[] {
    return this.#terms.flatMap(({ solid }) => solid.faces());
  }
}
