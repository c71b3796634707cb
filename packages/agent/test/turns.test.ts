import { repairConversation } from "@datumkit/core";
import { expect, test } from "vitest";
import { assembleContext } from "../src/context/assemble.js";
import { type AgentEvent, createAgent, goals, runLog, Session } from "../src/index.js";
import { call, claim, FORMATS, ledger, served, together, tool, turn, untilStopped } from "./kit.js";

const add = (item: string) => call("add", { item });

test("follow-ups wait their turn, and one can be sent on reading done", async () => {
  const { model } = await served((_body, step) => ({ text: `Answer ${step}` }));
  const agent = createAgent({ model });
  await Promise.all([turn(agent, "one"), turn(agent, "two")]);
  for await (const event of agent.send("three"))
    if (event.type === "done") await turn(agent, "four");
  expect(
    agent.messages.filter((_, index) => index % 2 === 0).map(({ content }) => content),
  ).toEqual(["one", "two", "three", "four"]);
});

test("abort stops the turn, its later calls and what is queued, with a whole history", async () => {
  const { tools, items } = ledger();
  const { model, bodies } = await served([together(call("wait"), add("a")), claim]);
  const waiting = tool("wait", ["write"], (input, work) => {
    setImmediate(agent.abort);
    return untilStopped(input, work);
  });
  const agent = createAgent({ model, tools: [...tools, waiting] });
  const events: AgentEvent[] = [];
  const first = (async () => {
    for await (const event of agent.send("Go")) events.push(event);
  })();
  const aborted = { status: "rejected", reason: { code: "aborted" } };
  expect(await Promise.allSettled([first, turn(agent, "queued")])).toMatchObject([
    aborted,
    aborted,
  ]);
  expect(events.at(-1)).toMatchObject({ type: "error", code: "aborted" });
  expect(items).toEqual([]);
  expect(agent.messages).toEqual(repairConversation(agent.messages));
  expect(await turn(agent)).toMatchObject({ ok: true, calls: [] });
  expect(bodies[1]).not.toContain("queued");
});

test("a caller that leaves at a call's event keeps it from running", async () => {
  const { tools, items } = ledger();
  const { model } = await served([add("a")]);
  for await (const event of createAgent({ model, tools }).send("Go"))
    if (event.type === "tool-call") break;
  expect(items).toEqual([]);
});

test.each(FORMATS)("over %s a dropped connection repeats no finished step", async (format) => {
  const { tools, items } = ledger();
  const second = { text: "Now b.", ...add("b") };
  const { model } = await served([add("a"), { ...second, drop: true }, second, claim], { format });
  const { ok, of } = await turn(createAgent({ model, tools, resumeDelayMs: 1 }));
  expect(ok).toBe(true);
  expect(items).toEqual(["a", "b"]);
  expect(of("retry")).toMatchObject([{ attempt: 1, restarts: true }]);
});

test("resuming is bounded, and the next turn answers for the calls of the failed one", async () => {
  const { model, bodies } = await served((_body, step) =>
    step === 1 ? add("a") : { ...claim, drop: step < 8 },
  );
  const agent = createAgent({ model, tools: ledger().tools, resumeDelayMs: 1 });
  await expect(turn(agent)).rejects.toMatchObject({ code: "provider" });
  expect(bodies).toHaveLength(1 + 1 + 5);
  expect((await turn(agent)).calls).toMatchObject([{ name: "add" }]);
});

test("tool output and token spend are bounded, even where the server counts no tokens", async () => {
  const { model, bodies } = await served(() => call("flood"));
  const tools = [tool("flood", [], () => ({ text: "x".repeat(1e6) }))];
  const done = await turn(createAgent({ model, tools, maxTokens: 20_000 }));
  expect(done).toMatchObject({ ok: false, reason: "token-limit" });
  // Each result is 24,000 characters, or 8,000 tokens: prompts of 0, 8 and 16 thousand pass the limit.
  expect(bodies).toHaveLength(3);
  expect(JSON.parse(String(bodies[1])).messages.at(-1).content).toHaveLength(24_000);
  expect(() => createAgent({ model, maxSteps: Number.NaN })).toThrow(/maxSteps/);
});

test("questions, goals and diagnostics are events, and all events are plain JSON", async () => {
  const asking = call("ask_user", { question: "How thick?", options: ["2", "3"] });
  const { model, bodies } = await served([
    call("set_goals", { goals: [{ text: "Drill", status: "open" }] }),
    asking,
    call("warn"),
    claim,
    claim,
  ]);
  const tools = [
    tool("warn", [], () => ({ diagnostics: [{ severity: "warning", message: "Thin." }] })),
  ];
  const agent = createAgent({ model, tools, extensions: [goals()], answer: () => "3 mm" });
  const { of, events, results } = await turn(agent);
  expect(of("question")).toMatchObject([{ question: "How thick?" }]);
  expect(results[1]).toMatchObject({ answer: "3 mm" });
  expect(of("goals")).toMatchObject([{ goals: [{ text: "Drill" }] }]);
  expect(of("diagnostic")).toMatchObject([{ source: "warn", message: "Thin." }]);
  expect(JSON.parse(JSON.stringify(events))).toEqual(events);
  await turn(agent);
  expect(bodies[4]).toContain("Your open goals\\n- Drill");
});

