import { isRecord, type JsonSchema } from "@datumkit/core";

const plainKeywords = ["type", "enum", "const", "required", "description", "title", "$ref"];

/**
 * The schema in the subset that Anthropic enforces: closed objects, and no bounds. A schema that
 * the subset would narrow, such as a record or a tuple, gives nothing.
 */
export function closedSchema(root: JsonSchema): JsonSchema | undefined {
  let fits = true;
  const close = (schema: unknown): JsonSchema => {
    if (!isRecord(schema)) {
      fits = false;
      return {};
    }
    const { type, items, prefixItems, additionalProperties, allOf } = schema;
    const anyOf = schema.anyOf ?? schema.oneOf;
    const closed: JsonSchema = {};
    for (const keyword of plainKeywords) if (keyword in schema) closed[keyword] = schema[keyword];
    for (const keyword of ["properties", "$defs"]) {
      const children = schema[keyword];
      if (!isRecord(children)) continue;
      const entries = Object.entries(children).map(([name, child]) => [name, close(child)]);
      closed[keyword] = Object.fromEntries(entries);
    }
    if (items) closed.items = close(items);
    if (Array.isArray(anyOf)) closed.anyOf = anyOf.map(close);
    if (type === "object") closed.additionalProperties = false;
    const open = additionalProperties || (type === "object" && !closed.properties);
    const untyped = !(type || anyOf || schema.$ref || schema.enum);
    if (open || untyped || prefixItems || allOf || schema.$ref === "#") fits = false;
    return closed;
  };
  const closed = close(root);
  return fits ? closed : undefined;
}
