import { ApiError } from "@datumkit/server/client";
import { follow, stopFollowing } from "../chat/session.js";
import { readModel } from "../settings/model-state.js";
import { api, connection, project } from "./connection.js";
import { refresh } from "./designs.js";

const RETRY_MS = 1000;

let listening = new AbortController();

async function listen(signal: AbortSignal): Promise<void> {
  const events = api.stream("GET /api/projects/:projectId/events", project, { signal });
  for await (const { type } of events) {
    refresh();
    if (type !== "revisions") continue;
    // This is a connection's first event, and anything may have happened before it.
    connection.value = "online";
    follow();
    readModel();
  }
}

/**
 * Keeps the page up to date while it can be seen. A browser has six connections to a server for
 * all of its tabs, so a hidden tab gives its own up, and catches up when it is shown again.
 */
export async function keepLive(): Promise<void> {
  listening.abort();
  listening = new AbortController();
  const { signal } = listening;
  if (document.hidden) return stopFollowing();
  while (!signal.aborted && connection.value !== "locked") {
    const error = await listen(signal).catch((thrown) => thrown);
    if (signal.aborted) return;
    connection.value = error instanceof ApiError && error.status === 401 ? "locked" : "offline";
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}
