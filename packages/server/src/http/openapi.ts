import type { JsonSchema } from "@datumkit/core";
import { errorBody } from "./errors.js";
import { jsonSchemaOf, usesQuery } from "./input.js";
import type { Output, Route } from "./route.js";

const ACCESS = {
  bridge: "A bridge token may use it too.",
  admin: "Only an administrator may use it.",
};

const asJson = (schema: JsonSchema) => ({ "application/json": { schema } });

function contentOf(output: Output) {
  if (!("kind" in output)) return asJson(jsonSchemaOf(output, "output"));
  if (output.kind === "raw") return { [output.mediaType]: {} };
  return { "text/event-stream": { schema: jsonSchemaOf(output.schema, "output") } };
}

function operationOf(method: string, path: string, { summary, access, input, output }: Route) {
  const {
    properties = {},
    required = [],
    ...object
  } = jsonSchemaOf(input, "input") as {
    properties?: Record<string, JsonSchema>;
    required?: string[];
  };
  const isInPath = (name: string) => path.split("/").includes(`:${name}`);
  const isParameter = (name: string) => isInPath(name) || usesQuery(method);
  const fields = Object.entries(properties);
  const body = {
    ...object,
    properties: Object.fromEntries(fields.filter(([name]) => !isParameter(name))),
    required: required.filter((name) => !isParameter(name)),
  };
  return {
    operationId: `${method}${path.replace("/api", "")}`.toLowerCase().replace(/\W+/g, "_"),
    summary,
    description: access && ACCESS[access],
    parameters: fields
      .filter(([name]) => isParameter(name))
      .map(([name, schema]) => ({
        name,
        in: isInPath(name) ? "path" : "query",
        required: isInPath(name) || required.includes(name),
        schema,
      })),
    requestBody: usesQuery(method) ? undefined : { required: true, content: asJson(body) },
    responses: {
      200: { description: "Success", content: contentOf(output) },
      default: { $ref: "#/components/responses/Error" },
    },
  };
}

// A reference in the document starts from its root, and not from the schema that holds it.
function hoisted(operation: { operationId: string }, schemas: Record<string, JsonSchema>): object {
  const nameOf = (name: string) => `${operation.operationId}_${name}`;
  return JSON.parse(JSON.stringify(operation), (key, value) => {
    if (key === "$ref")
      return value.replace(
        /^#\/\$defs\/(.+)/,
        (_whole: string, name: string) => `#/components/schemas/${nameOf(name)}`,
      );
    if (key !== "$defs") return value;
    for (const [name, schema] of Object.entries<JsonSchema>(value)) schemas[nameOf(name)] = schema;
    return undefined;
  });
}

/** The OpenAPI 3.1 document of some routes. */
export function openApiOf(routes: Readonly<Record<string, Route>>): object {
  const paths: Record<string, Record<string, object>> = {};
  const schemas: Record<string, JsonSchema> = {};
  for (const [key, route] of Object.entries(routes)) {
    const [method, path] = key.split(" ") as [string, string];
    const written = path.replace(/:(\w+)/g, "{$1}");
    paths[written] = {
      ...paths[written],
      [method.toLowerCase()]: hoisted(operationOf(method, path, route), schemas),
    };
  }
  return {
    openapi: "3.1.0",
    info: { title: "datumkit", version: "1" },
    // From where the document lies, so that it holds under any prefix.
    servers: [{ url: ".." }],
    security: [{ token: [] }],
    paths,
    components: {
      schemas,
      securitySchemes: { token: { type: "http", scheme: "bearer" } },
      responses: {
        Error: { description: "Failure", content: asJson(jsonSchemaOf(errorBody, "output")) },
      },
    },
  };
}
