import { DatumkitError, type ErrorCode, isRecord, messageOf, parseJson } from "@datumkit/core";
import type { Connection } from "../connection.js";

interface FailureDetails {
  code?: ErrorCode;
  hint?: string;
  /** The same call may succeed later. */
  transient?: boolean;
  /** The answer began, and broke off. */
  interrupted?: boolean;
  /** The server objects to something in the request. */
  objection?: boolean;
  /** How long the server asks us to wait. */
  waitMs?: number;
  status?: number;
}

/** Why one call failed. Its text may quote a secret, so only {@link errorOf} lets it out. */
export class Failure extends Error implements FailureDetails {
  declare readonly code?: ErrorCode;
  declare readonly hint?: string;
  declare readonly transient?: boolean;
  declare readonly interrupted?: boolean;
  declare readonly objection?: boolean;
  declare readonly waitMs?: number;
  declare readonly status?: number;

  constructor(message: string, details: FailureDetails = {}) {
    super(message);
    Object.assign(this, details);
  }
}

/** The failure of a stream that stopped before its answer was whole. */
export function cutOff(why = "the stream ended early"): Failure {
  return new Failure(`The answer was cut off: ${why}.`, {
    hint: "No tool call in it was passed on. Send the request again.",
    interrupted: true,
  });
}

/** Whatever was thrown while an answer was read, as a failure. */
export function failureOf(thrown: unknown): Failure {
  if (thrown instanceof Failure) return thrown;
  return new Failure(`The answer cannot be read: ${messageOf(thrown)}`, {
    hint: "Check that the server speaks this provider's wire format.",
  });
}

const overflow =
  /context.(length|size|window|limit)|(prompt|input) (is )?too (long|large)|maximum (prompt|model) length|input token count|reduce the length|request_too_large/i;
const spentQuota =
  /insufficient.(quota|balance|credits)|credit balance|billing_(error|hard_limit|not_active)|PerDay/i;
const badKey = /authentication_error|permission_error|invalid.api.key|api.key.(not valid|invalid)/i;
const throttled = /rate.?limit|resource.exhausted|too.many.requests/i;
const busy = /overloaded|server_error|api_error|unavailable|internal|time.?out|timed out/i;
// llama.cpp and Ollama answer 500 to requests that can never work.
const hopeless =
  /not supported|unsupported|not support|failed to parse|template|more system memory|missing data required/i;

function verdict(status: number | undefined, text: string): FailureDetails {
  if (status === 402 || spentQuota.test(text)) {
    return {
      code: "rate-limit",
      hint: "The account's quota or credit is used up. Check its plan.",
    };
  }
  if (status === 401 || status === 403 || badKey.test(text)) return { code: "auth" };
  // A request that alone is over a minute's allowance of tokens gains nothing by waiting.
  if (/request too large/i.test(text)) {
    return { code: "context-overflow", hint: "Shorten the conversation, or raise the rate limit." };
  }
  if (status === 429 || (status !== 413 && throttled.test(text))) {
    return { code: "rate-limit", transient: true, hint: "Wait a little, or send fewer requests." };
  }
  if (status === 413 || overflow.test(text)) {
    const hint = "Shorten the conversation, or use a model with a larger context window.";
    return { code: "context-overflow", hint };
  }
  if (status === 404 || status === 405) {
    return { code: "config", objection: true, hint: "Check the model's id and the base URL." };
  }
  const transient =
    status === undefined
      ? busy.test(text)
      : status === 408 || status === 409 || (status >= 500 && status !== 501);
  if (transient && !(status === 500 && hopeless.test(text))) {
    return { transient, hint: "The server is in trouble. Try again later." };
  }
  return { objection: true, hint: "Sending the same request again will not help." };
}

function waitOf(text: string, headers?: Headers): number | undefined {
  const after = headers?.get("retry-after") || "none";
  const waits = [
    Number.parseFloat(headers?.get("retry-after-ms") ?? ""),
    Number(after) * 1000,
    Number.isNaN(Number(after)) ? Math.max(0, Date.parse(after) - Date.now()) : Number.NaN,
    Number(text.match(/"retryDelay":\s*"([\d.]+)s"/)?.[1]) * 1000,
  ];
  return waits.find((wait) => wait >= 0);
}

/** The failure that a server reports, in a response's body or inside a stream. */
export function reported(text: string, response?: Response): Failure {
  const parsed = parseJson(text);
  const body: unknown = Array.isArray(parsed) ? parsed[0] : parsed;
  const inner = isRecord(body) ? (body.error ?? body) : text;
  const error = isRecord(inner) ? inner : { message: inner };
  const stated = Number(error.status_code ?? error.code);
  const status = response?.status ?? (stated >= 400 && stated < 600 ? stated : undefined);
  // OpenRouter's own message says only that another provider failed.
  const upstream = isRecord(error.metadata) ? error.metadata.raw : undefined;
  const words = [error.message ?? error.detail ?? text, upstream]
    .filter(Boolean)
    .map((part) => (typeof part === "string" ? part : JSON.stringify(part)))
    .join(" ");
  const labels = JSON.stringify([error.type, error.code, error.status, error.details]);
  const details = verdict(status, `${labels} ${words}`);
  const order = response?.headers.get("x-should-retry");
  return new Failure(words || response?.statusText || "No reason was given.", {
    ...details,
    ...(order && { transient: order === "true" }),
    status,
    waitMs: waitOf(text, response?.headers),
  });
}

/** The error that callers see. It has no `cause`, which could carry the key along. */
export function errorOf(failure: Failure, connection: Connection): DatumkitError {
  const { code = "provider", status, waitMs } = failure;
  const source = `${connection.provider} at ${connection.origin}${status ? ` (${status})` : ""}`;
  const text = connection.redact(failure.message).replace(/[\s\p{Cc}]+/gu, " ");
  const keyHint = connection.hasKey
    ? "Check the API key, and that it may use this model."
    : "No key was sent. Set apiKey (or LLM_API_KEY); a vendor's own variable goes to its hosts only.";
  const wait = waitMs ? ` The server asks for a wait of ${Math.ceil(waitMs / 1000)} s.` : "";
  return new DatumkitError(code, `${source}: ${text.trim().slice(0, 1000)}`, {
    hint: (failure.hint ?? (code === "auth" ? keyHint : "Send the request again.")) + wait,
    interrupted: failure.interrupted,
  });
}
