import { createExecutor, isFailure } from "@datumkit/core";
import type { Mode } from "./mode.js";

/** Sends the case's right model through the real tools and executor, with no language model. */
export const toolMode: Mode = async ({ request: { right }, tools, log, signal }) => {
  const request = { name: "cad_create", input: { design: right.design } };
  const result = await createExecutor(tools).execute(request, { signal });
  await log(`${JSON.stringify({ format: 1, type: "tool-result", ...request, result })}\n`);
  const problems = isFailure(result) ? [String(result.message)] : [];
  return { calls: [{ ...request, result }], reply: right.reply, problems };
};
