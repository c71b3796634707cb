import { createClient } from "@datumkit/server/client";
import { signal } from "@preact/signals";
import { stored } from "./stored.js";

// It lasts as long as the tab. A cookie would be sent to every other port of this machine too.
const token = stored("token", "", sessionStorage);

/** Takes the token out of the address, and says whether there was one. */
export function takeToken(): boolean {
  const given = new URLSearchParams(location.hash.slice(1)).get("token");
  if (!given) return false;
  token.value = given;
  history.replaceState(null, "", location.pathname);
  return true;
}

takeToken();

/** The server that this page came from. */
export const api = createClient({
  url: location.origin,
  token: token.value,
  maxReconnects: Infinity,
});

/** The one project of a studio. */
export const project = { projectId: "default" };

/** `locked` means that the server does not take this tab's token. */
export const connection = signal<"online" | "offline" | "locked">(
  token.value ? "online" : "locked",
);
