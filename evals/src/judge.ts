import { DatumkitError, type ImagePart, type Model, messageOf, toBase64 } from "@datumkit/core";
import { type Environment, generateObject, modelFromEnv } from "@datumkit/providers";
import * as z from "zod";
import system from "./judge.md";

const SETTINGS = ["PROVIDER", "MODEL", "API_KEY", "BASE_URL"];

const answerSchema = z.object({
  verdict: z.enum(["match", "mismatch", "unsure"]),
  reason: z.string(),
});

/** What the judge said. It is shown beside a score, and is never part of one. */
export const opinionSchema = answerSchema.extend({
  verdict: z.enum([...answerSchema.shape.verdict.options, "unavailable"]),
});

/** A PNG as part of a message. */
export function pictureOf(png: Uint8Array): ImagePart {
  return { type: "image", mediaType: "image/png", data: toBase64(png) };
}

/** The model of the `EVAL_JUDGE_` variables, if any is set. It inherits no `LLM_` variable. */
export function judgeFromEnv(env: Environment): Model | undefined {
  const own = Object.fromEntries(SETTINGS.map((key) => [`LLM_${key}`, env[`EVAL_JUDGE_${key}`]]));
  if (!Object.values(own).some(Boolean)) return undefined;
  try {
    // A vendor's default model may change between runs, and the judge must not.
    if (!own.LLM_MODEL) throw new Error("No model is named.");
    return modelFromEnv({ ...env, ...own });
  } catch (cause) {
    const message = messageOf(cause).replaceAll("LLM_", "EVAL_JUDGE_");
    throw new DatumkitError("config", `The judge is not set up. ${message}`, {
      hint: "Set EVAL_JUDGE_MODEL, and EVAL_JUDGE_PROVIDER or EVAL_JUDGE_BASE_URL with its key.",
      cause,
    });
  }
}

/** Asks the judge about pictures, of which the last is the result's. Its failure costs no score. */
export async function askJudge(
  judge: Model,
  prompt: string,
  pictures: Uint8Array[],
  signal: AbortSignal,
): Promise<z.output<typeof opinionSchema>> {
  const content = [{ type: "text" as const, text: prompt }, ...pictures.map(pictureOf)];
  try {
    const request = { system, messages: [{ role: "user" as const, content }], signal };
    return (await generateObject(judge, answerSchema, request)).object;
  } catch (error) {
    return { verdict: "unavailable", reason: messageOf(error) };
  }
}
