import {
  createExecutor,
  denialOf,
  type Effect,
  type Guard,
  type JsonSchema,
  type Policy,
  type Tool,
  writes,
} from "@datumkit/core";
import * as z from "zod";
import type { BridgeToken } from "../bridge/tokens.js";
import type { Call } from "../http/call.js";
import { described, route } from "../http/route.js";
import { bindTo } from "../sessions/binding.js";
import { toolResult } from "../sessions/events.js";
import { drawingId, projectId } from "./fields.js";

// What is deleted from a library stays on disk, but no tool brings it back.
const KEEPS_LIBRARIES = "No bridge token may delete from a library.";

const keepLibrary: Guard = ({ tool, input }) => {
  const { edits = [] } =
    tool.name === "cam_library_edit" ? (input as { edits: { action?: unknown }[] }) : {};
  return edits.every(({ action }) => action === "upsert" || action === "default")
    ? undefined
    : KEEPS_LIBRARIES;
};

function bridgeDenial(
  bridge: BridgeToken,
  tool: Tool,
  policy: Policy | undefined,
): string | undefined {
  if (tool.effects.some((effect) => effect === "destructive" || effect === "irreversible"))
    return `${tool.name} cannot be undone, so no bridge token may use it.`;
  if (tool.name === "parts_delete") return KEEPS_LIBRARIES;
  if (bridge.access === "read" && writes(tool))
    return `This bridge token is read-only, and ${tool.name} makes changes.`;
  return denialOf(policy, "bridge", tool.name);
}

/** An executor with the tools that the caller may use outside a turn. Nobody can be asked. */
async function executorOf(
  call: Call,
  input: { projectId?: string; drawingId?: string; toolId?: string },
) {
  const { bridge } = call.caller;
  const project = await call.project(input.projectId);
  const [own, rules = {}] = await Promise.all([project.tools(), project.rules?.()]);
  const needsPersonal = !bridge && !own.some(({ name }) => name === input.toolId);
  const personal = (needsPersonal && (await project.personalTools?.())) || [];
  const bound = input.drawingId === undefined ? undefined : bindTo(input.drawingId, own);
  const tools = [...(bound?.tools ?? own), ...personal];
  const policy: Policy = (kind, name) => {
    const tool = tools.find((one) => one.name === name);
    return (
      denialOf(rules.policy, kind, name) ??
      (bridge && tool && bridgeDenial(bridge, tool, rules.policy))
    );
  };
  const guards = [
    ...(bridge ? [keepLibrary] : []),
    ...(bound ? [bound.guard] : []),
    ...(rules.guards ?? []),
  ];
  return createExecutor(tools, { mode: rules.mode, policy, guards });
}

/** The routes that list and run tools without a model. */
export const actionRoutes = {
  "GET /api/ai/actions": route({
    summary: "List the tools that you may invoke.",
    access: "bridge",
    input: z.strictObject({ projectId }),
    output: z.object({
      projectId: z.string(),
      instructions: z.string().describe("Advice for the system prompt of a model that uses them."),
      tools: z.array(
        z.object({
          id: z.string(),
          description: z.string(),
          kind: z.enum(["read", "write", "destructive"]),
          effects: z.array(z.enum(["write", "irreversible", "destructive", "external"])),
          inputSchema: described<JsonSchema>("A JSON Schema."),
        }),
      ),
    }),
    async handle(input, call) {
      const { registry } = await executorOf(call, input);
      const tools = [...registry].map((tool) => {
        const { name: id, description, inputSchema } = tool;
        const effects: Effect[] = [...tool.effects];
        const kind = effects.includes("destructive")
          ? "destructive"
          : writes(tool)
            ? "write"
            : "read";
        return { id, description, kind, effects, inputSchema } as const;
      });
      const projectId = call.projectIdOf(input.projectId) as string;
      return { projectId, instructions: registry.instructions, tools };
    },
  }),
  "POST /api/ai/actions/invoke": route({
    summary: "Run one tool, as a model would. A call that needs a person's approval is refused.",
    access: "bridge",
    input: z.strictObject({
      projectId,
      drawingId: drawingId.optional().describe("The call acts on this design and no other."),
      toolId: z.string().max(200),
      input: z.unknown().optional(),
    }),
    output: toolResult,
    handle: async ({ input, ...place }, call) =>
      (await executorOf(call, place)).execute({ name: place.toolId, input }, call.work),
  }),
};
