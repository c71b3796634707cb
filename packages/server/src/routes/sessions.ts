import * as z from "zod";
import { done, events, route } from "../http/route.js";
import type { Conversation } from "../sessions/conversation.js";
import {
  goals,
  pendingRequest,
  type SessionEvent,
  sessionEvent,
  streamedEvent,
  task,
} from "../sessions/events.js";
import { projectId, session } from "./fields.js";
import { claimOf, eventsAfter, expectPast, lastEventIdOf } from "./session-access.js";

/** The characters of events in one answer, give or take a batch. */
const MOST_LISTED = 4e6;

const after = z.int().min(0).optional();

/** A session as of its event `lastEventId`. */
export const sessionState = z.object({
  sessionId: z.string(),
  projectId: z.string().optional(),
  title: z.string(),
  busy: z.boolean(),
  text: z.string().describe("What the model has said in the latest turn."),
  reasoning: z.string(),
  tasks: z.array(task),
  goals,
  pending: z.array(pendingRequest),
  queued: z.array(z.object({ turnId: z.string(), message: z.string() })),
  lastEventId: z.int(),
});

/** What a session's stored events come to. */
export function stateOf({ record, feed: { view } }: Conversation): z.output<typeof sessionState> {
  const { sessionId, projectId, title } = record;
  const { text, reasoning, goals, lastEventId, turns } = view;
  return {
    sessionId,
    projectId,
    title,
    busy: turns.size > 0,
    text,
    reasoning,
    tasks: [...view.tasks.values()],
    goals,
    pending: [...view.pending.values()],
    queued: [...turns].flatMap(([turnId, { message, hasStarted }]) =>
      hasStarted ? [] : { turnId, message },
    ),
    lastEventId,
  };
}

async function stateWithEvents(conversation: Conversation, asked: number | undefined) {
  const { feed } = conversation;
  const state = stateOf(conversation);
  const first = asked ?? feed.view.beforeTurn;
  expectPast(feed, first);
  const wanted = state.lastEventId - first;
  const listed: SessionEvent[] = [];
  for (let size = 0; listed.length < wanted && size < MOST_LISTED; ) {
    const frames = await feed.read(first + listed.length);
    for (const { json } of frames.slice(0, wanted - listed.length)) {
      listed.push(JSON.parse(json));
      size += json.length;
    }
  }
  return { ...state, events: listed, hasMore: listed.length < wanted };
}

/** The routes that list, read and remove sessions. */
export const sessionRoutes = {
  "GET /api/ai/sessions": route({
    summary: "List your sessions in a project, the last used first.",
    input: z.strictObject({
      projectId,
      offset: z.int().min(0).default(0),
      limit: z.int().min(1).max(1000).default(100),
    }),
    output: z.object({
      total: z.int(),
      sessions: z.array(
        z.object({
          sessionId: z.string(),
          title: z.string(),
          updated: z.string(),
          busy: z.boolean(),
        }),
      ),
    }),
    async handle({ projectId: named, offset, limit }, call) {
      const { conversations, options } = call.server;
      const projectId = call.projectIdOf(named);
      if (projectId !== undefined) await call.project(projectId);
      const own = (await options.stores.sessions.list(call.caller.account, projectId)).sort(
        (first, second) => second.updated.localeCompare(first.updated),
      );
      const sessions = own.slice(offset, offset + limit).map(({ sessionId, title, updated }) => {
        return { sessionId, title, updated, busy: conversations.isBusy(sessionId) };
      });
      return { total: own.length, sessions };
    },
  }),
  "POST /api/ai/sessions/state": route({
    summary: "Read a session's state, with its stored events. Nothing is run.",
    input: z.strictObject({
      ...session,
      after: after.describe("List the events after this id. Left out, those of the latest turn."),
    }),
    output: sessionState.extend({
      events: z.array(sessionEvent),
      hasMore: z.boolean().describe("Further events follow the last that is listed."),
    }),
    handle: (input, call) =>
      call.server.conversations.use(claimOf(call, input), (open) =>
        stateWithEvents(open, input.after),
      ),
  }),
  "GET /api/ai/sessions/events": route({
    summary: "Stream a session's events after an id, until no turn is left.",
    input: z.strictObject({
      ...session,
      after: after.describe("Defaults to 0. The header Last-Event-ID takes its place."),
      follow: z.boolean().default(false).describe("Stay open for later turns too."),
    }),
    output: events(streamedEvent),
    handle: (input, call) =>
      eventsAfter(
        call,
        claimOf(call, input),
        lastEventIdOf(call) ?? input.after ?? 0,
        input.follow,
      ),
  }),
  "POST /api/ai/sessions/remove": route({
    summary: "Stop a session's work, wait for it, and delete the session for good.",
    input: z.strictObject(session),
    output: done,
    async handle(input, call) {
      await call.server.conversations.remove(claimOf(call, input));
      return { ok: true as const };
    },
  }),
};
