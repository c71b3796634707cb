import type { Reply } from "@datumkit/agent";
import { DatumkitError } from "@datumkit/core";
import * as z from "zod";
import type { Call } from "../http/call.js";
import { route } from "../http/route.js";
import consolidation from "../prompts/consolidate.md";
import type { Conversation } from "../sessions/conversation.js";
import { admissionOf, type Chore, turnRequest } from "../sessions/turn.js";
import { needed, session } from "./fields.js";
import { claimOf } from "./session-access.js";
import { sessionState, stateOf } from "./sessions.js";

const input = z.strictObject({
  ...session,
  action: z.enum([
    "status",
    "context",
    "compact",
    "consolidate",
    "rename",
    "cancel_task",
    "permission",
    "answer",
    "reject",
    "plan",
  ]),
  requestId: z.string().optional().describe("For permission, answer, reject and plan."),
  reply: z.enum(["once", "always", "reject"]).optional().describe("For permission."),
  answers: z
    .array(z.array(z.string().trim().min(1).max(20_000)))
    .optional()
    .describe("For answer: one list for each question."),
  approve: z.boolean().optional().describe("For plan."),
  change: z.string().trim().min(1).max(20_000).optional().describe("For plan: ask for another."),
  taskId: z.string().optional().describe("For cancel_task."),
  title: z.string().trim().min(1).max(200).optional().describe("For rename."),
});

const output = sessionState.extend({
  turnId: z.string().optional().describe("Of the turn that compact or consolidate has queued."),
  context: z
    .object({
      tokens: z.number().describe("About how many the next prompt holds."),
      messages: z.int(),
      blocks: z.array(z.object({ id: z.string(), text: z.string() })),
    })
    .optional(),
});

type Input = z.output<typeof input>;
type Added = Pick<z.output<typeof output>, "turnId" | "context">;
type Control = (given: Input, open: Conversation, call: Call) => Reply<Added>;

const invalid = (message: string, hint: string) =>
  new DatumkitError("invalid-input", message, { hint });

async function queue(call: Call, open: Conversation, message: string, chore: Chore) {
  const request = turnRequest.parse({
    ...open.feed.view.manner,
    message,
    projectId: open.record.projectId,
  });
  return {
    turnId: await call.server.conversations.admit(open, await admissionOf(call, request, chore)),
  };
}

const CONTROLS: Record<Input["action"], Control> = {
  status() {},
  context(_given, { session: { tokens, messages, context } }) {
    const blocks = [...context].map(([id, text]) => ({ id, text }));
    return { context: { tokens, messages: messages.length, blocks } };
  },
  compact: (_given, open, call) =>
    queue(call, open, "/compact", { run: (agent, signal) => agent.compact({ signal }) }),
  consolidate: (_given, open, call) =>
    queue(call, open, "/consolidate", {
      writes: ["remember", "set_context"],
      run: (agent, signal) => agent.send(consolidation, { signal }),
    }),
  rename: (given, open, call) => call.server.conversations.rename(open, needed(given, "title")),
  cancel_task: (given, open) => open.cancelTask(needed(given, "taskId")),
  permission: (given, { requests }) =>
    requests.reply("permission_request", needed(given, "requestId"), needed(given, "reply")),
  answer(given, { requests }) {
    const [[answer, ...further] = [], ...others] = needed(given, "answers");
    if (answer === undefined || further.length + others.length > 0)
      throw invalid("The question takes exactly one answer.", 'Send it as [["…"]].');
    requests.reply("question_request", needed(given, "requestId"), answer);
  },
  reject: (given, { requests }) =>
    requests.reply("question_request", needed(given, "requestId"), ""),
  plan(given, { requests }) {
    const { change } = given;
    const decision = change ? { change } : needed(given, "approve");
    requests.reply("plan_request", needed(given, "requestId"), decision);
  },
};

/** The route that steers a session. */
export const controlRoutes = {
  "POST /api/ai/sessions/control": route({
    summary:
      "Inspect, compact or rename a session, have its memory consolidated, cancel a task, or answer a request. It gives the state after that.",
    input,
    output,
    handle: (given, call) =>
      call.server.conversations.use(claimOf(call, given), async (open) => {
        const added = await CONTROLS[given.action](given, open, call);
        await open.feed.stored;
        return { ...stateOf(open), ...added };
      }),
  }),
};
