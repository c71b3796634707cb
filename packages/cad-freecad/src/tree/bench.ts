import { type Diagnostic, Fault, kernelFault } from "@datumkit/cad/engine";
import { type Form, formOf } from "../body/body.js";
import { type Ask, Refusal } from "../bridge/channel.js";
import type { DocumentRequests, Setting } from "../bridge/protocol.js";
import { Term } from "../symbols/term.js";
import { frameNow, isFixed, type Pose, type Triple, valuesOf } from "../symbols/vectors.js";

/** What a property may be bound to. */
export type Value = Setting | Term | { pose: Pose } | { point: Triple } | undefined;
/** Properties, in the order in which they are set. */
export type Values = Record<string, Value>;

/** An object that a bench has made. */
export interface Made {
  name: string;
  type: string;
  label: string;
  /** Its properties, which differ between versions. */
  has: ReadonlySet<string>;
  /** The places in the design that it follows. */
  leaves: Set<string>;
  /** What a user should be told of it. */
  note?: Diagnostic;
}

const vectorOf = (triple: Triple) =>
  `create(<<vector>>; ${triple.map(({ text }) => text).join("; ")})`;

/** Whether FreeCAD or its kernel could not do something, as opposed to the design being wrong. */
export const isKernelFault = (error: unknown) =>
  error instanceof Refusal ||
  (error instanceof Fault && error.diagnostics[0]?.code === "kernel-failed");

/** Adds objects to a document, and can take them away again. */
export class Bench {
  /** In order. */
  readonly made: Made[] = [];
  /** The bodies in which something is placed by the sheet. */
  readonly adrift = new Set<string>();
  readonly #byName = new Map<string, Made>();

  /** `ask` is replaced at each turn, as it carries that turn's deadline. */
  constructor(
    public ask: Ask,
    readonly document: string,
  ) {}

  /** Asks about its document. */
  readonly tell: Ask<DocumentRequests> = (name, inputs) =>
    (this.ask as unknown as Ask<DocumentRequests>)(name, { ...inputs, document: this.document });

  find(name: string | undefined): Made | undefined {
    return this.#byName.get(name ?? "");
  }

  /** Makes an object of a type such as `PartDesign::Pad`. A parent is a body or container. */
  async add(type: string, label: string, parent?: string, values: Values = {}): Promise<Made> {
    const name = type.replace(/^.*::|Object$/g, "").replace("Sheet", "Parameters");
    const found = await this.tell("create", { kind: type, name, label, parent });
    const made = {
      name: found.name,
      type,
      label: found.label,
      has: new Set(found.properties),
      leaves: new Set<string>(),
    };
    this.made.push(made);
    this.#byName.set(made.name, made);
    await this.set(made.name, values);
    return made;
  }

  /** The properties that this FreeCAD gives a type. */
  async propertiesOf(type: string): Promise<Made["has"]> {
    const known = this.made.find((made) => made.type === type);
    if (known) return known.has;
    const { has } = await this.add(type, "probe");
    await this.rollBack(this.made.length - 1);
    return has;
  }

  /** Notes that an object follows what those terms were read from. */
  follow(name: string, terms: Iterable<Term>): void {
    for (const { leaves } of terms) for (const leaf of leaves) this.find(name)?.leaves.add(leaf);
  }

  /** Sets properties, and binds those that follow the sheet. */
  async set(name: string, given: Values, expressions: Record<string, string> = {}): Promise<void> {
    const values: Record<string, Setting> = {};
    const bind = (path: string, term: Term) => {
      this.follow(name, [term]);
      if (!term.isFixed) expressions[path] = term.text;
    };
    const bindPoint = (path: string, point: Triple) => {
      for (const [axis, term] of point.entries()) bind(`.${path}.${"xyz"[axis]}`, term);
    };
    for (const [key, value] of Object.entries(given)) {
      if (value instanceof Term) {
        values[key] = key === "Occurrences" ? Math.round(value.value) : value.value;
        bind(key, value);
      } else if (value && typeof value === "object" && "point" in value) {
        values[key] = { vector: valuesOf(value.point) };
        bindPoint(key, value.point);
      } else if (value && typeof value === "object" && "pose" in value) {
        const { origin, x, y, z } = value.pose;
        values[key] = { frame: frameNow(value.pose) };
        bindPoint(`${key}.Base`, origin);
        this.follow(name, [...x, ...y, ...z]);
        if (![x, y, z].every(isFixed))
          expressions[`.${key}.Rotation`] =
            `create(<<rotation>>; ${[x, y, z].map(vectorOf).join("; ")}; <<ZXY>>)`;
      } else if (value !== undefined) {
        values[key] = value;
      }
    }
    if (Object.keys({ ...values, ...expressions }).length > 0)
      await this.tell("assign", { name, values, expressions });
  }

  /** Recomputes an object. Throws if that fails, which FreeCAD itself does not. */
  async compute(name: string, hint?: string): Promise<void> {
    const [problem] = await this.tell("recompute", { names: [name] });
    if (problem)
      throw kernelFault(`FreeCAD could not build it: ${problem.trim().replace(/\.?$/, ".")}`, hint);
  }

  /** An object's shape in the world, or the one that it adds or cuts. */
  async formOf(
    name: string,
    { tool = false, hint = undefined as string | undefined } = {},
  ): Promise<Form> {
    const found = await this.tell("brep", { name, tool });
    if (found) return formOf(found);
    throw kernelFault("FreeCAD gave it no shape.", hint);
  }

  /** Removes all but the first so many objects. */
  async rollBack(count: number): Promise<void> {
    const names = this.made
      .splice(count)
      .map(({ name }) => name)
      .reverse();
    for (const name of names) this.#byName.delete(name);
    if (names.length > 0) await this.tell("remove", { names });
  }

  /** Does some work. If FreeCAD cannot, or the work gives up, what it made is removed. */
  async attempt<Result>(work: () => Promise<Result | undefined>): Promise<Result | undefined> {
    const count = this.made.length;
    try {
      const result = await work();
      if (result !== undefined) return result;
    } catch (error) {
      if (!isKernelFault(error)) throw error;
    }
    await this.rollBack(count);
    return undefined;
  }
}
