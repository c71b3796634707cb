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
import { AGENTS, MODES, type Specialist } from "../prompts/catalogue.js";
import { projectId, sessionId } from "../routes/fields.js";
import { attachmentsOf, contentOf } from "./attachments.js";
import { bindTo } from "./binding.js";
import type { Admission } from "./conversation.js";
import { manner, stricterOf } from "./manner.js";

const ALWAYS = "always allowed";

/** The fields of a message. */
export const turnRequest = z.strictObject({
  message: z.string().max(200_000).default(""),
  sessionId: sessionId.optional().describe("Your own choice. Left out, a new session starts."),
  projectId,
  attachments: attachmentsOf.default([]),
  context: z.string().max(200_000).optional().describe("What the user has on screen, or the like."),
  ...manner.shape,
});

/** A message, and how its turn is to run. */
export type TurnRequest = z.output<typeof turnRequest>;

function blocksOf(
  { mode = "general", projectId, drawingId, context = "" }: TurnRequest,
  { prompt = "" }: Specialist,
) {
  const bound = drawingId && `This turn may act only on the design "${drawingId}".`;
  const bare =
    !projectId && "No project is named, so no part can be made or read. Say so if asked to.";
  const text = [prompt, MODES[mode].focus, bound, bare].filter(Boolean).join("\n");
  return [
    { id: "This turn", kind: "rules", text },
    { id: "From the user's application", kind: "state", text: context },
  ] satisfies ContextBlock[];
}

function guardOf({ writes: allowed }: Pick<Specialist, "writes">): Guard {
  return ({ tool }) =>
    allowed && writes(tool) && !allowed.includes(tool.name)
      ? `This turn may not use ${tool.name}.`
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

/** Work on a session that takes the place of sending a message. */
export interface Chore extends Pick<Specialist, "writes"> {
  run(agent: Agent, signal: AbortSignal): AsyncIterable<AgentEvent>;
}

/** Checks a message before anything is stored. */
export async function admissionOf(
  call: Call,
  request: TurnRequest,
  chore?: Chore,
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
    const plans = !chore && (request.agent ? request.agent === "planner" : plansFirst);
    const least = call.caller.isAdmin && request.permissionMode ? undefined : options.mode;
    const agent = (plans ? createWorkflow : createAgent)({
      ...options,
      ...person,
      model,
      session,
      tools: [...(bound?.tools ?? own), ...(options.tools ?? [])],
      mode: stricterOf(request.permissionMode, least),
      confirm: remembering(session, person.confirm),
      guards: [
        guardOf(chore ?? specialist),
        ...(bound ? [bound.guard] : []),
        ...(options.guards ?? []),
      ],
      extensions: [thisTurn, ...(options.extensions ?? [])],
      includesContext: (block) => request.includeContext !== false || blocks.includes(block),
    });
    const events = chore?.run(agent, signal) ?? agent.send(content, { signal });
    return { agent, events, isWrite: (name) => writers.has(name) };
  };
  const shown = {
    message,
    attachments: attachments.map(({ name }) => name),
    ...manner.parse(request),
  };
  return { shown, start };
}
