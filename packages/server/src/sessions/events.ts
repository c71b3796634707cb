import type { ContextReport, Proposal } from "@datumkit/agent";
import type { ToolResult } from "@datumkit/core";
import * as z from "zod";
import { described } from "../http/route.js";
import { manner } from "./manner.js";

const { array, boolean, int, number, string } = z;
const severity = z.enum(["error", "warning", "info"]);

/** Tokens counted by the provider. */
export const usage = z.object({
  inputTokens: number(),
  outputTokens: number(),
  cacheReadTokens: number().optional(),
  cacheWriteTokens: number().optional(),
});

/** A tool's answer. */
export const toolResult = described<ToolResult>(
  "An outcome (succeeded, partial, refused, conflict, cancelled or uncertain), beside the tool's own data.",
);

/** A background task. */
export const task = z.object({
  taskId: string(),
  role: string(),
  request: string(),
  status: z.enum(["queued", "running", "succeeded", "failed", "cancelled", "uncertain"]),
  report: string().optional(),
});

/** The goals that the model keeps. A status is its word, and no measurement. */
export const goals = array(
  z.object({ text: string(), status: z.enum(["open", "active", "done"]) }),
);

function event<const Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) {
  const id = int().describe("Counts the session's events from 1, without a gap.");
  return z.object({ id, type: z.literal(type), sessionId: string(), turnId: string(), ...shape });
}

const message = {
  message: string(),
  attachments: array(string()).describe("Their names."),
  ...manner.shape,
};
const mutationApplied = boolean()
  .nullable()
  .describe("false if the call is known to have changed nothing. null when its answer was lost.");
const waiting = int().describe("The turns that are still to come. At 0 the stream ends.");

const permissionRequest = event("permission_request", {
  requestId: string(),
  name: string(),
  input: z.unknown(),
  effects: array(string()),
});
const questionRequest = event("question_request", {
  requestId: string(),
  questions: array(
    z.object({
      question: string(),
      options: array(z.object({ label: string() })),
      multiple: boolean(),
      custom: boolean().describe("Whether an answer may be none of the options."),
    }),
  ),
});
const planRequest = event("plan_request", {
  requestId: string(),
  proposal: described<Proposal>("A summary, steps, requirements and assumptions."),
});

/** Something that waits for a person. */
export const pendingRequest = z.discriminatedUnion("type", [
  permissionRequest,
  questionRequest,
  planRequest,
]);

/** What happens in a session, in order. */
export const sessionEvent = z.discriminatedUnion("type", [
  event("queued", message),
  event("turn_start", { ...message, time: string() }),
  event("step", { step: int() }),
  event("delta", { text: string() }),
  event("reasoning", { text: string() }),
  event("usage", { usage, total: usage }),
  event("retry", {
    attempt: int(),
    delayMs: number(),
    code: string(),
    message: string(),
    restarts: boolean().optional().describe("What was streamed since the last step is void."),
  }),
  event("tool_call", { callId: string(), name: string(), input: z.unknown() }),
  event("progress", { message: string(), done: number().optional(), total: number().optional() }),
  event("tool_result", {
    callId: string(),
    name: string(),
    ok: boolean().describe("The outcome is succeeded or partial. The checks are in the result."),
    mutationApplied,
    result: toolResult,
    taskId: string()
      .optional()
      .describe("A background task made it, and no tool_call came before."),
  }),
  event("tool_diagnostic", { callId: string(), severity, message: string(), mutationApplied }),
  event("diagnostic", { severity, source: string(), message: string() }),
  permissionRequest,
  questionRequest,
  planRequest,
  event("request_closed", {
    requestId: string(),
    answer: string().optional().describe("Left out if the turn ended first."),
  }),
  event("context", { report: described<ContextReport>("The blocks included, cut and omitted.") }),
  event("compaction", { before: number(), after: number(), leftOut: array(string()) }),
  event("goals", { goals }),
  event("task", { task }),
  event("stage", { stage: string() }),
  event("checks_failed", { problems: array(string()) }),
  event("done", {
    ok: boolean().describe("It finished with every check passing. The model's words do not count."),
    reason: string(),
    text: string().describe("The last answer, whole. Do not append it to the deltas."),
    problems: array(string()),
    usage: usage.optional(),
    waiting,
  }),
  event("error", {
    kind: z.enum(["config", "provider", "aborted", "internal"]),
    code: string(),
    message: string(),
    hint: string().optional(),
    wasSent: boolean()
      .optional()
      .describe("false: the message is not in the conversation, so send it again."),
    waiting,
  }),
]);

/** Keeps a stream alive. It has no id, and is not stored. */
export const heartbeat = z.object({ type: z.literal("heartbeat") });

/** What a session's stream carries. */
export const streamedEvent = z.union([sessionEvent, heartbeat]);

/** What happens in a session, in order. */
export type SessionEvent = z.output<typeof sessionEvent>;

/** Something that waits for a person. */
export type PendingRequest = z.output<typeof pendingRequest>;

type Without<Event, Key extends string> = Event extends unknown ? Omit<Event, Key> : never;

/** An event before it has its place in a turn. */
export type Happening = Without<SessionEvent, "id" | "sessionId" | "turnId" | "waiting">;

/** The last event of a turn, before it has its place. */
export type Ending = Extract<Happening, { type: "done" | "error" }>;
