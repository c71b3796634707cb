import { isRecord } from "../json.js";
import type { JsonSchema } from "./input.js";

// A schema may be another server's, so the work that it can cause is bounded.
const MOST_DEPTH = 32;
const MOST_READINGS = 256;
const MOST_VISITS = 2000;

/** One way to satisfy a schema: plain schemas, all of which must hold. None means anything goes. */
type Reading = JsonSchema[];

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const own = (holder: unknown, key: string): unknown =>
  typeof holder === "object" && holder && Object.hasOwn(holder, key)
    ? Reflect.get(holder, key)
    : undefined;

function targetOf(reference: string, root: JsonSchema): unknown {
  const [start, ...keys] = reference.split("/");
  if (start !== "#") return undefined;
  return keys.map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~")).reduce(own, root);
}

function combined(parts: readonly Reading[][]): Reading[] {
  return parts.reduce(
    (all, part) =>
      all.length * part.length > MOST_READINGS
        ? all
        : all.flatMap((first) => part.map((second) => [...first, ...second])),
    [[]],
  );
}

// Whatever is not understood allows everything, so that it never causes a change.
function readingsOf(top: unknown, root: JsonSchema): Reading[] {
  let visits = 0;
  const visit = (schema: unknown, depth: number): Reading[] => {
    if (schema === false) return [];
    if (!isRecord(schema) || depth > MOST_DEPTH || ++visits > MOST_VISITS) return [[]];
    const inner = (one: unknown) => visit(one, depth + 1);
    const unions = [schema.anyOf, schema.oneOf].filter(Array.isArray);
    return combined([
      [[schema]],
      ...(typeof schema.$ref === "string" ? [inner(targetOf(schema.$ref, root))] : []),
      ...listOf(schema.allOf).map(inner),
      ...unions.map((union) => union.flatMap(inner)),
    ]);
  };
  return visit(top, 0);
}

function typesOf(value: unknown): string[] {
  if (value === null) return ["null"];
  if (Array.isArray(value)) return ["array"];
  return Number.isInteger(value) ? ["integer", "number"] : [typeof value];
}

function admits(schema: unknown, value: unknown): boolean {
  if (!isRecord(schema)) return true;
  const types: unknown[] = [schema.type ?? []].flat();
  if (types.length > 0 && !typesOf(value).some((type) => types.includes(type))) return false;
  const choices = "const" in schema ? [schema.const] : schema.enum;
  return !Array.isArray(choices) || typeof value === "object" || choices.includes(value);
}

// Tells the branches of a union apart by a field such as `kind`.
function isOtherBranch({ properties }: JsonSchema, value: unknown): boolean {
  if (!isRecord(properties) || !isRecord(value)) return false;
  return Object.entries(properties).some(([key, field]) => {
    const [tag, given] = [own(field, "const"), own(value, key)];
    return typeof tag === "string" && given !== undefined && given !== tag;
  });
}

function schemaOfChild(schema: JsonSchema, key: string | number): unknown {
  if (typeof key === "string") {
    const rest = schema.patternProperties ? undefined : schema.additionalProperties;
    return own(schema.properties, key) ?? rest;
  }
  const { prefixItems, items, additionalItems } = schema;
  return Array.isArray(items)
    ? (items[key] ?? additionalItems)
    : (listOf(prefixItems)[key] ?? items);
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text, (_key, value) => {
      // A long serial number would lose its last digits.
      if (typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER) throw value;
      return value;
    });
  } catch {
    return text;
  }
}

/**
 * Reads a list, an object, a number or a boolean that was sent as its JSON text, as models often
 * do. A string is changed only where the schema cannot take it, and takes what it spells.
 */
export function decodeStrings(input: unknown, root: JsonSchema): unknown {
  const known = new Map<unknown, Reading[]>();
  const readings = (schema: unknown): Reading[] => {
    const found = known.get(schema) ?? readingsOf(schema, root);
    known.set(schema, found);
    return found;
  };

  function decode(given: unknown, possible: readonly Reading[], depth: number): unknown {
    if (depth > MOST_DEPTH || possible.length > MOST_READINGS) return given;
    if (possible.some((reading) => reading.length === 0)) return given;
    const fitting = (value: unknown) =>
      possible.filter((reading) =>
        reading.every((schema) => admits(schema, value) && !isOtherBranch(schema, value)),
      );
    const value = typeof given === "string" && fitting(given).length === 0 ? parsed(given) : given;
    const left = fitting(value);
    if (left.length === 0) return given;
    const child = (item: unknown, key: string | number) => {
      const inner = left.flatMap((reading) =>
        combined(reading.map((schema) => readings(schemaOfChild(schema, key)))),
      );
      return decode(item, inner, depth + 1);
    };
    if (Array.isArray(value)) return value.map(child);
    if (!isRecord(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, child(item, key)]));
  }
  return decode(input, readings(root), 0);
}
