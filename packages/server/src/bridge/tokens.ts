import type { Store } from "@datumkit/agent";
import { DatumkitError } from "@datumkit/core";
import { sha256 } from "hono/utils/crypto";
import * as z from "zod";

const PREFIX = "dkb_";
const DAY_MS = 86_400_000;
const MOST_TOKENS = 200;

/** A bridge token, as its owner sees it in a list. */
export const bridgeToken = z.object({
  id: z.string(),
  name: z.string(),
  projectId: z.string(),
  access: z.enum(["read", "write"]),
  createdAt: z.iso.datetime(),
  expiresAt: z.iso.datetime(),
});

/** Bridge tokens as they are stored: each with the SHA-256 of its secret, and never the secret. */
export const storedTokens = z.object({
  format: z.literal(1),
  tokens: z.array(bridgeToken.extend({ account: z.string(), hash: z.string() })).default([]),
});

/** Every bridge token of a server. */
export type StoredTokens = z.output<typeof storedTokens>;

/** What a bridge token allows, and whose it is. */
export type BridgeToken = StoredTokens["tokens"][number];

/** 256 random bits, as text. */
export function randomSecret(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(32));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Whether a bearer token has the form of a bridge token's secret. */
export const isBridgeSecret = (text: string) => text.startsWith(PREFIX);

const isLive = ({ expiresAt }: BridgeToken) => Date.parse(expiresAt) > Date.now();

/** Tokens that let an outside agent use one project's actions. */
export class BridgeTokens {
  constructor(
    private readonly store: Store<StoredTokens>,
    private readonly report: (error: unknown) => void,
  ) {}

  /** Makes a token. Its secret is in the result, and nowhere else. */
  async issue({
    days,
    ...grant
  }: Pick<BridgeToken, "account" | "name" | "projectId" | "access"> & { days: number }) {
    const secret = PREFIX + randomSecret();
    const now = Date.now();
    const token: BridgeToken = {
      ...grant,
      id: crypto.randomUUID(),
      hash: String(await sha256(secret)),
      createdAt: new Date(now).toISOString(),
      expiresAt: new Date(now + days * DAY_MS).toISOString(),
    };
    await this.store.update((stored) => {
      const tokens = stored.tokens.filter(isLive);
      if (tokens.filter(({ account }) => account === grant.account).length < MOST_TOKENS)
        return { ...stored, tokens: [...tokens, token] };
      throw new DatumkitError("rate-limit", `This account has ${MOST_TOKENS} bridge tokens.`, {
        hint: "Revoke one first.",
      });
    });
    return { ...bridgeToken.parse(token), token: secret };
  }

  /** An account's tokens that still work. */
  async list(account: string): Promise<z.output<typeof bridgeToken>[]> {
    const { tokens } = await this.store.read();
    const own = tokens.filter((token) => token.account === account && isLive(token));
    return own.map((token) => bridgeToken.parse(token));
  }

  async revoke(account: string, id: string): Promise<void> {
    await this.store.update((stored) => {
      const tokens = stored.tokens.filter((token) => token.id !== id || token.account !== account);
      if (tokens.length < stored.tokens.length) return { ...stored, tokens };
      throw new DatumkitError("not-found", "There is no such bridge token.", {
        hint: "GET /api/ai/bridge/tokens lists yours.",
      });
    });
  }

  /** The token of a secret. The store is read each time, so that a revocation holds at once. */
  async verify(secret: string): Promise<BridgeToken | undefined> {
    // Whoever asks has not been let in yet, and is told nothing of the store.
    const reading = this.store.read().catch((error) => {
      this.report(error);
      throw new DatumkitError("storage", "The bridge tokens cannot be read.", {
        hint: "See the server's log.",
      });
    });
    const [hash, { tokens }] = await Promise.all([sha256(secret), reading]);
    return tokens.find((token) => token.hash === hash && isLive(token));
  }
}
