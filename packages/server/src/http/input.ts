import {
  DatumkitError,
  decodeStrings,
  formatPath,
  isRecord,
  type JsonSchema,
} from "@datumkit/core";
import type { Context } from "hono";
import * as z from "zod";
import { Refusal } from "./errors.js";

const MOST_NESTING = 100;

const invalid = (message: string, hint: string) =>
  new DatumkitError("invalid-input", message, { hint });

// Whatever takes the value next, from a schema to a worker, would recurse as deep as it goes.
function expectShallow(value: unknown, depth = 0): void {
  if (typeof value !== "object" || value === null) return;
  if (depth >= MOST_NESTING)
    throw invalid(`The body is nested over ${MOST_NESTING} deep.`, "Flatten it.");
  for (const inner of Object.values(value)) expectShallow(inner, depth + 1);
}

// Hono's own limit copies the request, which fails on Node unless the global classes are replaced.
async function bytesOf(request: Request, most: number): Promise<ArrayBuffer> {
  const expectRoom = (size: number) => {
    if (size > most)
      throw new Refusal(413, `The body is over ${most / 1e6} MB.`, "Send less at a time.");
  };
  const stated = request.headers.get("content-length");
  expectRoom(Number(stated));
  if (stated !== null && !request.headers.has("transfer-encoding")) return request.arrayBuffer();
  const pieces: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for await (const piece of request.body?.values({ preventCancel: true }) ?? []) {
    size += piece.length;
    expectRoom(size);
    pieces.push(piece);
  }
  return new Blob(pieces).arrayBuffer();
}

async function bodyOf(request: Request, mostBytes: number): Promise<object> {
  const bytes = await bytesOf(request, mostBytes).catch((error) => {
    throw error instanceof Refusal ? error : invalid("The body broke off.", "Send it again.");
  });
  const text = new TextDecoder().decode(bytes);
  let body: unknown;
  try {
    body = JSON.parse(text || "{}");
  } catch {
    // The platform's own complaint would quote the text, which may hold a key.
    throw invalid("The body is not JSON.", "Send one JSON object, in UTF-8.");
  }
  if (!isRecord(body))
    throw invalid("The body is not a JSON object.", "Put the fields in an object.");
  expectShallow(body);
  return body;
}

/** A schema as JSON Schema. What that cannot express is left open. */
export function jsonSchemaOf(schema: z.ZodType, io: "input" | "output"): JsonSchema {
  const { $schema: _draft, ...json } = z.toJSONSchema(schema, { io, unrepresentable: "any" });
  return json;
}

function queryOf(given: Record<string, string[]>, { properties }: JsonSchema): object {
  const isList = (name: string) => Object(properties)[name]?.type === "array";
  return Object.fromEntries(
    Object.entries(given).map(([name, values]) => [
      name,
      isList(name) || values.length > 1 ? values : values[0],
    ]),
  );
}

/** Whether a method's fields travel in the query, and not in a body. */
export const usesQuery = (method: string) => method === "GET" || method === "DELETE";

/** Makes the function that gathers a request's fields, and validates them. */
export function inputReader(method: string, schema: z.ZodObject, mostBytes: number) {
  let json: JsonSchema | undefined;
  return async ({ req }: Context): Promise<Record<string, unknown>> => {
    json ??= jsonSchemaOf(schema, "input");
    const inAddress = decodeStrings(
      { ...(usesQuery(method) && queryOf(req.queries(), json)), ...req.param() },
      json,
    );
    const given = {
      ...(!usesQuery(method) && (await bodyOf(req.raw, mostBytes))),
      ...(inAddress as object),
    };
    const { data, error } = schema.safeParse(given);
    if (!error) return data;
    const problems = error.issues
      .slice(0, 10)
      .map(
        ({ path, message }) =>
          `${formatPath(path) || "request"}: ${message.slice(0, 300).replace("\n", " ").replace(/\.$/, "")}`,
      );
    throw invalid(
      `The request is not valid: ${problems.join("; ")}.`,
      `Its fields: ${Object.keys(schema.shape).join(", ") || "none"}.`,
    );
  };
}
