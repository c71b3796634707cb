import { type Diagnostic, invalid } from "../diagnostic.js";
import type { Action, Mode, PlacedSketch, Shape, Step, StepOf } from "../engine/steps.js";
import type { Written } from "../expressions/parameters.js";
import { pointOn } from "../geometry/curve.js";
import { append } from "../geometry/groups.js";
import { compose, IDENTITY, isSimilarity, type Transform } from "../geometry/transform.js";
import type { Shape as SketchShape } from "../sketch/schema.js";
import { show, suggest } from "../wording.js";
import { Bodies, type BodyPlan } from "./bodies.js";
import type { Plan } from "./plan.js";
import { MAX_SHAPES } from "./quantities.js";
import type { ReadSource, Reference } from "./sources.js";

/** What planning needs from outside the design. */
export interface Surroundings {
  read: ReadSource;
  /** Plans another design, and notes it as one that this design is made of. */
  planPart(reference: Reference, parameters: Record<string, Written>): Promise<Plan>;
  /** Plans features as part of the current one. Their ids must start with its id and a dot. */
  expand(features: Record<string, unknown>[]): Promise<void>;
}

/** A shape that a feature has placed, where it stands now. */
interface Placed extends Pick<StepOf<"shape">, "shape" | "mode" | "body"> {
  transforms: Transform[];
  /** Set when the shape is a body of its own, as each of its copies will be. */
  alone?: Partial<BodyPlan>;
}

/** A feature that was there before a design's first, and that its features may name. */
export interface Earlier {
  id: string;
  sketch?: PlacedSketch;
  /** What a pattern of it would repeat. */
  made?: Pick<StepOf<"shape">, "shape" | "mode" | "body">;
}

/** Collects the steps of a design. Operations call it; it knows which feature is speaking. */
export class Planner {
  readonly steps: Step[] = [];
  readonly diagnostics: Diagnostic[] = [];
  readonly bodies = new Bodies();
  readonly sketches = new Map<string, PlacedSketch>();
  readonly solved = new Map<string, readonly SketchShape[]>();
  readonly read: Surroundings["read"];
  readonly planPart: Surroundings["planPart"];
  readonly expand: Surroundings["expand"];
  /** The features that each feature stands for: itself, its parts and what it repeats. */
  readonly #members = new Map<string, string[]>();
  readonly #placed = new Map<string, Placed[]>();
  #current: { id: string; body?: string } = { id: "" };
  #shapes = 0;

  constructor(surroundings: Surroundings) {
    this.read = surroundings.read;
    this.planPart = surroundings.planPart;
    this.expand = surroundings.expand;
  }

  /** The body that the current feature changes. */
  get body(): string {
    return this.#current.body ?? "main";
  }

  adopt({ id, sketch, made }: Earlier): void {
    this.#members.set(id, [id]);
    if (sketch) this.sketches.set(id, sketch);
    if (made) this.#placed.set(id, [{ ...made, transforms: [IDENTITY] }]);
  }

  /** Runs the planning of one feature. */
  async within(feature: { id: string; body?: string }, plan: () => void | Promise<void>) {
    if (this.#members.has(feature.id)) {
      throw invalid(`Two features have the id "${feature.id}".`, "Give each its own id.");
    }
    const outer = this.#current;
    this.#current = { id: feature.id, body: feature.body ?? outer.body };
    this.#members.set(feature.id, [feature.id]);
    await plan();
    this.#members.get(outer.id)?.push(...(this.#members.get(feature.id) ?? []));
    this.#current = outer;
  }

