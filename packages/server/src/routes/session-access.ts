import { DatumkitError } from "@datumkit/core";
import type { Call } from "../http/call.js";
import type { Frames } from "../http/route.js";
import type { Claim } from "../sessions/conversations.js";
import type { Feed } from "../sessions/feed.js";

/** The session that a request means, as its caller's. */
export function claimOf(call: Call, { sessionId, projectId }: Omit<Claim, "account">): Claim {
  return { sessionId, projectId, account: call.caller.account };
}

/** The last event that a client has seen, if it is reconnecting. */
export function lastEventIdOf({ request }: Call): number | undefined {
  const text = request.headers.get("last-event-id");
  if (!text) return undefined;
  if (/^\d{1,15}$/.test(text)) return Number(text);
  throw new DatumkitError("invalid-input", "Last-Event-ID is not the id of an event.", {
    hint: "Give the whole number of the last event that arrived.",
  });
}

/** Throws for an id that is still to come. Waiting for it would skip the events up to it. */
export function expectPast({ view: { lastEventId } }: Feed, after: number): void {
  if (after <= lastEventId) return;
  throw new DatumkitError("conflict", `The session's last event is ${lastEventId}, not ${after}.`, {
    hint: "It may have been removed and started anew. Read it from 0.",
  });
}

/** A session's events after an id. The session stays open for as long as they are read. */
export async function eventsAfter(
  call: Call,
  claim: Claim,
  after: number,
  follow: boolean,
): Promise<Frames> {
  const { conversations } = call.server;
  await conversations.use(claim, ({ feed }) => expectPast(feed, after));
  return async function* (signal) {
    const { conversation, release } = await conversations.hold(claim);
    try {
      yield* conversation.feed.frames(after, follow, signal);
    } finally {
      release();
    }
  };
}
