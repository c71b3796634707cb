// This file and its imports also run inside QuickJS, so they take only types from the schemas.
import type { Design, Feature, Requirement } from "../design/schema.js";
import { Formula, type Operand } from "./formula.js";
import { misuse } from "./misuse.js";

/** A feature that has been added. It stands wherever its id does. */
export class FeatureHandle {
  constructor(readonly id: string) {}

  toString(): string {
    return this.id;
  }

  toJSON(): string {
    return this.id;
  }
}

/** Part of a design, with formulas allowed for its numbers and handles for its names. */
export type Live<Written> =
  | (number extends Written ? Formula : string extends Written ? FeatureHandle : never)
  | (Written extends object ? { readonly [Key in keyof Written]: Live<Written[Key]> } : Written);

/** What a design says besides its parameters, features and requirements. */
export type DesignHeader = Live<Omit<Design, "parameters" | "features" | "requirements">>;

/** A method for each operation, which adds a feature. */
export type FeatureMethods = {
  [Kind in Feature as Kind["op"]]: (
    fields: Live<Omit<Kind, "op" | "id"> & { id?: string }>,
  ) => FeatureHandle;
};

/** A method for each check, which adds a requirement. */
export type RequirementMethods = {
  [Kind in Requirement as Kind["check"]]: (fields: Live<Omit<Kind, "check">>) => void;
};

/** Writes a design, call by call. It builds no geometry. */
export interface DesignBuilder extends FeatureMethods {
  /** Declares parameters, and gives a formula for each. */
  parameters<Name extends string>(values: Record<Name, Operand>): Record<Name, Formula>;
  readonly require: RequirementMethods;
  /** The design document so far. */
  toJSON(): Design;
}

/** The names of the operations and checks. */
export interface Vocabulary {
  operations: readonly string[];
  checks: readonly string[];
}

const MAX_NESTING = 64;

/** A copy as plain data. It refuses what JSON would silently turn into null or leave out. */
export function plainCopy<Data>(data: unknown, key = "", depth = 0): Data {
  const value = (data as { toJSON?(): unknown } | undefined)?.toJSON?.() ?? data;
  if (typeof value === "string" || typeof value === "boolean" || value === null)
    return value as Data;
  if (Number.isFinite(value)) return ((value as number) + 0) as Data;
  if (typeof value !== "object") {
    throw misuse(
      `"${key}" holds ${typeof value === "function" ? "a function" : String(value)}.`,
      "Look for a misspelt property, a missing argument or a division by zero.",
    );
  }
  if (depth > MAX_NESTING) {
    throw misuse(`"${key}" contains itself, or nests over ${MAX_NESTING} deep.`, "Flatten it.");
  }
  if (Array.isArray(value)) {
    return Array.from(value, (item) => plainCopy(item, key, depth + 1)) as Data;
  }
  const given = Object.entries(value).filter(([, item]) => item !== undefined);
  return Object.fromEntries(
    given.map(([name, item]) => [name, plainCopy(item, name, depth + 1)]),
  ) as Data;
}

function fieldsOf(method: string, inputs: unknown[]): Record<string, unknown> {
  const [fields = {}] = inputs;
  if (inputs.length < 2 && Object.getPrototypeOf(fields ?? 0) === Object.prototype) {
    return plainCopy(fields);
  }
  throw misuse(`${method}() takes one object.`, `Name each value: ${method}({ name: value }).`);
}

/** Starts a design. `onAdd` is told the path in the document of each thing that is added. */
export function builderOf(
  vocabulary: Vocabulary,
  header: string | DesignHeader,
  onAdd: (path: string) => void = () => {},
): DesignBuilder {
  const given = fieldsOf("createDesign", [typeof header === "string" ? { name: header } : header]);
  const { parameters = {}, features = [], requirements = [], ...rest } = given as Partial<Design>;
  const ids = new Set(features.map(({ id }) => id));
  const numbers = new Map<string, number>();

  function freshId(op: string): string {
    let number = (numbers.get(op) ?? 0) + 1;
    while (ids.has(`${op}${number}`)) number++;
    numbers.set(op, number);
    return `${op}${number}`;
  }

  function addFeature(op: string, { id = freshId(op), ...fields }: Partial<Feature>) {
    ids.add(id);
    onAdd(`features[${features.push({ id, op, ...fields } as Feature) - 1}]`);
    return new FeatureHandle(id);
  }

  function addRequirement(check: string, fields: object): void {
    onAdd(`requirements[${requirements.push({ check, ...fields } as Requirement) - 1}]`);
  }

  function addParameters(_method: string, values: Record<string, unknown>) {
    const formulas = Object.keys(values).map((name) => {
      if (Object.hasOwn(parameters, name)) {
        throw misuse(`The parameter "${name}" is declared twice.`, "Give each its own name.");
      }
      onAdd(`parameters.${name}`);
      return [name, Formula.of(name)];
    });
    Object.assign(parameters, values);
    return Object.fromEntries(formulas);
  }

  const methods = (names: readonly string[], add: (name: string, fields: never) => unknown) =>
    Object.fromEntries(
      names.map((name) => [
        name,
        (...inputs: unknown[]) => add(name, fieldsOf(name, inputs) as never),
      ]),
    );
  return {
    ...methods(["parameters"], addParameters),
    require: methods(vocabulary.checks, addRequirement),
    ...methods(vocabulary.operations, addFeature),
    toJSON: () => JSON.parse(JSON.stringify({ ...rest, parameters, features, requirements })),
  } as DesignBuilder;
}
