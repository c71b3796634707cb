// The tools, resources and prompts that the conformance suite asks a server to have, by name.
import {
  defineTool,
  type Effect,
  type JsonSchema,
  type ResourceFamily,
  sleep,
  type Tool,
} from "@datumkit/core";
import type { Prompt } from "../../src/index.js";

const PIXEL =
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg==";
const image = { type: "image" as const, mediaType: "image/png", data: PIXEL };
const file = (mediaType: string) => ({ type: "file" as const, mediaType, data: btoa("sample") });

function family(
  uriTemplate: string,
  mediaType: string,
  read: ResourceFamily["read"],
): ResourceFamily {
  const about = { name: uriTemplate, description: "A sample." };
  const list = async () => (uriTemplate.includes("{") ? [] : [{ ...about, uri: uriTemplate }]);
  return { ...about, uriTemplate, mediaType, list, read };
}
const fixed = (uri: string, mediaType: string, body: string | Uint8Array) =>
  family(uri, mediaType, async (asked) => (asked === uri ? body : undefined));

const pack = {
  resources: [
    fixed("test://static-text", "text/plain", "Some text."),
    fixed("test://static-binary", "image/png", Buffer.from(PIXEL, "base64")),
    family("test://template/{id}/data", "application/json", async (uri) => {
      const id = /^test:\/\/template\/(\w+)\/data$/.exec(uri)?.[1];
      return id && JSON.stringify({ id });
    }),
  ],
};

const tool = (name: string, run: Tool["run"], effects: Effect[] = [], schema: JsonSchema = {}) =>
  defineTool<unknown>({
    name,
    description: "A sample.",
    input: { type: "object", ...schema },
    effects,
    pack,
    run,
  });

const text = { type: "string" };
const richSchema = {
  $schema: "https://json-schema.org/draft/2020-12/schema",
  $defs: {
    address: { $anchor: "addressDef", type: "object", properties: { street: text, city: text } },
  },
  properties: {
    name: text,
    address: { $ref: "#/$defs/address" },
    contactMethod: { type: "string", enum: ["phone", "email"] },
    phone: text,
    email: text,
  },
  allOf: [{ anyOf: [{ required: ["phone"] }, { required: ["email"] }] }],
  if: { properties: { contactMethod: { const: "phone" } }, required: ["contactMethod"] },
  // biome-ignore lint/suspicious/noThenProperty: it is a keyword of JSON Schema.
  then: { required: ["phone"] },
  else: { required: ["email"] },
  additionalProperties: false,
};

const needApproval = [
  "test_elicitation",
  "test_streaming_elicitation",
  "test_input_required_result_elicitation",
  "test_input_required_result_request_state",
  "test_input_required_result_tampered_state",
];

export const tools = [
  tool("test_simple_text", () => ({})),
  tool("test_logging_tool", () => ({})),
  tool("test_image_content", () => ({ attachments: [image] })),
  tool("test_audio_content", () => ({ attachments: [file("audio/wav")] })),
  tool("test_embedded_resource", () => ({ attachments: [file("text/plain")] })),
  tool("test_multiple_content_types", () => ({ attachments: [image, file("text/plain")] })),
  tool("test_error_handling", () => Promise.reject(new Error("It always fails."))),
  tool("test_tool_with_progress", async (_input, { onProgress }) => {
    for (const done of [0, 50, 100]) {
      onProgress({ message: "Working", done, total: 100 });
      await sleep(20);
    }
    return {};
  }),
  tool("json_schema_2020_12_tool", () => ({}), [], richSchema),
  tool("test_header", () => ({}), [], {
    properties: { region: { ...text, "x-mcp-header": "Region" } },
  }),
  ...needApproval.map((name) => tool(name, () => ({ state: "state-ok" }), ["irreversible"])),
];

const prompt = (name: string, content: Prompt["content"], needs: string[] = []): Prompt => ({
  name,
  description: "A sample.",
  arguments: needs.map((name) => ({ name, required: true })),
  content,
});

export const prompts = [
  prompt("test_simple_prompt", () => "Hello."),
  prompt("test_prompt_with_arguments", ({ arg1, arg2 }) => `${arg1} ${arg2}`, ["arg1", "arg2"]),
  prompt("test_prompt_with_embedded_resource", () => [file("text/plain")], ["resourceUri"]),
  prompt("test_prompt_with_image", () => [image, { type: "text", text: "What is this?" }]),
];
