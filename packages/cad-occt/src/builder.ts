import { createHash } from "node:crypto";
import { type FoundFrame, type Step, type StepOf, stepsAsText } from "@datumkit/cad/engine";
import type { Progress } from "@datumkit/core";
import type { Body } from "./body/body.js";
import type { Kernel } from "./kernel/load.js";
import { Scope } from "./kernel/scope.js";
import { applyStep, type State } from "./steps/index.js";
import { applyShapes, joinsRun } from "./steps/shapes.js";
import { blame } from "./steps/soundness.js";

/** The state after some leading steps. It shares records with its parent, which must outlive it. */
interface Checkpoint {
  state: State;
  parent?: Checkpoint;
  children: number;
  scope: Scope;
}

/** How many finished or abandoned builds are kept. */
const KEPT_BUILDS = 16;
/** Up to this many steps, the last gets a checkpoint before it, as it is the likeliest to change. */
const SHORT_DESIGN = 100;

// Each step's key stands for it and everything before it.
function keysOf(steps: readonly Step[]): string[] {
  const hash = createHash("sha256");
  return steps.map((step) =>
    hash
      .update(stepsAsText([step]))
      .copy()
      .digest("base64"),
  );
}

/** Builds steps, starting from the longest run of leading ones that it has built before. */
export class Builder {
  /** Least recently used first. */
  readonly #checkpoints = new Map<string, Checkpoint>();
  #lastKeys = new Set<string>();

  constructor(private readonly kernel: Kernel) {}

  /** The state after all the steps. It holds until the next call. */
  async build(steps: readonly Step[], onProgress: (progress: Progress) => void): Promise<State> {
    this.#forgetOldest();
    return this.#build(steps, onProgress, new Map());
  }

  async #build(
    steps: readonly Step[],
    onProgress: (progress: Progress) => void,
    parts: Map<readonly Step[], State>,
  ): Promise<State> {
    const keys = keysOf(steps);
    let done = keys.findLastIndex((key) => this.#checkpoints.has(key)) + 1;
    let checkpoint = this.#use(keys[done - 1]);
    // What was just edited is likely to be edited again, so a run ends before it.
    const breaks = [keys.findIndex((key) => !this.#lastKeys.has(key))];
    if (steps.length <= SHORT_DESIGN) breaks.push(steps.length - 1);
    this.#lastKeys = new Set(keys);

    while (done < steps.length) {
      const state = checkpoint?.state ?? { bodies: new Map(), frames: new Map() };
      const stage = stageAt(steps, done, state, breaks);
      for (const step of stage) {
        if (step.type !== "shape" || step.shape.kind !== "part" || parts.has(step.shape.steps))
          continue;
        parts.set(step.shape.steps, await this.#build(step.shape.steps, onProgress, parts));
      }
      const others = stage.length > 1 ? ` and ${stage.length - 1} more` : "";
      onProgress({ message: `Building "${stage[0].feature}"${others}`, done, total: steps.length });
      done += stage.length;
      checkpoint = await this.#advance(checkpoint, state, stage, parts);
      this.#checkpoints.set(keys[done - 1] as string, checkpoint);
    }
    return (checkpoint as Checkpoint).state;
  }

  async #advance(
    parent: Checkpoint | undefined,
    before: State,
    stage: Stage,
    parts: Map<readonly Step[], State>,
  ): Promise<Checkpoint> {
    const state = { bodies: new Map(before.bodies), frames: new Map(before.frames) };
    const lasting = new Scope(this.kernel);
    const [step] = stage;
    try {
      using scope = lasting.child();
      if (step.type === "shape") {
        const body = applyShapes(scope, state.bodies.get(step.body), stage as StepOf<"shape">[], {
          frame: (frame) =>
            typeof frame === "string" ? (state.frames.get(frame) as FoundFrame).frame : frame,
          body: (name) => state.bodies.get(name) as Body,
          part: (steps, name) => parts.get(steps)?.bodies.get(name) as Body,
        });
        state.bodies.set(step.body, body);
      } else {
        await applyStep(scope, state, step);
      }
    } catch (error) {
      lasting[Symbol.dispose]();
      throw blame(error, step.feature);
    }
    if (parent) parent.children++;
    return { state, parent, children: 0, scope: lasting };
  }

  #use(key = ""): Checkpoint | undefined {
    const checkpoint = this.#checkpoints.get(key);
    if (checkpoint && this.#checkpoints.delete(key)) this.#checkpoints.set(key, checkpoint);
    return checkpoint;
  }

  #forgetOldest(): void {
    for (;;) {
      const leaves = [...this.#checkpoints].filter(([, { children }]) => children === 0);
      if (leaves.length <= KEPT_BUILDS) return;
      for (const [key, { parent, scope }] of leaves.slice(0, -KEPT_BUILDS)) {
        this.#checkpoints.delete(key);
        scope[Symbol.dispose]();
        if (parent) parent.children--;
      }
    }
  }
}

/** Steps that are applied together. */
type Stage = [Step, ...Step[]];

function stageAt(steps: readonly Step[], start: number, state: State, breaks: number[]): Stage {
  const first = steps[start] as Step;
  const stage: Stage = [first];
  if (first.type !== "shape" || !state.bodies.has(first.body)) return stage;
  for (const next of steps.slice(start + 1)) {
    if (next.type !== "shape" || !joinsRun(first, next) || breaks.includes(start + stage.length))
      break;
    stage.push(next);
  }
  return stage;
}
