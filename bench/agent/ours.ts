import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type AgentOptions, createAgent } from "@datumkit/agent";
import { openWorkspace } from "@datumkit/agent/node";
import { type AssistantPart, defineTool, type Message, type Model } from "@datumkit/core";
import { createModel } from "@datumkit/providers";
import * as z from "zod";
import { type Contender, contextWindow, spec } from "./job.ts";

const input = z.object({ step: z.number().optional() });

/** Makes a call `steps` times and then answers, over and over, without reading the history. */
function blindModel(steps: number): Model {
  let step = 0;
  return {
    provider: "none",
    id: "none",
    contextWindow,
    async *stream() {
      const part: AssistantPart =
        ++step % (steps + 1) === 0
          ? { type: "text", text: "Done." }
          : { type: "tool-call", id: `c${step}`, name: "work", input: { step } };
      const usage = { inputTokens: 1, outputTokens: 1 };
      yield {
        type: "finish",
        reason: "stop",
        message: { role: "assistant", content: [part] },
        usage,
      };
    },
  };
}

const httpModel = (baseUrl: string) =>
  createModel({ provider: "anthropic", model: "m", baseUrl, contextWindow });

async function converse(options: AgentOptions, work: () => string, turns = 1): Promise<void> {
  const tools = [defineTool({ ...spec, input, run: () => ({ text: work() }) })];
  const agent = createAgent({ ...options, tools, maxSteps: 1e6, maxTokens: 1e12 });
  for (let turn = 0; turn < turns; turn++) {
    for await (const event of agent.send("Go"))
      if (event.type === "done" && !event.ok) throw new Error(event.reason);
  }
}

async function withEverything(model: Model, work: () => string, turns?: number): Promise<void> {
  const dir = await mkdtemp(join(tmpdir(), "datumkit-bench-"));
  const workspace = await openWorkspace({ dir, env: { DATUMKIT_HOME: join(dir, "home") } });
  const session = workspace.sessions.create();
  await converse({ ...(await workspace.agentOptions()), model, session }, work, turns);
  await session.close();
  await rm(dir, { recursive: true });
}

export const contenders: Record<string, Contender> = {
  loop: (steps, _url, work) => converse({ model: blindModel(steps) }, work),
  parts: (steps, _url, work) => withEverything(blindModel(steps), work),
  turns: (steps, _url, work) => withEverything(blindModel(1), work, steps),
  datumkit: (_steps, url, work) => converse({ model: httpModel(url) }, work),
  stored: (_steps, url, work) => withEverything(httpModel(url), work),
  async history(steps, url, work) {
    const model = httpModel(url);
    const messages: Message[] = [{ role: "user", content: "Go" }];
    for (let step = 1; step <= steps + 1; step++) {
      for await (const event of model.stream({ messages, tools: [spec] })) {
        if (event.type === "finish") messages.push(event.message);
      }
      if (step > steps) return;
      const content = [
        { type: "text" as const, text: JSON.stringify({ outcome: "succeeded", text: work() }) },
      ];
      messages.push({
        role: "tool",
        content: [{ type: "tool-result", id: `call_${step}_0`, name: "work", content }],
      });
    }
  },
};
