import {
  decodeStrings,
  type Effect,
  isRecord,
  LONGEST_TIMER_MS,
  resultOfError,
  type Tool,
  type ToolResult,
  untilAborted,
  type WorkOptions,
  writes,
} from "@datumkit/core";
import {
  type Tool as Definition,
  ProtocolError,
  ProtocolErrorCode,
  SdkError,
  SdkErrorCode,
  SdkHttpError,
} from "@modelcontextprotocol/client";
import type { Connection } from "./connection.js";
import { BROKEN_OFF } from "./http.js";
import { qualifiedName } from "./names.js";
import { fromCallResult } from "./result.js";

const NOT_RUN: number[] = [ProtocolErrorCode.InvalidParams, ProtocolErrorCode.MethodNotFound];

// Another server's write lies outside the project, where nothing here can undo it.
function effectsOf({ annotations = {} }: Definition): Effect[] {
  if (annotations.readOnlyHint) return ["external"];
  return ["external", annotations.destructiveHint ? "destructive" : "irreversible"];
}

// Servers answer 404 to a session that has ended, or 400 if they follow the first SDK's example.
function isTurnedAway(error: unknown): boolean {
  if (error instanceof SdkHttpError) return [400, 401, 403, 404].includes(error.status);
  return error instanceof TypeError && Object(error.cause).code === "ECONNREFUSED";
}

const isLost = (error: unknown) =>
  error instanceof TypeError ||
  (error instanceof ProtocolError && error.code === BROKEN_OFF) ||
  (error instanceof SdkError &&
    [SdkErrorCode.ConnectionClosed, SdkErrorCode.NotConnected].includes(error.code));

/** A server's tool as one of ours. Its schema is not compiled: the server is the judge of input. */
export function toolOf(definition: Definition, connection: Connection): Tool {
  async function run(
    input: unknown,
    work: Required<WorkOptions>,
    mayRepeat: boolean,
  ): Promise<ToolResult> {
    const { signal, onProgress } = work;
    const link = await untilAborted(connection.link(), signal).catch(resultOfError);
    if ("outcome" in link) return link;
    // The call was permitted by the effects that the tool had then.
    const current = connection.tools.find(({ name }) => name === tool.name);
    if (String(current?.effects) !== String(tool.effects)) {
      const message = `The server has ${current ? "changed the effects of" : "withdrawn"} ${tool.name}.`;
      return { outcome: "refused", code: "not-found", message, hint: "Search the tools again." };
    }
    try {
      const answer = await link.client.callTool(
        { name: definition.name, arguments: input as Record<string, unknown> },
        {
          signal,
          // The executor sets the deadline.
          timeout: LONGEST_TIMER_MS,
          onprogress: ({ message = "Working", progress: done, total }) =>
            onProgress({ message, done, total }),
        },
      );
      return fromCallResult(answer, writes(tool));
    } catch (error) {
      if (signal.aborted) throw error;
      const message = `${connection.name}: ${link.explain(error)}`;
      const isUnrun =
        isTurnedAway(error) || (error instanceof ProtocolError && NOT_RUN.includes(error.code));
      if (isTurnedAway(error) || isLost(error)) {
        connection.drop(link, error);
        // A write that may have arrived is never sent twice.
        if (mayRepeat && (isUnrun || !writes(tool))) return run(input, work, false);
      }
      if (isUnrun) return { outcome: "refused", code: "tool-failed", message };
      throw new Error(message);
    }
  }

  const tool: Tool = {
    name: qualifiedName(connection.name, definition.name),
    description: definition.description ?? definition.title ?? definition.name,
    inputSchema: definition.inputSchema,
    effects: effectsOf(definition),
    pack: connection.pack,
    async parse(given) {
      const input = decodeStrings(given, definition.inputSchema);
      if (isRecord(input)) return { ok: true, input };
      return { ok: false, problems: ["input: it is not a JSON object"] };
    },
    run: (input, work) => run(input, work, true),
  };
  return tool;
}
