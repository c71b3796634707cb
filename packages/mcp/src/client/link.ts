import { messageOf } from "@datumkit/core";
import {
  Client,
  type ElicitRequestFormParams,
  type McpSubscription,
  SSEClientTransport,
  type Transport,
} from "@modelcontextprotocol/client";
import { ChildTransport } from "./child.js";
import { HttpTransport } from "./http.js";
import type { ConnectOptions, ServerSettings } from "./settings.js";

const MOST_PAGES = 1000;

function transportOf(settings: ServerSettings): Transport {
  if ("command" in settings) return new ChildTransport(settings);
  if (!URL.canParse(settings.url)) throw new Error("It needs a command, or a valid url.");
  const url = new URL(settings.url);
  const isOld = settings.type ? settings.type === "sse" : url.pathname.endsWith("/sse");
  const Http = isOld ? SSEClientTransport : HttpTransport;
  return new Http(url, { requestInit: { headers: settings.headers } });
}

function secretsOf(settings: ServerSettings): string[] {
  const given =
    "command" in settings
      ? Object.values(settings.env ?? {})
      : [...Object.values(settings.headers ?? {}), settings.url];
  // Short values, such as DEBUG=1, are no keys, and blanking them would garble the message.
  return given
    .map((value) => String(value).replace(/^Bearer /i, ""))
    .filter((value) => value.length >= 8);
}

// A failed fetch names its reason only in the last of its causes.
function reasonOf(error: unknown): string {
  const cause = error instanceof Error && error.cause instanceof Error && reasonOf(error.cause);
  return cause || messageOf(error) || String(Object(error).code);
}

/** One attempt at a connection: a client and its transport. */
export class Link {
  readonly client: Client;
  #transport: Transport | undefined;
  #isDeaf = false;

  constructor(
    server: string,
    private readonly settings: ServerSettings,
    { name = "datumkit", version = "0.0.0", elicit }: ConnectOptions,
    { probes, onToolsChanged }: { probes: boolean; onToolsChanged: () => void },
  ) {
    this.client = new Client(
      { name, version },
      {
        capabilities: elicit ? { elicitation: { form: { applyDefaults: true } } } : {},
        versionNegotiation: { mode: probes ? "auto" : "legacy" },
        listChanged: { tools: { autoRefresh: false, debounceMs: 0, onChanged: onToolsChanged } },
        listMaxPages: MOST_PAGES,
        logger: {},
      },
    );
    if (!elicit) return;
    this.client.setRequestHandler("elicitation/create", ({ params }) =>
      elicit(params as ElicitRequestFormParams, server),
    );
  }

  async open(signal: AbortSignal): Promise<void> {
    this.#transport = transportOf(this.settings);
    await this.client.connect(this.#transport, { signal });
    this.#watch(this.client.autoOpenedSubscription);
  }

  /** Listens for changes again if the stream of them has ended, and says whether it had. */
  async listenAgain(): Promise<boolean> {
    if (!this.#isDeaf) return false;
    this.#isDeaf = false;
    this.#watch(await this.client.listen({ toolsListChanged: true }));
    return true;
  }

  #watch(subscription: McpSubscription | undefined): void {
    void subscription?.closed.then(() => {
      this.#isDeaf = true;
    });
  }

  /** Says what went wrong, with the server's last words and without its keys. */
  explain(error: unknown): string {
    const child = this.#transport instanceof ChildTransport ? this.#transport : undefined;
    const blanked = (text: string) =>
      secretsOf(this.settings).reduce((rest, secret) => rest.replaceAll(secret, "***"), text);
    const reason = blanked(child?.ending ?? reasonOf(error)).slice(0, 500);
    const said = blanked(child?.stderr.trim() ?? "").slice(-500);
    return said ? `${reason} Its last words: ${said}` : reason;
  }

  /** Ends within about three seconds, whatever the server does. */
  async close(): Promise<void> {
    const transport = this.#transport;
    if (transport instanceof HttpTransport) await transport.leave();
    await Promise.allSettled([this.client.close(), transport?.close()]);
  }
}
