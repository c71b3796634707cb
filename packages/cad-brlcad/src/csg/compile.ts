import { type Drilling, drillingsOf } from "@datumkit/cad";
import {
  coverOf,
  type Frame,
  IDENTITY,
  type Mode,
  type Part,
  reachOf,
  reachOfCopies,
  type Step,
  type StepOf,
  transformHole,
} from "@datumkit/cad/engine";
import type { Operator } from "../database/objects.js";
import { block } from "./primitives.js";
import { cutterOf, type Setting, solidOfShape } from "./shapes.js";
import { boundsOfSolid, combined, Inexpressible, moved, type Solid } from "./solid.js";

/** The features that keep a body from being exact CSG, each with what it makes. */
export class Obstacles extends Error {
  constructor(readonly features: ReadonlyMap<string, string>) {
    super();
  }
}

/** Each body of a design, or what stands in its way. */
export type Compiled = Map<string, Solid | Obstacles>;

/** The planes that were found for the sketches on faces, by the steps that they belong to. */
export type Frames = ReadonlyMap<readonly Step[], Part["frames"]>;

const OPERATORS: Record<Mode, Operator> = { add: "u", cut: "-", intersect: "n" };
/** Stands in for a body that cannot be made, so that later obstacles are found too. */
const STAND_IN = block([0, 1], [0, 1], [0, 1]);

function applied(body: Solid | undefined, op: Operator, tool: Solid): Solid {
  if (!body) return tool;
  const goesOn = "op" in body && body.op === op && !body.label;
  return { op, parts: goesOn ? [...body.parts, tool] : [body, tool] };
}

function above(body: Solid, plane: Frame, label: string): Solid {
  const { min, max } = coverOf(boundsOfSolid(body), plane);
  const cover = block([min[0], max[0]], [min[1], max[1]], [min[2], max[2]]);
  return { ...moved(cover, plane), label };
}

class Compiler {
  readonly bodies: Compiled = new Map();
  #drillings?: Map<Step, Drilling[]>;

  constructor(
    private readonly steps: readonly Step[],
    private readonly frames: Frames | undefined,
    private readonly parts: Map<readonly Step[], Compiled>,
  ) {
    for (const step of steps) {
      const before = this.bodies.get(step.body);
      const found = before instanceof Obstacles ? [...before.features] : [];
      try {
        this.#apply(step, before instanceof Obstacles ? STAND_IN : before);
      } catch (error) {
        if (error instanceof Inexpressible) found.push([step.feature, error.message]);
        else if (error instanceof Obstacles) found.push(...error.features);
        else throw error;
      }
      if (found.length === 0 || step.type === "remove") continue;
      const names = step.type === "split" && step.above ? [step.body, step.above] : [step.body];
      for (const name of names) this.bodies.set(name, new Obstacles(new Map(found)));
    }
  }

  #apply(step: Step, before: Solid | undefined): void {
    const { bodies } = this;
    const body = before as Solid;
    if (step.type === "shape") {
      const tools = this.#toolsOf(step, body).map((tool) => ({
        ...tool,
        label: tool.label ?? step.feature,
      }));
      // Each copy intersects the body in turn.
      const all = {
        ...combined(step.mode === "intersect" ? "n" : "u", tools),
        label: step.feature,
      };
      bodies.set(step.body, applied(before, OPERATORS[step.mode], all));
    } else if (step.type === "split") {
      const cover = above(body, step.plane, step.feature);
      if (step.above) bodies.set(step.above, applied(body, "n", cover));
      bodies.set(step.body, applied(body, "-", cover));
    } else if (step.type === "transform") bodies.set(step.body, moved(body, step.transform));
    else if (step.type === "remove") bodies.delete(step.body);
    else if (step.type !== "frame") throw new Inexpressible(`a ${step.type}`);
  }

  #holesOf(step: StepOf<"shape">, body: Solid): Drilling[] {
    const { shape, placements } = step;
    const frames = this.frames?.get(this.steps);
    if (shape.kind !== "hole") return [];
    this.#drillings ??= frames && drillingsOf(this.steps, frames);
    return (
      this.#drillings?.get(step) ??
      placements.map(({ transform }) => {
        const hole = transformHole(shape, transform);
        const { at, axis, end } = hole;
        return {
          hole,
          lead: 0,
          depth: typeof end === "number" ? end : reachOf(boundsOfSolid(body), at, axis),
        };
      })
    );
  }

  #toolsOf(step: StepOf<"shape">, body: Solid): Solid[] {
    const { shape, placements, feature } = step;
    if (shape.kind === "hole") return this.#holesOf(step, body).map(cutterOf);
    const transforms = placements.map(({ transform }) => transform);
    // Before anything is built, a turned sketch has no plane yet for its axis to lie in.
    const isAdrift =
      !this.frames && shape.kind === "revolution" && typeof shape.sketch.frame === "string";
    const setting: Setting = {
      planeOf: ({ frame }) =>
        typeof frame === "string"
          ? (this.frames?.get(this.steps)?.get(frame)?.frame ?? IDENTITY)
          : frame,
      reach: (from, direction) => reachOfCopies(boundsOfSolid(body), transforms, from, direction),
      body: (name, steps) => {
        const source = (steps ? compile(steps, this.frames, this.parts) : this.bodies).get(name);
        if (!(source instanceof Obstacles)) return source as Solid;
        if (!steps) throw source;
        const [inner, what] = [...source.features][0] as [string, string];
        throw new Obstacles(new Map([[feature, `${what} (at its feature "${inner}")`]]));
      },
    };
    const solid = isAdrift ? STAND_IN : solidOfShape(shape, setting);
    return transforms.map((transform) => moved(solid, transform));
  }
}

/**
 * Works out each body of a design as primitives and booleans. Without `frames` the result only
 * shows what can be expressed.
 */
export function compile(
  steps: readonly Step[],
  frames?: Frames,
  parts = new Map<readonly Step[], Compiled>(),
): Compiled {
  const bodies = parts.get(steps) ?? new Compiler(steps, frames, parts).bodies;
  parts.set(steps, bodies);
  return bodies;
}
