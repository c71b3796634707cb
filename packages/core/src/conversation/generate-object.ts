import type * as z from "zod";
import { DatumkitError } from "../error.js";
import { parseJson } from "../json.js";
import { formatPath, type JsonSchema } from "../tools/input.js";
import { generateText, type Prompt, requestOf } from "./generate.js";
import answerInstruction from "./json-answer.md";
import correctionInstruction from "./json-correction.md";
import { addUsage, type Model, type Usage } from "./model.js";

/** An answer that fits its schema. */
export interface ObjectResult<Value> {
  object: Value;
  /** Of all the calls that it took. */
  usage: Usage;
}

/** The JSON in an answer, which may stand in a code fence, in prose or after inline thinking. */
function jsonIn(text: string): unknown {
  const whole = parseJson(text);
  if (whole !== undefined) return whole;
  const said = text.split("</think>").at(-1) ?? "";
  return parseJson(said.slice(said.indexOf("{"), said.lastIndexOf("}") + 1));
}

// Only methods of the schema are called, so importing this package does not load zod.
function jsonSchemaOf(schema: z.ZodType): JsonSchema {
  try {
    const { $schema: _draft, ...json } = schema.toJSONSchema({ io: "input" });
    if (json.type !== "object") throw new TypeError("Its root is not an object.");
    return json;
  } catch (cause) {
    throw new DatumkitError("invalid-input", "The schema does not describe a JSON object.", {
      hint: "Use z.object at the root, and no dates, maps or other values that JSON lacks.",
      cause,
    });
  }
}

/**
 * Asks any model for an object that fits a zod schema. An answer that does not fit is sent back
 * once with its faults, and a second one throws.
 */
export async function generateObject<Schema extends z.ZodType>(
  model: Model,
  schema: Schema,
  prompt: Prompt,
): Promise<ObjectResult<z.output<Schema>>> {
  const request = requestOf(prompt);
  const outputSchema = jsonSchemaOf(schema);
  // The prompt holds the schema too, since some servers enforce less of it, or none.
  const system = [request.system, answerInstruction + JSON.stringify(outputSchema)]
    .filter(Boolean)
    .join("\n\n");
  const usage: Usage = { inputTokens: 0, outputTokens: 0 };
  let { messages } = request;
  let faults = "";
  for (let round = 0; round < 2; round++) {
    const answer = await generateText(model, { ...request, system, messages, outputSchema });
    addUsage(usage, answer.usage);
    if (answer.reason === "length" || answer.reason === "refusal") {
      const hint = answer.reason === "length" ? "Raise maxOutputTokens." : "Reword the request.";
      throw new DatumkitError("provider", `${model.id} stopped early (${answer.reason}).`, {
        hint,
      });
    }
    const value = jsonIn(answer.text);
    const parsed = value === undefined ? undefined : await schema.safeParseAsync(value);
    if (parsed?.success) return { object: parsed.data, usage };
    const issues = parsed?.error.issues.slice(0, 10) ?? [{ path: [], message: "It is not JSON" }];
    faults = issues
      .map(({ path, message }) => `${formatPath(path) || "answer"}: ${message}`)
      .join("; ");
    messages = [
      ...messages,
      answer.message,
      { role: "user", content: correctionInstruction + faults },
    ];
  }
  throw new DatumkitError("provider", `The answer of ${model.id} does not fit: ${faults}.`, {
    hint: "Simplify the schema, describe its fields, or use a stronger model.",
  });
}
