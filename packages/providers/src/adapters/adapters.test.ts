import { createExecutor, defineTool, type Effect } from "@datumkit/core";
import { describe, expect, test, vi } from "vitest";
import { image } from "../../test/conversation.js";
import {
  aiSdkTools,
  anthropicTools,
  openAiChatTools,
  openAiTools,
  type ToolSource,
} from "../index.js";

function toolWith(effects: Effect[]) {
  const run = vi.fn(() => ({ attachments: image.type === "image" ? [image] : [] }));
  return {
    run,
    tool: defineTool({ name: "box", description: "", input: { type: "object" }, effects, run }),
  };
}

const call = { id: "a", name: "box", arguments: "" };
const adapters: Record<string, (source: ToolSource, stopped?: boolean) => Promise<unknown>> = {
  anthropic: (source, stopped) =>
    anthropicTools(source).answer({
      content: [
        { type: "tool_use", ...call, input: {} },
        { type: "server_tool_use", ...call },
      ],
      stop_reason: stopped ? "max_tokens" : "tool_use",
    }),
  responses: (source, stopped) =>
    openAiTools(source).answer({
      output: [{ type: "function_call", call_id: "a", ...call }],
      status: stopped ? "incomplete" : "completed",
    }),
  chat: (source, stopped) =>
    openAiChatTools(source).answer({
      choices: [
        {
          message: { tool_calls: [{ id: "a", function: call }] },
          finish_reason: stopped ? "length" : "stop",
        },
      ],
    }),
  async ai(source) {
    const { box } = aiSdkTools(source, (schema) => schema);
    return box?.toModelOutput({ output: await box.execute({}, {}) });
  },
};

describe.each(Object.entries(adapters))("%s", (name, answer) => {
  test("passes on a result's picture as a picture", async () => {
    const { tool, run } = toolWith([]);
    expect(JSON.stringify(await answer([tool]))).toMatch(/[",]iVBOR[^\\]*?"/);
    expect(run).toHaveBeenCalledOnce();
  });

  test("runs a destructive tool only with a person's approval", async () => {
    const { tool, run } = toolWith(["destructive"]);
    expect(JSON.stringify(await answer([tool]))).toContain("denied");
    expect(run).not.toHaveBeenCalled();
    await answer(createExecutor([tool], { confirm: () => true }));
    expect(run).toHaveBeenCalledOnce();
  });

  // The AI SDK reads the stream and makes that decision itself.
  if (name === "ai") return;

  test("runs no call from an answer that the token limit stopped", async () => {
    const { tool, run } = toolWith([]);
    expect(JSON.stringify(await answer([tool], true))).toContain("cut-off");
    expect(run).not.toHaveBeenCalled();
  });
});
