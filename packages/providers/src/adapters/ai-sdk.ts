import { isFailure, type JsonSchema, resultContent, type ToolResult } from "@datumkit/core";
import { type Shown, shownTo, textIn } from "../formats/attachments.js";
import { executorOf, type ToolSource } from "./run-call.js";

function outputPart(part: Shown) {
  if (part.type === "text") return { type: "text" as const, text: part.text };
  const data = { type: "data" as const, data: part.data };
  const name = part.type === "file" && { filename: part.name };
  return { type: "file" as const, mediaType: part.mediaType, data, ...name };
}

function toModelOutput({ output }: { output: ToolResult }) {
  const parts = shownTo({}, resultContent(output));
  if (parts.some((part) => part.type !== "text")) {
    return { type: "content" as const, value: parts.map(outputPart) };
  }
  const value = textIn(parts);
  return isFailure(output)
    ? { type: "error-text" as const, value }
    : { type: "text" as const, value };
}

/** A tool of the Vercel AI SDK. */
export interface AiSdkTool<Schema> {
  description: string;
  inputSchema: Schema;
  strict: false;
  execute(input: unknown, options: { abortSignal?: AbortSignal }): Promise<ToolResult>;
  toModelOutput: typeof toModelOutput;
}

/**
 * Hands tools to the Vercel AI SDK. Pass that SDK's own `jsonSchema` function, the one way to give
 * it a schema that it will not rewrite.
 */
export function aiSdkTools<Schema>(
  source: ToolSource,
  jsonSchema: (schema: JsonSchema) => Schema,
): Record<string, AiSdkTool<Schema>> {
  const executor = executorOf(source);
  return Object.fromEntries(
    [...executor.registry].map(
      ({ name, description, inputSchema }): [string, AiSdkTool<Schema>] => [
        name,
        {
          description,
          inputSchema: jsonSchema(inputSchema),
          strict: false,
          execute: (input, { abortSignal: signal }) =>
            executor.execute({ name, input }, { signal }),
          toModelOutput,
        },
      ],
    ),
  );
}
