import { abortError, type ErrorCode, parseJson } from "@datumkit/core";
import { type Connection, type ConnectionOptions, connect, positive } from "../connection.js";
import { Exchange } from "../transport/exchange.js";
import { errorOf, failureOf } from "../transport/failure.js";
import { foreign } from "../transport/framing.js";
import { builtInListing, type ModelInfo, traitsOf } from "./known-models.js";

/** What {@link createCatalogue} takes. */
export interface CatalogueOptions extends ConnectionOptions {
  /** How long the server's list is reused. Defaults to ten minutes. */
  maxAgeMs?: number;
}

/** A provider's models, and where the list came from. */
export interface ModelList {
  models: ModelInfo[];
  source: "server" | "cache" | "built-in";
  /** Why the server's own list could not be had. */
  problem?: { code: ErrorCode; message: string; hint?: string };
}

/** Lists one provider's models. */
export interface Catalogue {
  /** Offline it gives the last list or the built-in one. Only an abort makes it reject. */
  list(options?: { refresh?: boolean; signal?: AbortSignal }): Promise<ModelList>;
}

const mostCharacters = 32 * 2 ** 20;

function completed(listed: ModelInfo): ModelInfo {
  const known = traitsOf(listed.id);
  const stated = Object.entries(listed).filter(([, value]) => value != null);
  // A server says whether a model thinks, but not whether it can stop.
  const always = known.thinking === "always" && listed.thinking !== "never";
  const model = { id: listed.id, ...known, ...Object.fromEntries(stated) };
  return always ? { ...model, thinking: "always" } : model;
}

async function fetchModels(connection: Connection, signal?: AbortSignal): Promise<ModelInfo[]> {
  const models = await connection.format.listModels(async (path, body) => {
    const exchange = new Exchange(connection, signal);
    try {
      await exchange.send(connection.urlOf(path), body && JSON.stringify(body));
      const text = await exchange.text(mostCharacters);
      const value = parseJson(text);
      if (value === undefined) throw foreign(text);
      return value;
    } finally {
      exchange.close();
    }
  });
  if (signal?.aborted) throw abortError(signal);
  return models.map(completed);
}

/** Makes a catalogue. It asks only the server that the options name, and a hosted one only with a key. */
export function createCatalogue(options: CatalogueOptions): Catalogue {
  const connection = connect({ ...options, idleTimeoutMs: options.idleTimeoutMs ?? 10_000 });
  const maxAgeMs = positive("maxAgeMs", options.maxAgeMs) ?? 600_000;
  let cached: { models: ModelInfo[]; at: number } | undefined;

  function withoutServer(): ModelList {
    if (cached) return { models: structuredClone(cached.models), source: "cache" };
    return { models: builtInListing(connection.provider), source: "built-in" };
  }

  return {
    async list({ refresh = false, signal } = {}) {
      const fresh = cached && !refresh && Date.now() - cached.at < maxAgeMs;
      if (fresh || (connection.needsKey && !connection.hasKey)) return withoutServer();
      try {
        const models = await fetchModels(connection, signal);
        cached = { models: structuredClone(models), at: Date.now() };
        return { models, source: "server" };
      } catch (thrown) {
        if (signal?.aborted) throw abortError(signal);
        const { code, message, hint } = errorOf(failureOf(thrown), connection);
        return { ...withoutServer(), problem: { code, message, hint } };
      }
    },
  };
}
