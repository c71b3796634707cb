import { DatumkitError } from "./error.js";

/** The host names under which this machine reaches itself, as a URL writes them. */
export const LOOPBACK_HOSTS: readonly string[] = ["localhost", "127.0.0.1", "[::1]"];

/** Throws unless a server's token is long enough, and can be sent in a header. */
export function expectUsableToken(token: string): void {
  if (/^[!-~]{16,}$/.test(token)) return;
  throw new DatumkitError("config", "The token is too short, or cannot be sent in a header.", {
    hint: "Use 16 or more ASCII characters without spaces, or leave it out to get a random one.",
  });
}

/** The token in an `Authorization` header. It is empty if there is none. */
export function bearerOf(header: string | null | undefined): string {
  return /^Bearer +(\S+)$/i.exec(header ?? "")?.[1] ?? "";
}