test("live state goes in a new message, and only when it has changed", async () => {
  const { tools, items } = ledger(undefined, {
    state: async () => `There are ${items.length} items.`,
  });
  const { model, bodies } = await served([claim, add("a"), claim, claim]);
  const agent = createAgent({ model, tools });
  for (let count = 0; count < 3; count++) await turn(agent);
  expect(bodies[3]?.match(/There are \d items/g)).toEqual([
    "There are 0 items",
    "There are 1 items",
  ]);
});

test("context fits its budget by rank, and records what it left out", () => {
  const block = (id: string, kind: "rules" | "state" | "memory" | "reference", size: number) => ({
    id,
    kind,
    text: id.repeat(size),
  });
  const blocks = [
    block("d", "reference", 500),
    block("c", "memory", 900),
    block("a", "rules", 400),
    { ...block("a", "state", 400), id: "b" },
  ];
  const { texts, ...report } = assembleContext(blocks, 1000);
  expect(report).toEqual({
    included: ["a", "c"],
    truncated: ["c"],
    omitted: [
      { id: "b", reason: "duplicate" },
      { id: "d", reason: "no room" },
    ],
  });
  expect([...texts.values()].join("")).toHaveLength(1000);
});

test.each([true, false])(
  "compaction keeps to the window, with pairs and the user's words (summary: %s)",
  async (works) => {
    const window = 8000;
    let steps = 0;
    const { model, bodies } = await served(
      (body) => {
        if (body.includes("Write the notes"))
          return works ? { text: "NOTES" } : { error: { status: 400, message: "No." } };
        return ++steps % 20 === 0 ? claim : together(call("read"), call("read"));
      },
      { contextWindow: window },
    );
    const { tools } = ledger(undefined, { state: async () => "LIVE STATE" });
    const agent = createAgent({
      model,
      tools: [...tools, tool("read", [], () => ({ text: "x".repeat(900) }))],
    });
    const picture = { type: "image" as const, mediaType: "image/png", data: "AAAA" };
    await turn(agent, [{ type: "text", text: "The wall must be 2.35 mm." }, picture]);
    const { ok, of } = await turn(agent, "Add six holes.");
    expect(ok).toBe(true);
    expect(of("compaction")[0]?.leftOut.includes("a summary of the earlier work")).toBe(!works);
    expect(Math.max(...bodies.map(({ length }) => length / 4))).toBeLessThan(window);
    expect(agent.messages).toEqual(repairConversation(agent.messages));
    for (const kept of ["2.35 mm", "six holes", "LIVE STATE", ...(works ? ["NOTES"] : [])])
      expect(bodies.at(-1)).toContain(kept);
  },
);

test("a server that finds the prompt too long gets a shorter one, with the drawing still in it", async () => {
  const overflow = { error: { status: 400, message: "This exceeds the context length." } };
  const reading = Array.from({ length: 6 }, () => call("read"));
  const { model, bodies } = await served([...reading, overflow, { text: "NOTES" }, claim]);
  const agent = createAgent({
    model,
    tools: [tool("read", [], () => ({ text: "x".repeat(9000) }))],
  });
  expect((await turn(agent, [{ type: "image", mediaType: "image/png", data: "QUJD" }])).ok).toBe(
    true,
  );
  expect(String(bodies[8]).length).toBeLessThan(String(bodies[6]).length / 2);
  expect(bodies[8]).toContain("QUJD");
});

test("the run log has a version, and neither keys nor image bytes; its failure costs no work", async () => {
  const lines: string[] = [];
  const picture = { type: "image" as const, mediaType: "image/png", data: btoa("12345 pixels!") };
  const tools = [tool("view", [], () => ({ attachments: [picture], echo: "sk-secret-key" }))];
  const { model } = await served([call("view"), claim, call("view"), claim]);
  const log = runLog({ write: (line) => void lines.push(line), secrets: ["sk-secret-key"] });
  await turn(createAgent({ model, tools, extensions: [log] }), [
    { type: "text", text: "Use sk-secret-key" },
    picture,
  ]);
  const records = lines.map((line) => JSON.parse(line));
  expect(records[0]).toMatchObject({
    format: 1,
    type: "prompt",
    text: "Use [hidden]",
    parts: [{ bytes: 13 }],
  });
  expect(records.at(-1)).toMatchObject({ type: "done", ok: true });
  expect(lines.join("")).not.toMatch(new RegExp(`sk-secret|${picture.data.slice(0, 8)}`));
  const broken = runLog({ write: () => Promise.reject(new Error("Disk full.")) });
  const done = await turn(createAgent({ model, tools, extensions: [broken] }));
  expect([done.ok, done.of("diagnostic").length]).toEqual([true, 1]);
});

test("the provider's count drives compaction, unless it leaves out what is cached", () => {
  const message = { role: "assistant" as const, content: "x".repeat(3000) };
  const after = (...counts: number[]) =>
    new Session(counts.map((tokens) => ({ type: "message", message, tokens }))).tokens;
  expect(after(5000, 5700)).toBe(5700);
  expect(after(5000, 700)).toBeGreaterThanOrEqual(6000);
});
