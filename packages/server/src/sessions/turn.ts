import {
  type Agent,
  type AgentEvent,
  type ContextBlock,
  createAgent,
  createWorkflow,
  type Extension,
  type Session,
} from "@datumkit/agent";
import { requireHead } from "@datumkit/cad/toolkit";
import { type Confirm, DatumkitError, type Guard, untilAborted, writes } from "@datumkit/core";
import * as z from "zod";
import type { Call } from "../http/call.js";
import { supplied } from "../http/errors.js";
import { AGENTS, MODES, namesOf, type Specialist } from "../prompts/catalogue.js";
import { drawingId, model, projectId, sessionId } from "../routes/fields.js";
import { attachmentsOf, contentOf } from "./attachments.js";
import { bindTo } from "./binding.js";
import type { Admission } from "./conversation.js";

const ALWAYS = "always allowed";

/** The fields of a message. */
export const turnRequest = z.strictObject({
  message: z.string().max(200_000),
  sessionId: sessionId.optional().describe("Your own choice. Left out, a new session starts."),
  projectId,
  drawingId: drawingId.optional().describe("The turn's tools act on this design and no other."),
  mode: z.enum(namesOf(MODES)).default("general"),
  permissionMode: z.enum(["auto", "ask", "approve"]).optional(),
  agent: z.enum(namesOf(AGENTS)).optional(),
  attachments: attachmentsOf.default([]),
  context: z.string().max(200_000).optional().describe("What the user has on screen, or the like."),
  includeContext: z
    .boolean()
    .default(true)
    .describe("false leaves out the project's state, instructions and memory."),
  model,
});

/** A message, and how its turn is to run. */
export type TurnRequest = z.output<typeof turnRequest>;

function blocksOf({ mode, drawingId, context = "" }: TurnRequest, { prompt = "" }: Specialist) {
  const bound = drawingId && `This turn may act only on the design "${drawingId}".`;
  const text = [prompt, MODES[mode].focus, bound].filter(Boolean).join("\n");
  return [
    { id: "This turn", kind: "rules", text },
    { id: "From the user's application", kind: "state", text: context },
  ] satisfies ContextBlock[];
}

function guardOf({ writes: allowed }: Specialist): Guard {
  return ({ tool }) =>
    allowed && writes(tool) && !allowed.includes(tool.name)
      ? `This specialist may not use ${tool.name}.`
      : undefined;
}

// Each turn has a new agent, so it is the session that remembers an "always".
function remembering(session: Session, confirm: Confirm): Confirm {
  return async (request, work) => {
    const { name, effects } = request.tool;
    const allowed = session.get<string[]>(ALWAYS) ?? [];
    const isDestructive = effects.includes("destructive");
    if (allowed.includes(name) && !isDestructive) return "once";
    const reply = await confirm(request, work);
    if (reply === "always" && !isDestructive) await session.set(ALWAYS, [...allowed, name]);
    return reply;
  };
}

/** Checks a message before anything is stored. `run` takes the place of sending it. */
export async function admissionOf(
  call: Call,
  request: TurnRequest,
  run?: (agent: Agent, signal: AbortSignal) => AsyncIterable<AgentEvent>,
): Promise<Admission> {
  const { message, projectId, drawingId, attachments } = request;
  if (!message.trim() && attachments.length === 0)
    throw new DatumkitError("invalid-input", "The message is empty.", {
      hint: "Say what you want.",
    });
  const project = projectId === undefined && !drawingId ? undefined : await call.project(projectId);
  if (drawingId)
    await requireHead(supplied(project?.storage, "designs").designs, drawingId, "design");
  const content = await contentOf(message, attachments, project?.storage);
  const specialist = AGENTS[request.agent ?? "assistant"];
  const blocks: ContextBlock[] = blocksOf(request, specialist);

  const start: Admission["start"] = async (session, person, signal) => {
    const [model, own = [], { plansFirst, ...options } = {}] = await untilAborted(
      Promise.all([
        call.model(request.model, projectId),
        project?.tools(),
        project?.agentOptions?.(),
      ]),
      signal,
    );
    const bound = drawingId ? bindTo(drawingId, own) : undefined;
    const writers = new Set<string>();
    const thisTurn: Extension = {
      context: () => blocks,
      beforeTool({ tool }) {
        if (writes(tool)) writers.add(tool.name);
      },
    };
    const plans = request.agent ? request.agent === "planner" : plansFirst;
    const agent = (plans ? createWorkflow : createAgent)({
      ...options,
      ...person,
      model,
      session,
      tools: [...(bound?.tools ?? own), ...(options.tools ?? [])],
      mode: request.permissionMode ?? options.mode,
      confirm: remembering(session, person.confirm),
      guards: [guardOf(specialist), ...(bound ? [bound.guard] : []), ...(options.guards ?? [])],
      extensions: [thisTurn, ...(options.extensions ?? [])],
      includesContext: (block) => request.includeContext || blocks.includes(block),
    });
    const events = run?.(agent, signal) ?? agent.send(content, { signal });
    return { agent, events, isWrite: (name) => writers.has(name) };
  };
  return { shown: { message, attachments: attachments.map(({ name }) => name), drawingId }, start };
}
