import { DatumkitError } from "@datumkit/core";
import * as z from "zod";
import type { Call } from "../http/call.js";
import { done, events, route } from "../http/route.js";
import { streamedEvent } from "../sessions/events.js";
import { admissionOf, type TurnRequest, turnRequest } from "../sessions/turn.js";
import { session, sessionId } from "./fields.js";
import { claimOf, eventsAfter, lastEventIdOf } from "./session-access.js";

/** Gives a session a turn, and makes the session if need be. */
async function admit(call: Call, request: TurnRequest, ifBusy: "wait" | "refuse") {
  const { conversations } = call.server;
  const named = claimOf(call, { ...request, sessionId: request.sessionId ?? crypto.randomUUID() });
  const record = await conversations.find(named);
  const projectId = record ? record.projectId : call.projectIdOf(request.projectId);
  const claim = { ...named, projectId };
  // A session that is refused its first turn should not be made.
  if (!record) conversations.expectRoom(claim.sessionId);
  const admission = await admissionOf(call, { ...request, projectId });

  return conversations.use(
    claim,
    async (conversation) => {
      const { isBusy, queued, feed } = conversation;
      if (isBusy && ifBusy === "refuse") {
        throw new DatumkitError("conflict", "A turn is running in this session.", {
          hint: "Queue the message, or abort the turn. To go on reading, send Last-Event-ID.",
        });
      }
      const after = feed.lastAdded;
      const turnId = await conversations.admit(conversation, admission);
      return { claim, turnId, after, ahead: isBusy ? queued + 1 : 0 };
    },
    // Only a message that is streamed starts a session. Nobody would watch one that a follow-up made.
    ifBusy === "refuse" ? request.message : undefined,
  );
}

/** The routes that start, follow and stop turns. */
export const chatRoutes = {
  "POST /api/ai/chat/stream": route({
    summary:
      "Start a turn, and stream events until no turn is left. With the header Last-Event-ID it starts nothing, and gives what came after that event.",
    input: turnRequest,
    output: events(streamedEvent),
    isUpload: true,
    async handle(request, call) {
      const seen = lastEventIdOf(call);
      if (seen === undefined) {
        const { claim, after } = await admit(call, request, "refuse");
        call.headers.set("x-datumkit-after", String(after));
        return eventsAfter(call, claim, after, false);
      }
      if (request.sessionId === undefined) {
        throw new DatumkitError("invalid-input", "Last-Event-ID needs a sessionId.", {
          hint: "Every event has it.",
        });
      }
      return eventsAfter(
        call,
        claimOf(call, { ...request, sessionId: request.sessionId }),
        seen,
        false,
      );
    },
  }),
  "POST /api/ai/chat/queue": route({
    summary: "Add a follow-up to a session. It runs after the turns before it, or at once.",
    input: turnRequest.extend({
      sessionId,
      keepsManner: z
        .boolean()
        .default(true)
        .describe(
          "Takes the design, modes, specialist and model that it leaves out from the turn before.",
        ),
    }),
    output: z.object({
      turnId: z.string(),
      ahead: z.int().describe("The turns before it."),
      after: z.int().describe("Its events come after this id."),
    }),
    isUpload: true,
    async handle({ keepsManner, ...request }, call) {
      const before = await call.server.conversations.use(
        claimOf(call, request),
        ({ feed }) => feed.view.manner,
      );
      const { turnId, ahead, after } = await admit(
        call,
        { ...(keepsManner && before), ...request },
        "wait",
      );
      return { turnId, ahead, after };
    },
  }),
  "POST /api/ai/chat/abort": route({
    summary: "Stop the turn and its tasks, drop the follow-ups, and wait until all have ended.",
    input: z.strictObject(session),
    output: z.object({ aborted: z.boolean().describe("false if nothing was running.") }),
    handle: (input, call) =>
      call.server.conversations.use(claimOf(call, input), async (conversation) => ({
        aborted: await conversation.abort(),
      })),
  }),
  "POST /api/ai/permission/reply": route({
    summary:
      "Answer a permission request. `always` holds for that tool in this session, unless it is destructive.",
    input: z.strictObject({
      ...session,
      requestId: z.string(),
      reply: z.enum(["once", "always", "reject"]),
    }),
    output: done,
    handle: ({ requestId, reply, ...input }, call) =>
      call.server.conversations.use(claimOf(call, input), async ({ requests, feed }) => {
        requests.reply("permission_request", requestId, reply);
        await feed.stored;
        return { ok: true as const };
      }),
  }),
};
