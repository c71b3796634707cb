import { defineTool, type ToolPack } from "@datumkit/core";
import { scriptedModel } from "@datumkit/core/testing";
import { describe, expect, it } from "vitest";
import * as z from "zod";
import { type Agent, createAgent } from "./agent.js";
import type { AgentEvent } from "./events.js";

function counter(goal: number) {
  let count = 0;
  const pack: ToolPack = {
    instructions: "Count up.",
    finishCheck: async () => (count === goal ? [] : [`The count is ${count}, at $& each.`]),
  };
  return defineTool({
    name: "bump",
    description: "Adds one.",
    input: z.object({}),
    pack,
    run(_input, { onProgress }) {
      onProgress({ message: "Adding" });
      return { count: ++count };
    },
  });
}

const bump = { calls: [{ name: "bump", input: {} }] };
const claim = { text: "Finished." };

async function eventsOf(agent: Agent): Promise<AgentEvent[]> {
  const events = [];
  for await (const event of agent.send("Go")) events.push(event);
  return events;
}

describe("an agent", () => {
  it("sends failed checks back, and finishes once they pass", async () => {
    const model = scriptedModel([claim, bump, claim]);
    const events = await eventsOf(createAgent({ model, tools: [counter(1)], system: "Be brief." }));
    expect(events.map(({ type }) => type).join(" ")).toBe(
      "step text-delta usage checks-failed step usage tool-call progress tool-result step text-delta usage done",
    );
    expect(events.at(-1)).toMatchObject({ ok: true, text: "Finished.", problems: [] });
    expect(model.requests[1]?.system).toBe("Be brief.\n\nCount up.");
    expect(model.requests[1]?.messages.at(-1)?.content).toContain("The count is 0, at $& each.");
  });

  it.each([
    ["checks-failed", { maxRepairs: 1 }, [claim, claim]],
    ["step-limit", { maxSteps: 2 }, [bump, bump]],
    ["cut-off", {}, [{ text: "Fini", reason: "length" as const }]],
  ])("reports failure for %s", async (reason, limits, replies) => {
    const agent = createAgent({ model: scriptedModel(replies), tools: [counter(9)], ...limits });
    expect((await eventsOf(agent)).at(-1)).toMatchObject({ type: "done", ok: false, reason });
  });

  it("does not take a finish check that throws for a pass", async () => {
    const tool = {
      ...counter(0),
      pack: { finishCheck: () => Promise.reject(new Error("No disk.")) },
    };
    const agent = createAgent({ model: scriptedModel([claim]), tools: [tool], maxRepairs: 0 });
    expect((await eventsOf(agent)).at(-1)).toMatchObject({
      ok: false,
      problems: [expect.stringContaining("No disk.")],
    });
  });

  it("stops its work when the caller leaves, and can then go on", async () => {
    let stopped: AbortSignal | undefined;
    const slow = defineTool({
      name: "bump",
      description: "Never ends.",
      input: z.object({}),
      run(_input, { signal, onProgress }) {
        stopped = signal;
        onProgress({ message: "Waiting" });
        return new Promise(() => {});
      },
    });
    const model = scriptedModel([bump, claim]);
    const agent = createAgent({ model, tools: [slow], graceMs: 1 });
    for await (const event of agent.send("Go")) if (event.type === "progress") break;
    expect(stopped?.aborted).toBe(true);
    await eventsOf(agent);
    const sent = model.requests[1]?.messages;
    expect(sent?.map(({ role }) => role)).toEqual(["user", "assistant", "tool", "user"]);
    expect(JSON.stringify(sent?.[2])).toContain("uncertain");
  });
});
