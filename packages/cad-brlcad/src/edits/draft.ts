import { type BodyReport, type Built, fields } from "@datumkit/cad";
import { fault, invalid } from "@datumkit/cad/engine";
import type { WorkOptions } from "@datumkit/core";
import * as z from "zod";
import { type Document, documentOf } from "../database/binary.js";
import { expectName } from "../database/names.js";
import { type DbObject, isRegion, leavesOf, type Tree } from "../database/objects.js";
import { commandsFor, fieldsOf } from "../database/text.js";
import type { Bench } from "../engine/documents.js";

/** What edits work with. */
export interface Setting extends Bench {
  /** A design that has passed its checks, from its name in the project or from the design itself. */
  design(given: unknown, work: WorkOptions): Promise<Built>;
}

/** One kind of edit. What `apply` gives is reported. */
export interface EditKind<Schema extends z.ZodObject = z.ZodObject> {
  schema: Schema;
  apply(edit: z.output<Schema>, draft: Draft): unknown;
}

/** Defines a kind of edit. */
export function defineEdit<const Action extends string, Shape extends z.ZodRawShape>(
  action: Action,
  shape: Shape,
  apply: (edit: z.output<z.ZodObject<Shape>>, draft: Draft) => unknown,
): EditKind {
  return {
    schema: fields({ action: z.literal(action), ...shape }),
    apply: apply as EditKind["apply"],
  };
}

const UNMOVED = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];

function isStoredAs(wanted: DbObject | undefined, found: DbObject | undefined): boolean {
  if (!wanted || !found) return wanted === found;
  const namesOf = ({ type, tree }: DbObject) => [type, ...leavesOf(tree).map(({ name }) => name)];
  const numbersOf = ({ values = {}, tree, mesh }: DbObject) => [
    ...Object.keys(values)
      .sort()
      .flatMap((key) => values[key] ?? []),
    ...leavesOf(tree).flatMap(({ matrix = UNMOVED }) => matrix),
    ...(mesh?.positions ?? []),
  ];
  const [own, stored] = [numbersOf(wanted), numbersOf(found)];
  return (
    String(namesOf(wanted)) === String(namesOf(found)) &&
    own.length === stored.length &&
    own.every(
      (number, at) => Math.abs(number - (stored[at] as number)) <= 1e-9 * (1 + Math.abs(number)),
    )
  );
}

/** A database while it is being edited: the objects as they should be, and the commands that lead there. */
export class Draft {
  objects: Map<string, DbObject>;
  /** The names of all that was meant to change. */
  readonly intended = new Set<string>();
  /** The figures of regions that rays have confirmed since the last change. */
  readonly confirmed = new Map<string, BodyReport>();
  #document: Document;
  #commands: string[][] = [];
  /** Objects whose geometry has yet to be sent. Many edits to one tree then cost one command. */
  readonly #adjusted = new Set<string>();
  #highestId?: number;

  constructor(
    readonly setting: Setting,
    document: Document,
    readonly work: WorkOptions,
  ) {
    this.#document = document;
    this.objects = new Map(document.objects);
  }

  /** A region id above all in use, with room for so many. */
  nextId(count = 1): number {
    this.#highestId ??= [...this.objects.values()]
      .filter(isRegion)
      .reduce((most, { attributes }) => Math.max(most, Number(attributes.region_id) || 0), 999);
    this.#highestId += count;
    return this.#highestId - count + 1;
  }

  /** Throws unless a new object can have this name. */
  expectFree(name: string): void {
    expectName(name);
    if (this.objects.has(name))
      throw invalid(`"${name}" exists already.`, "Choose another name, or remove it first.");
  }

  #note(name: string, object: DbObject | undefined, ...commands: string[][]): void {
    if (object) this.objects.set(name, object);
    else this.objects.delete(name);
    this.intended.add(name);
    this.confirmed.clear();
    this.#commands.push(...commands);
  }

  add(object: DbObject): void {
    this.expectFree(object.name);
    this.#note(object.name, object, ...commandsFor(object));
  }

  copy(object: DbObject, name: string): void {
    this.expectFree(name);
    this.#note(name, { ...object, name }, ["cp", object.name, name]);
    if (this.#adjusted.has(object.name)) this.#adjusted.add(name);
  }

  /** Replaces an object's tree or numbers. Its attributes stay. */
  adjust(object: DbObject, geometry: { tree?: Tree } | Pick<DbObject, "values">): void {
    this.#note(object.name, { ...object, ...geometry });
    this.#adjusted.add(object.name);
  }

  /** Sets attributes, and removes those that are null. */
  setAttributes(object: DbObject, given: Record<string, string | null>): void {
    const attributes = { ...object.attributes };
    for (const [key, value] of Object.entries(given)) {
      if (value === null) delete attributes[key];
      else attributes[key] = value;
      const words = value === null ? ["rm", object.name, key] : ["set", object.name, key, value];
      this.#note(object.name, { ...object, attributes }, ["attr", ...words]);
    }
  }

  remove(name: string): void {
    this.#note(name, undefined, ["kill", name]);
    this.#adjusted.delete(name);
  }

  /** Has MGED run the commands on a copy. It often reports success without acting, so all is read back. */
  async settled(): Promise<Document> {
    for (const name of this.#adjusted) {
      const object = this.objects.get(name) as DbObject;
      this.#commands.push([
        "adjust",
        name,
        ...fieldsOf(object).slice(object.type === "comb" ? 2 : 0),
      ]);
    }
    this.#adjusted.clear();
    const commands = this.#commands.splice(0);
    if (commands.length === 0) return this.#document;
    const next = documentOf(
      await this.setting.workshop.apply(this.#document.bytes, commands, this.work),
    );
    const wrong = [...this.intended].find(
      (name) => !isStoredAs(this.objects.get(name), next.objects.get(name)),
    );
    if (wrong !== undefined)
      throw fault(
        "engine-mismatch",
        `MGED did not store "${wrong}" as asked.`,
        "Check its name and numbers.",
      );
    this.#document = next;
    this.objects = new Map(next.objects);
    return next;
  }
}
