import type { FoundFrame } from "../engine/engine.js";
import { transformHole } from "../engine/hole-outline.js";
import type { Step, StepOf } from "../engine/steps.js";
import { centerOf, reachOfCopies, sizeOf } from "../geometry/bounds.js";
import { type Frame, toLocal } from "../geometry/frame.js";
import { norm } from "../geometry/vector.js";
import { type Blank, prism, rectangle } from "./blanks.js";
import { cutterOf, type HoleSetting, solidsOf } from "./shapes.js";
import { Combination, moved, type Solid, simple } from "./solids.js";

/** What a body should be, or the first feature whose effect cannot be worked out. */
export type Predicted = Combination | { stoppedBy: string };

/** What a prediction takes from outside the steps. */
export interface PredictOptions {
  /** Where the engine found the faces that are sketched on. */
  frames: ReadonlyMap<string, FoundFrame>;
  /** Starts every hole this many of its widths further back. */
  leadIn?: number;
}

function above(body: Solid, plane: Frame, feature: string): Solid {
  const reach = norm(sizeOf(body.bounds));
  const [x, y, z] = toLocal(plane, centerOf(body.bounds));
  const block = prism(
    [rectangle([x - reach, x + reach], [y - reach, y + reach])],
    [0, reach + Math.abs(z)],
  );
  return moved(simple(block, feature), plane);
}

/** Works out bodies a few steps at a time. */
export class Predictor {
  readonly bodies = new Map<string, Predicted>();

  constructor(
    private readonly options: PredictOptions,
    private readonly blanks = new Map<string, Blank>(),
    private readonly parts = new Map<readonly Step[], Map<string, Predicted>>(),
  ) {}

  run(steps: readonly Step[]): Map<string, Predicted> {
    for (const step of steps) {
      const body = this.bodies.get(step.body) ?? new Combination();
      if (step.type === "remove") this.bodies.delete(step.body);
      else if (body instanceof Combination)
        this.bodies.set(step.body, this.#after(body, step) ?? { stoppedBy: step.feature });
      else if (step.type === "split" && step.above) this.bodies.set(step.above, body);
    }
    return this.bodies;
  }

  #after(body: Combination, step: Step): Combination | undefined {
    if (step.type === "shape") return this.#withShape(body, step);
    if (step.type === "frame") return body;
    if (step.type === "transform")
      return new Combination().apply("add", moved(body, step.transform));
    if (step.type !== "split") return undefined;
    const half = above(body, step.plane, step.feature);
    if (step.above) this.bodies.set(step.above, body.copy().apply("intersect", half));
    return body.apply("cut", half);
  }

  #brought(shape: Extract<StepOf<"shape">["shape"], { body: string }>): Solid[] | undefined {
    let { bodies } = this;
    if (shape.kind === "part") {
      // The planes that the engine found inside another design are not known here.
      if (shape.steps.some(({ type }) => type === "frame")) return undefined;
      bodies =
        this.parts.get(shape.steps) ??
        new Predictor(this.options, this.blanks, this.parts).run(shape.steps);
      this.parts.set(shape.steps, bodies);
    }
    const source = bodies.get(shape.body);
    return source instanceof Combination ? [source.copy()] : undefined;
  }

  #withShape(
    body: Combination,
    { shape, mode, placements, feature }: StepOf<"shape">,
  ): Combination | undefined {
    const { frames, leadIn = 0 } = this.options;
    const transforms = placements.map(({ transform }) => transform);
    const setting: HoleSetting = {
      feature,
      body,
      frames,
      reach: (from, direction) => reachOfCopies(body.bounds, transforms, from, direction),
      shared: (key, make) => {
        const blank = this.blanks.get(String(key)) ?? make();
        this.blanks.set(String(key), blank);
        return blank;
      },
    };
    if (shape.kind === "hole") {
      const cutters = transforms.flatMap((transform) =>
        cutterOf(transformHole(shape, transform), setting, leadIn),
      );
      return cutters.reduce<Combination>((rest, cutter) => rest.apply("cut", cutter), body);
    }
    const solids = "body" in shape ? this.#brought(shape) : solidsOf(shape, setting);
    if (!solids) return undefined;
    const whole = solids.reduce<Combination>(
      (all, solid) => all.apply("add", solid),
      new Combination(),
    );
    return transforms.reduce((rest, transform) => rest.apply(mode, moved(whole, transform)), body);
  }
}

/** Works out each body from the steps alone, as primitives and booleans. */
export function predict(steps: readonly Step[], options: PredictOptions): Map<string, Predicted> {
  return new Predictor(options).run(steps);
}
