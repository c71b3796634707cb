import {
  abortError,
  DatumkitError,
  type Model,
  type ModelEvent,
  type ModelRequest,
  sleep,
  type Thinking,
} from "@datumkit/core";
import { traitsOf } from "./catalogue/known-models.js";
import { createConcessions, objectToSilentLoss } from "./concessions.js";
import { type Connection, type ConnectionOptions, connect, positive } from "./connection.js";
import { Answer } from "./formats/answer.js";
import type { Call } from "./formats/format.js";
import { Exchange } from "./transport/exchange.js";
import { errorOf, failureOf } from "./transport/failure.js";
import { flatten } from "./transport/flatten.js";
import { type RetryOptions, retryPolicy } from "./transport/retry.js";

/** What {@link createModel} takes. */
export interface ModelOptions extends ConnectionOptions {
  /** Any id that the server knows. */
  model: string;
  /** Left out, the model does what it does by default. */
  thinking?: Thinking;
  maxOutputTokens?: number;
  /** Replaces the known figure. Ollama is asked for a window of this size, 32,768 by default. */
  contextWindow?: number;
  /** `false` stops asking for prompt caching, where it has to be asked for. */
  cache?: boolean;
  /** Whether the model takes pictures. Left out, what is known of it decides, then its server. */
  images?: boolean;
  /** Whether the model takes PDFs. Left out, what is known of it and of its provider decides. */
  pdf?: boolean;
  retry?: RetryOptions;
}

const thinkingLevels: unknown[] = [undefined, "off", "on", "extended"];
const roles: unknown[] = ["user", "assistant", "tool"];

function checked(call: Call): Call {
  if (!thinkingLevels.includes(call.thinking)) {
    throw new DatumkitError("config", `thinking cannot be ${call.thinking}.`, {
      hint: 'Use "off", "on" or "extended", or leave it out.',
    });
  }
  if (
    !Array.isArray(call.messages) ||
    call.messages.some((entry) => !roles.includes(entry?.role))
  ) {
    const message = "messages must be a list of user, assistant and tool messages.";
    throw new DatumkitError("invalid-input", message, {
      hint: "Give a system prompt as `system`, beside `messages`.",
    });
  }
  return call;
}

function bodyOf({ format, redact }: Connection, call: Call): string {
  try {
    return JSON.stringify(format.body(call));
  } catch (error) {
    if (error instanceof DatumkitError) throw error;
    throw new DatumkitError("invalid-input", redact(`The request cannot be sent: ${error}`), {
      hint: "Check that each message and tool fits its type, and holds plain JSON.",
    });
  }
}

/** Makes a model. Nothing is sent until its `stream` is read. */
export function createModel(options: ModelOptions): Model {
  const connection = connect(options);
  const { provider, vendor, format } = connection;
  const id = options.model?.trim();
  if (!id) {
    throw new DatumkitError("config", "No model is named.", { hint: "Set `model` to its id." });
  }
  if (connection.needsKey && !connection.hasKey) {
    throw new DatumkitError("config", `${connection.origin} needs an API key.`, {
      hint: "Set `apiKey`, or use modelFromEnv to read it from the environment.",
    });
  }
  const policy = retryPolicy(options.retry);
  const { recall, concede } = createConcessions();
  const traits = traitsOf(id);
  const images = options.images ?? traits.images ?? true;
  const settings = {
    provider,
    model: id,
    vendor,
    traits,
    images,
    pdf: options.pdf ?? (images && vendor.pdf === true),
    cache: options.cache ?? true,
    contextWindow:
      positive("contextWindow", options.contextWindow) ??
      format.defaultContextWindow ??
      traits.contextWindow,
    textResults: false,
    withheld: new WeakSet<object>(),
  };
  const { thinking, maxOutputTokens } = options;
  const url = connection.urlOf(format.path(id));

  async function* batches(request: ModelRequest): AsyncGenerator<ModelEvent[], void> {
    const { signal } = request;
    const asked = checked({
      ...request,
      ...settings,
      tools: [...(request.tools ?? [])],
      thinking: request.thinking ?? thinking,
      maxOutputTokens: positive("maxOutputTokens", request.maxOutputTokens ?? maxOutputTokens),
    });
    let call = recall(asked);
    for (let attempt = 1; ; attempt++) {
      const body = bodyOf(connection, call);
      const exchange = new Exchange(connection, signal);
      const answer = new Answer(call, format);
      let shown = false;
      try {
        const { headers } = await exchange.send(url, body);
        objectToSilentLoss(call, headers);
        while (!answer.done) {
          answer.feed(await exchange.read());
          const events = answer.takeEvents();
          if (events.length === 0) continue;
          shown = true;
          yield events;
        }
        if (answer.failure) throw answer.failure;
        return;
      } catch (thrown) {
        if (signal?.aborted) throw abortError(signal);
        const failure = failureOf(thrown);
        const error = errorOf(failure, connection);
        // What was shown cannot be taken back, so only the caller can start again.
        if (shown || attempt >= policy.calls) throw error;
        const concession = concede(call, failure);
        const delayMs = concession ? 0 : policy.delayAfter(attempt, failure);
        if (delayMs === undefined) throw error;
        call = concession?.call ?? call;
        const { code, message } = error;
        const without = concession && { without: concession.without };
        exchange.close();
        yield [{ type: "retry", attempt, delayMs, code, message, ...without }];
        await sleep(delayMs, signal);
      } finally {
        if (answer.done && !answer.failure) await exchange.drain();
        exchange.close();
      }
    }
  }

  const { contextWindow } = settings;
  const stream = (request: ModelRequest) => flatten(batches(request), request.signal);
  return { provider, id, ...(contextWindow && { contextWindow }), stream };
}