  report(diagnostic: Diagnostic): void {
    this.diagnostics.push({ ...diagnostic, feature: this.#current.id });
  }

  /** The name of a body, which must exist by now. */
  existingBody(name = this.body): string {
    return this.bodies.get(name).name;
  }

  /** Adds a step on a body that exists. */
  add(action: Action, body = this.body): void {
    const target = this.bodies.get(body);
    const keepsShape =
      action.type === "frame" || (action.type === "transform" && isSimilarity(action.transform, 1));
    if (!keepsShape) target.item = undefined;
    this.steps.push({ ...action, feature: this.#current.id, body });
  }

  addShape(shape: Shape, mode: Mode, transform = IDENTITY): void {
    this.#place({ shape, mode, body: this.body, transforms: [transform] });
  }

  /** Adds a shape as a new body. */
  addBody(name: string, details: Partial<BodyPlan>, shape: Shape, transform: Transform): void {
    this.#place({ shape, mode: "add", body: name, transforms: [transform], alone: details });
  }

  /** Repeats the shapes of earlier features, once for each transform. */
  addCopies(ids: string[], copies: Transform[]): void {
    const members = this.#membersOf(ids);
    const sources = [...this.#placed].flatMap(([id, all]) => (members.includes(id) ? all : []));
    const barren = ids.find((id) => !this.#membersOf([id]).some((one) => this.#placed.has(one)));
    if (barren) {
      throw invalid(
        `"${barren}" cannot be repeated.`,
        "Name features that make a shape. Put a fillet, chamfer or shell after the copies.",
      );
    }
    for (const source of sources) {
      if (!source.transforms.every((transform) => isSimilarity(transform))) {
        throw invalid("What it repeats has been scaled unevenly.", "Repeat it before the scaling.");
      }
      this.expectRoomFor(source.transforms.length * copies.length);
      const transforms = copies.flatMap((copy) =>
        source.transforms.map((one) => compose(one, copy)),
      );
      const body = this.#current.body ?? source.body;
      if (!source.alone) {
        this.#place({ ...source, body, transforms }, source.transforms.length);
        continue;
      }
      for (const transform of transforms) {
        const number = (this.#placed.get(this.#current.id)?.length ?? 0) + 2;
        this.addBody(`${this.#current.id}.${number}`, source.alone, source.shape, transform);
      }
    }
    this.#members.get(this.#current.id)?.push(...members);
  }

  #place(placed: Placed, perCopy?: number): void {
    const { shape, mode, body, transforms, alone } = placed;
    if (transforms.length === 0) return;
    this.expectRoomFor(transforms.length);
    this.#shapes += transforms.length;
    if (alone || (mode === "add" && !this.bodies.has(body))) this.bodies.create(body);
    const placements = transforms.map((transform, index) =>
      perCopy ? { transform, instance: Math.floor(index / perCopy) + 2 } : { transform },
    );
    this.add({ type: "shape", shape, mode, placements }, body);
    if (alone) Object.assign(this.bodies.get(body), alone, { name: body });
    // A body changes, so it cannot be placed again later.
    if (shape.kind !== "body") append(this.#placed, this.#current.id, placed);
  }

  expectRoomFor(shapes: number): void {
    if (this.#shapes + shapes <= MAX_SHAPES) return;
    throw invalid(
      `This brings the design to ${this.#shapes + shapes} shapes, over the limit of ${MAX_SHAPES}.`,
      "Lower the counts.",
    );
  }

  /** Transforms the body, and with it the shapes that later patterns may repeat. */
  transform(transform: Transform): void {
    this.add({ type: "transform", transform });
    for (const placed of [...this.#placed.values()].flat()) {
      if (placed.body !== this.body) continue;
      placed.transforms = placed.transforms.map((earlier) => compose(earlier, transform));
    }
  }

  removeBody(name: string): void {
    this.add({ type: "remove" }, name);
    this.bodies.remove(name);
  }

  addSketch(sketch: PlacedSketch): void {
    this.sketches.set(this.#current.id, sketch);
  }

  sketch(id: string): PlacedSketch {
    const sketch = this.sketches.get(id);
    if (sketch) return sketch;
    throw invalid(`No earlier sketch is called "${id}".`, suggest(id, this.sketches.keys()));
  }

  /** A sketch that has areas and nothing else. */
  closedSketch(id: string): PlacedSketch {
    const sketch = this.sketch(id);
    const [path] = sketch.profile.paths;
    if (!path && sketch.profile.regions.length > 0) return sketch;
    const [first, last] = [path?.[0], path?.at(-1)];
    const ends = first && last && `${show(pointOn(first, 0))} and ${show(pointOn(last, 1))}`;
    throw invalid(
      ends ? `The sketch "${id}" is open between ${ends}.` : `The sketch "${id}" is empty.`,
      'Close its outline, or mark loose curves "construction".',
    );
  }

  #membersOf(ids: string[]): string[] {
    return ids.flatMap((id) => {
      const members = id === this.#current.id ? undefined : this.#members.get(id);
      if (members) return members;
      const earlier = [...this.#members.keys()].filter((other) => other !== this.#current.id);
      throw invalid(`No earlier feature is called "${id}".`, suggest(id, earlier));
    });
  }

  /** Checks the features that a selector names, and widens each to all that it stands for. */
  readonly bind = <Selector extends { of?: string[]; on?: { of?: string[] } }>(
    selector: Selector,
  ): Selector => ({
    ...selector,
    ...(selector.of && { of: this.#membersOf(selector.of) }),
    ...(selector.on && { on: this.bind(selector.on) }),
  });
}
