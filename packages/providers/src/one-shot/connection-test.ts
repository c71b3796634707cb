import { type ConnectionTest, DatumkitError, type Model, requestOf } from "@datumkit/core";

export type { ConnectionTest };

/**
 * Asks the model for a few tokens, which proves the address, the key and the model's id together.
 * It does not wait to retry.
 */
export async function testConnection(
  model: Model,
  { signal }: { signal?: AbortSignal } = {},
): Promise<ConnectionTest> {
  const started = performance.now();
  const request = {
    ...requestOf("Say OK."),
    maxOutputTokens: 16,
    thinking: "off" as const,
    signal,
  };
  try {
    for await (const event of model.stream(request)) {
      if (event.type !== "retry" || event.without) continue;
      return { ok: false, code: event.code, message: event.message, hint: "Try again shortly." };
    }
    return { ok: true, milliseconds: Math.round(performance.now() - started) };
  } catch (error) {
    if (!(error instanceof DatumkitError) || error.code === "aborted") throw error;
    return { ok: false, code: error.code, message: error.message, hint: error.hint };
  }
}
