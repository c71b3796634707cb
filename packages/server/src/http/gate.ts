import { bearerOf, DatumkitError, expectUsableToken, LOOPBACK_HOSTS } from "@datumkit/core";
import { timingSafeEqual } from "hono/utils/buffer";
import { type BridgeTokens, isBridgeSecret } from "../bridge/tokens.js";
import { OWNER, type ServerOptions } from "../host.js";
import type { Limits } from "../limits.js";
import type { Admitted } from "./call.js";
import { Refusal } from "./errors.js";
import type { Route } from "./route.js";

const MOST_BUCKETS = 10_000;

const urlOf = (text: string) => (URL.canParse(text) ? new URL(text) : undefined);

/** Decides whether a request is let in, and as whom. */
export class Gate {
  readonly #hosts: string[];
  readonly #buckets = new Map<string, { left: number; at: number }>();

  constructor(
    private readonly options: ServerOptions,
    private readonly limits: Limits,
    private readonly tokens: BridgeTokens,
  ) {
    this.#hosts = [...LOOPBACK_HOSTS, ...(options.hosts ?? [])];
    if (options.token !== undefined) expectUsableToken(options.token);
  }

  /** Turns away a name that merely resolves to this machine, and another site's page. */
  checkSite({ headers, url }: Request): void {
    const host = urlOf(`http://${headers.get("host") ?? new URL(url).host}`);
    if (!host || !this.#hosts.includes(host.hostname))
      throw new Refusal(
        403,
        "This server does not answer to that Host.",
        "Use its own address, or have its host name this one in `hosts`.",
      );
    const origin = headers.get("origin");
    if (origin === null || urlOf(origin)?.host === host.host) return;
    if (this.options.origins?.includes(origin)) return;
    throw new Refusal(
      403,
      "Pages of that Origin may not use this server.",
      "Its host can name the origin in `origins`.",
    );
  }

  /** The caller, if it may use a route of this kind now. */
  async admit(request: Request, access: Route["access"]): Promise<Admitted> {
    const caller = await this.#identify(request);
    if (!caller) {
      throw new Refusal(
        401,
        "The token is missing, wrong, expired or revoked.",
        'Send it in the header "Authorization: Bearer TOKEN".',
      );
    }
    this.#spend(caller.bridge ? `bridge ${caller.bridge.id}` : `account ${caller.account}`);
    if (caller.bridge && access !== "bridge") {
      throw new Refusal(
        403,
        "A bridge token opens only /api/ai/actions and /api/ai/actions/invoke.",
        "Use the application's token.",
      );
    }
    if (access === "admin" && !caller.isAdmin)
      throw new Refusal(403, "This account may not manage keys or settings.", "Ask the host.");
    return caller;
  }

  async #identify(request: Request): Promise<Admitted | undefined> {
    const { authenticate, token } = this.options;
    const given = bearerOf(request.headers.get("authorization"));
    if (isBridgeSecret(given)) {
      const bridge = await this.tokens.verify(given);
      return bridge && { account: bridge.account, bridge };
    }
    if (authenticate) {
      const caller = await authenticate(request);
      if (typeof caller?.account !== "string" || !caller.account) return undefined;
      return { account: caller.account, isAdmin: caller.isAdmin === true };
    }
    const isOwner = token !== undefined && (await timingSafeEqual(given, token));
    return isOwner ? { account: OWNER, isAdmin: true } : undefined;
  }

  #spend(name: string): void {
    const { requestBurst, requestsPerSecond } = this.limits;
    const now = performance.now();
    const { left, at } = this.#buckets.get(name) ?? { left: requestBurst, at: now };
    const refilled = Math.min(requestBurst, left + ((now - at) / 1000) * requestsPerSecond);
    if (refilled < 1) {
      const message = `There are over ${requestsPerSecond} requests a second.`;
      throw new DatumkitError("rate-limit", message, { hint: "Wait a second, and try again." });
    }
    // A map keeps the order of insertion, so its first entry is the one that has rested longest.
    this.#buckets.delete(name);
    this.#buckets.set(name, { left: refilled - 1, at: now });
    const [oldest = ""] = this.#buckets.keys();
    if (this.#buckets.size > MOST_BUCKETS) this.#buckets.delete(oldest);
  }
}
