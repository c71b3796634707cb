import type * as z from "zod";
import { decodeStrings } from "./decode.js";

/** A JSON Schema, of draft 2020-12 unless its `$schema` names draft 7. */
export type JsonSchema = { [keyword: string]: unknown };

/** Valid input with its defaults filled in, or what is wrong with it. */
export type Parsed<Input> = { ok: true; input: Input } | { ok: false; problems: string[] };

/** A schema of either kind, behind one face. */
export interface InputSchema {
  json: JsonSchema;
  parse(input: unknown): Promise<Parsed<unknown>>;
}

/** Writes a path into a document as code would: `features[2].size`. */
export function formatPath(path: readonly PropertyKey[]): string {
  return path
    .map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`))
    .join("")
    .replace(/^\./, "");
}

// Only methods of the schema are called, so importing this package does not load zod.
function fromZod(schema: z.ZodType): InputSchema {
  const { $schema: _draft, ...json } = schema.toJSONSchema({ io: "input" });
  return {
    json: JSON.parse(JSON.stringify(json)),
    async parse(input) {
      const { data, error } = await schema.safeParseAsync(input);
      if (!error) return { ok: true, input: data };
      const problems = error.issues.map(
        ({ path, message }) => `${formatPath(path) || "input"}: ${message}`,
      );
      return { ok: false, problems };
    },
  };
}

async function compile(json: JsonSchema) {
  const { $schema, ...rest } = json;
  const Validator = String($schema).includes("draft-07")
    ? (await import("ajv")).Ajv
    : (await import("ajv/dist/2020.js")).Ajv2020;
  const options = { strict: false, allErrors: true, useDefaults: true, validateFormats: false };
  return new Validator(options).compile(rest);
}

function fromJsonSchema(json: JsonSchema): InputSchema {
  let compiled: ReturnType<typeof compile> | undefined;
  return {
    json,
    async parse(input) {
      compiled ??= compile(json);
      const validate = await compiled;
      // ajv fills defaults in place, and the original belongs to the conversation.
      const copy = structuredClone(input);
      if (validate(copy)) return { ok: true, input: copy };
      const problems = (validate.errors ?? []).map(({ instancePath, message, params }) => {
        const detail = params.additionalProperty ?? params.allowedValues;
        return `${instancePath.slice(1) || "input"}: ${message}${detail ? ` (${detail})` : ""}`;
      });
      return { ok: false, problems };
    },
  };
}

/** Wraps a zod schema or a raw JSON Schema. Input that is valid as it stands is never decoded. */
export function inputSchemaOf(schema: z.ZodType | JsonSchema): InputSchema {
  const { json, parse } = "_zod" in schema ? fromZod(schema as z.ZodType) : fromJsonSchema(schema);
  return {
    json,
    async parse(input) {
      const parsed = await parse(input);
      return parsed.ok ? parsed : parse(decodeStrings(input, json));
    },
  };
}
