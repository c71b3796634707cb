import type { ErrorCode } from "../error.js";
import type { Model, Thinking } from "./model.js";

/** What a user has set up for reaching models. */
export interface ModelSetup {
  /** Environment variables, such as `LLM_MODEL` and the vendors' usual key names. */
  variables: Readonly<Record<string, string | undefined>>;
  /** Stored keys, each under a provider's name or a server's origin. */
  keys: Readonly<Record<string, string>>;
  /** The base URL that was stored with a provider's key. */
  servers: Readonly<Record<string, string>>;
  settings: {
    thinking?: Thinking;
    maxOutputTokens?: number;
    contextWindow?: number;
    images?: boolean;
  };
}

/** Which model is meant. What is left out comes from the set-up. */
export interface ModelChoice {
  provider?: string;
  model?: string;
  baseUrl?: string;
}

/** A provider, and how it is set up. It never holds a key. */
export interface ProviderStatus {
  id: string;
  /** It has a key or an address from the user. That does not prove that its server accepts it. */
  configured: boolean;
  /** Whether its key is a stored one, and not the environment's. */
  hasStoredKey: boolean;
  needsKey: boolean;
  needsBaseUrl: boolean;
  /** The scheme, host and port of its server. */
  origin?: string;
}

/** A model that a provider offers. A field that is left out is unknown. */
export interface ModelListing {
  id: string;
  /** The most tokens that a prompt may hold. */
  contextWindow?: number;
  tools?: boolean;
  images?: boolean;
  pdf?: boolean;
  /** Whether it reasons, and whether that can be switched off. */
  thinking?: "never" | "optional" | "always";
}

/** Whether a model answers, and if not, why. */
export type ConnectionTest =
  | { ok: true; milliseconds: number }
  | { ok: false; code: ErrorCode; message: string; hint?: string };

/** Some providers, for a host that lets its users choose among them. */
export interface ProviderDirectory {
  /** Throws `config` if the set-up does not suffice. */
  model(setup: ModelSetup, choice?: ModelChoice): Model;
  providers(setup: ModelSetup): ProviderStatus[];
  /** Only the server of a configured provider is asked. The others give a built-in list. */
  models(setup: ModelSetup, provider: string): Promise<ModelListing[]>;
  test(model: Model, options: { signal?: AbortSignal }): Promise<ConnectionTest>;
  /** Posts a body in the provider's own format to its one endpoint for answers, and hides the key in the reply. */
  forward(
    setup: ModelSetup,
    choice: ModelChoice,
    request: { body: object; signal: AbortSignal },
  ): Promise<Response>;
}
