import type { Plan } from "@datumkit/cad";
import type { FoundFrame, Shape } from "@datumkit/cad/engine";
import type { Tool } from "../steps/tool.js";
import type { Names } from "../symbols/expressions.js";
import { Source } from "../symbols/source.js";
import type { Seat } from "./attachment.js";
import type { Bench } from "./bench.js";
import { type Held, type Open, opened, type Stack } from "./stack.js";

/** What a step has left for a pattern of it. */
export interface Output {
  tools: Tool[];
  /** The PartDesign feature, if it is one that FreeCAD can repeat. */
  feature?: string;
}

/** A design part of the way through its steps. */
export interface State {
  bodies: Map<string, Held>;
  /** The planes of sketches on faces, by feature. */
  frames: Map<string, FoundFrame & { seat?: Seat }>;
  /** By the step's index. */
  outputs: Map<number, Output>;
  /** The designs that are placed in it, by their steps and parameters. */
  parts: Map<string, Job>;
}

/** A copy of a state, or an empty one. */
export function stateFrom(state?: State): State {
  return {
    bodies: new Map(state?.bodies),
    frames: new Map(state?.frames),
    outputs: new Map(state?.outputs),
    parts: new Map(state?.parts),
  };
}

/** What a job is given. */
export interface Setup {
  bench: Bench;
  plan?: Plan;
  names: Names;
  /** What the labels of its objects start with. */
  prefix?: string;
  /** Whether a feature that starts on a flat face is attached to it, as no sheet says where it is. */
  followsFaces?: boolean;
  /** The objects of the sketches that were there before, by id. */
  sketches?: ReadonlyMap<string, { name: string; parent: string | null }>;
  /** The PartDesign bodies that have no solid yet, by name. */
  empty?: Map<string, Stack>;
  /** The features that were there before and that it repeats, by their shapes. */
  originals?: ReadonlyMap<Shape, Output>;
}

/** The building of one design in a document. */
export class Job {
  constructor(
    readonly setup: Setup,
    public state = stateFrom(),
  ) {}

  get bench(): Bench {
    return this.setup.bench;
  }

  labelOf(id: string): string {
    return `${this.setup.prefix ?? ""}${id}`;
  }

  readonly sourceOf = (feature: string): Source =>
    new Source(this.setup.plan?.written.get(feature), this.setup.names, this.labelOf(feature));

  /** Every feature, with those of the designs that are placed in it. */
  get sources(): Source[] {
    const own = [...(this.setup.plan?.written.keys() ?? [])].map(this.sourceOf);
    return [...own, ...[...this.state.parts.values()].flatMap(({ sources }) => sources)];
  }

  held(body: string): Held {
    return this.state.bodies.get(body) as Held;
  }

  /** A body, ready for a feature to be added to it. */
  open(body: string, feature: string): Promise<Open> {
    return opened(this.bench, this.held(body), this.labelOf(`${body} from ${feature}`));
  }

  /** A body's object for another to use. Later features go into a new body, so that it stays as it is. */
  seal(body: string): Held {
    const held = { ...this.held(body), stack: undefined };
    this.state.bodies.set(body, held);
    return held;
  }
}
