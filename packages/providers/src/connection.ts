import { DatumkitError, LONGEST_TIMER_MS } from "@datumkit/core";
import type { WireFormat } from "./formats/format.js";
import { wireFormats } from "./formats/table.js";
import { hostedAt, type ProviderName, providerNames, type Vendor, vendors } from "./vendors.js";

/** Where a provider is, and how to reach it. */
export interface ConnectionOptions {
  provider: ProviderName | (string & {});
  /** Needed at a vendor's own hosts only. It is never read from the environment. */
  apiKey?: string | undefined;
  /** Means what it means in the vendor's own SDK. */
  baseUrl?: string | undefined;
  /** Sent with every request, and kept out of errors as the key is. */
  headers?: Record<string, string>;
  /** Replaces the global `fetch`. It has to obey `redirect: "manual"`. */
  fetch?: (url: string, init: RequestInit) => Promise<Response>;
  /** How long the server may stay silent. Defaults to five minutes. */
  idleTimeoutMs?: number;
}

/** Checked options. Secrets stay in closures, where nothing can print or serialise them. */
export interface Connection {
  provider: ProviderName;
  /** The provider's row, with the habits of the vendor whose host this is. */
  vendor: Vendor;
  format: WireFormat;
  origin: string;
  idleTimeoutMs: number;
  hasKey: boolean;
  /** Whether this is a hosted service, which will refuse a request without a key. */
  needsKey: boolean;
  urlOf(path: string): URL;
  fetch(url: URL, init: RequestInit): Promise<Response>;
  redact(text: string): string;
}

const aliases: Record<string, ProviderName> = { google: "gemini", custom: "openai-compatible" };

/** Finds a provider by its name, in any letter case and with any punctuation. */
export function providerNamed(name: string): ProviderName {
  const letters = (text: string) => text.toLowerCase().replace(/[^a-z]/g, "");
  const wanted = letters(String(name));
  const alias = Object.hasOwn(aliases, wanted) ? aliases[wanted] : undefined;
  const found = alias ?? providerNames.find((known) => letters(known) === wanted);
  if (found) return found;
  // Anything longer than a name may be a key in the wrong place.
  const shown = String(name).length < 20 ? `"${name}"` : "that";
  throw new DatumkitError("config", `No provider is named ${shown}.`, {
    hint: `Use one of ${providerNames.join(", ")}. Any other server is openai-compatible, with a base URL.`,
  });
}

/** Parses a base URL. Errors never quote it, since it may hold a secret. */
export function parseBaseUrl(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new DatumkitError("config", "The base URL is not an http or https address.", {
      hint: "Write it in full, such as http://127.0.0.1:8080/v1.",
    });
  }
  if (url.username || url.password) {
    throw new DatumkitError("config", "The base URL holds a user name or a password.", {
      hint: "Take them out, and give the secret as the API key or in an Authorization header.",
    });
  }
  return url;
}

/** Returns a setting that has to be a whole number above zero, if it is given at all. */
export function positive(name: string, value: number | undefined): number | undefined {
  if (value === undefined || (Number.isInteger(value) && value > 0)) return value;
  throw new DatumkitError("config", `${name} cannot be ${value}.`, {
    hint: "Give a whole number above zero, or leave it out.",
  });
}

function checkedHeaders(entries: Record<string, string>): Record<string, string> {
  const headers: Record<string, string> = {};
  for (const [name, value] of Object.entries(entries)) {
    // The platform's own complaint would quote the value.
    if (!/^[\w!#$%&'*+.^`|~-]+$/.test(name) || /[^\t -~]/.test(value)) {
      throw new DatumkitError("config", "The API key or a header holds a character it cannot.", {
        hint: "Copy it again, without line breaks, curly quotes or other non-ASCII characters.",
      });
    }
    headers[name.toLowerCase()] = value;
  }
  return headers;
}

function redactor(values: string[]): (text: string) => string {
  // Blanking a placeholder such as "x" would only garble messages.
  const secrets = values
    .filter((value) => value.length >= 4)
    .flatMap((value) => {
      const inJson = JSON.stringify(value).slice(1, -1);
      return [value, encodeURIComponent(value), inJson, inJson.replaceAll("/", "\\/")];
    })
    .sort((first, second) => second.length - first.length);
  return (text) => secrets.reduce((rest, secret) => rest.replaceAll(secret, "[hidden]"), text);
}

/** Checks the options, and binds the key to one origin. */
export function connect(options: ConnectionOptions): Connection {
  const provider = providerNamed(options.provider);
  const row = vendors[provider];
  const address = options.baseUrl || row.baseUrl;
  if (!address) {
    throw new DatumkitError("config", `The provider ${provider} needs a base URL.`, {
      hint: "Set baseUrl (or LLM_BASE_URL) to the server's address, which usually ends in /v1.",
    });
  }
  const base = parseBaseUrl(address);
  const owner = hostedAt(base);
  const { chat, defaultPath } = vendors[owner ?? provider];
  const vendor: Vendor = { chat, defaultPath, ...row };
  const format = wireFormats[vendor.format];
  const key = options.apiKey?.trim() ?? "";
  const keyHeader = vendor.keyHeader ?? format.keyHeader;
  const headers = checkedHeaders({
    "content-type": "application/json",
    ...format.headers,
    ...(owner === provider && vendor.headers),
    ...(key && (keyHeader ? { [keyHeader]: key } : { authorization: `Bearer ${key}` })),
    ...options.headers,
  });
  const given = Object.values(options.headers ?? {}).map((value) => value.replace(/^\w+ /, ""));
  const root = format.root(base.pathname.replace(/\/+$/, "") || (vendor.defaultPath ?? ""));
  const { fetch: injected } = options;
  return {
    provider,
    vendor,
    format,
    origin: base.origin,
    idleTimeoutMs: Math.min(
      positive("idleTimeoutMs", options.idleTimeoutMs) ?? 300_000,
      LONGEST_TIMER_MS,
    ),
    hasKey: key !== "" || given.length > 0,
    needsKey: owner !== undefined,
    urlOf(path) {
      const url = new URL(base.origin + root + path);
      for (const [name, value] of base.searchParams) url.searchParams.append(name, value);
      return url;
    },
    // fetch would carry x-api-key and its like to wherever a redirect points.
    fetch: (url, init) => (injected ?? fetch)(url.href, { ...init, headers, redirect: "manual" }),
    redact: redactor([key, ...given, ...base.searchParams.values()]),
  };
}
