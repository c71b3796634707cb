import type { Confirm } from "@datumkit/core";
import { expect, test, vi } from "vitest";
import { createAgent, type Hooks, policyOf } from "../src/index.js";
import { call, claim, latch, ledger, served, together, tool, turn } from "./kit.js";

const add = (item: string) => call("add", { item });
const fail = () => {
  throw new Error("It broke.");
};

test.each([
  ["once", 2, ["a", "b"]],
  ["always", 1, ["a", "b"]],
  ["reject", 2, []],
  ["yes please", 2, []],
])("in approve mode the reply %s is asked for %i times", async (reply, times, added) => {
  const { tools, items } = ledger();
  const { model } = await served([add("a"), call("look"), add("b"), claim]);
  const confirm = vi.fn(() => reply) as Confirm;
  const { of } = await turn(createAgent({ model, tools, mode: "approve", confirm }));
  expect(of("permission")).toHaveLength(times);
  expect(confirm).toHaveBeenCalledTimes(times);
  expect(items).toEqual(added);
});

test.each(["approve", "ask", "auto"] as const)(
  "in %s mode, confirm: true does not replace the prompt",
  async (mode) => {
    const { tools, items } = ledger();
    items.push("work");
    const wipe = call("wipe", { confirm: true });
    const { model } = await served([wipe, claim, wipe, claim]);
    const confirm = vi.fn(() => "reject" as const);
    expect((await turn(createAgent({ model, tools, mode }))).results[0]?.code).toBe("denied");
    await turn(createAgent({ model, tools, mode, confirm }));
    expect(confirm).toHaveBeenCalledOnce();
    expect(items).toEqual(["work"]);
  },
);

test("always does not cover the next destructive call", async () => {
  const { model } = await served([call("wipe"), call("wipe"), claim]);
  const agent = createAgent({
    model,
    tools: ledger().tools,
    mode: "auto",
    confirm: () => "always",
  });
  expect((await turn(agent)).of("permission")).toHaveLength(2);
});

test("after a refusal the gate fails the turn, and does not have the person asked again", async () => {
  const { model, bodies } = await served([add("a"), claim]);
  const done = await turn(createAgent({ model, tools: ledger("a").tools, mode: "approve" }));
  expect(done).toMatchObject({ ok: false, reason: "checks-failed" });
  expect(bodies).toHaveLength(2);
});

test("a policy hides and refuses tools, and refuses a provider before any request", async () => {
  const { tools, items } = ledger();
  const { model, bodies } = await served([add("a"), claim]);
  const { results } = await turn(
    createAgent({ model, tools, policy: policyOf({ tools: { deny: ["A*"] } }) }),
  );
  expect(results[0]).toMatchObject({ code: "blocked" });
  expect(bodies[0]).not.toContain('"add"');
  expect(items).toEqual([]);
  for (const policy of [policyOf({ providers: { allow: ["ollama"] } }), fail]) {
    await expect(turn(createAgent({ model, policy }))).rejects.toMatchObject({ code: "config" });
  }
  expect(bodies).toHaveLength(2);
});

test.each([() => "Not today.", fail, async () => fail(), () => false])(
  "a guard that objects or breaks denies (%#)",
  async (beforeTool) => {
    const { tools, items } = ledger();
    const { model } = await served([add("a"), claim]);
    const { results } = await turn(
      createAgent({ model, tools, extensions: [{ beforeTool } as Hooks] }),
    );
    expect(results[0]).toMatchObject({ outcome: "refused", code: "blocked" });
    expect(items).toEqual([]);
  },
);

test("prompt hooks chain, a block or a break sends nothing, and a broken watcher only warns", async () => {
  const { model, bodies } = await served([add("a"), claim]);
  const append = (word: string): Hooks => ({
    onPrompt: ({ text }) => ({ text: `${text} ${word}` }),
  });
  const extensions = [append("one"), append("two"), { afterTool: fail, onEvent: fail }];
  const done = await turn(createAgent({ model, tools: ledger("a").tools, extensions }));
  expect(done.ok).toBe(true);
  expect(done.of("diagnostic")[0]?.message).toBe("It broke.");
  expect(bodies[0]).toContain("Go one two");
  for (const onPrompt of [() => ({ block: "No." }), fail]) {
    const agent = createAgent({ model, extensions: [{ onPrompt }] });
    expect(await turn(agent)).toMatchObject({ ok: false, reason: "blocked" });
    expect(agent.messages).toEqual([]);
  }
  expect(bodies).toHaveLength(2);
});

test("reads run together, and a write runs alone between them", async () => {
  const log: string[] = [];
  const second = latch();
  const tools = [
    tool("slow", [], async () => ({ at: await second.opened.then(() => log.push("slow")) })),
    tool("quick", [], () => ({ at: log.push("quick"), opened: second.open() })),
    tool("write", ["write"], () => ({ at: log.push("write") })),
  ];
  const names = ["slow", "quick", "write", "quick"];
  const { model } = await served([together(...names.map((name) => call(name))), claim]);
  const { calls } = await turn(createAgent({ model, tools }));
  expect(log).toEqual(["quick", "slow", "write", "quick"]);
  expect(calls.map(({ name }) => name)).toEqual(names);
});

test("a write whose answer was lost is not run again until the model has looked", async () => {
  const { tools, items } = ledger();
  const lossy = tools.map((one) =>
    one.name === "add" ? { ...one, run: () => (items.push("a") === 1 ? fail() : {}) } : one,
  );
  const { model } = await served([add("a"), add("a"), call("look"), add("a"), claim]);
  const { results } = await turn(createAgent({ model, tools: lossy }));
  expect(results).toMatchObject([
    { outcome: "uncertain" },
    { code: "repeat" },
    { items: ["a"] },
    { outcome: "succeeded" },
  ]);
});

test("plan mode bars writes, and the prompt and tools stay the same when it ends", async () => {
  const { tools, items } = ledger();
  const { model, bodies } = await served([
    together(add("a"), call("look")),
    claim,
    add("b"),
    claim,
  ]);
  const agent = createAgent({ model, tools, system: "Be brief." });
  agent.workMode = "plan";
  expect((await turn(agent)).results).toMatchObject([{ code: "barred" }, { items: [] }]);
  agent.workMode = "act";
  await turn(agent);
  expect(items).toEqual(["b"]);
  const [first, last] = [bodies[0], bodies[3]].map((body) => JSON.parse(String(body)));
  expect(last.tools).toEqual(first.tools);
  expect(last.messages.slice(0, first.messages.length)).toEqual(first.messages);
  expect(bodies[3]).toContain("Plan mode\\nThis no longer applies.");
});

test("of many tools 15 are listed in 16 kB, and the rest are permitted by their own effects", async () => {
  const many = Array.from({ length: 300 }, (_, index) => ({
    ...tool(`t${index}`, []),
    description: "é".repeat(600),
  }));
  const { tools, items } = ledger();
  const through = (name: string, input = {}) => call("call_tool", { name, input });
  const script = [
    call("find_tools", { query: "add" }),
    through("add", { item: "a" }),
    through("wipe"),
    claim,
  ];
  const { model, bodies } = await served(script);
  const { results } = await turn(createAgent({ model, tools: [...many, ...tools] }));
  const listed = JSON.parse(String(bodies[0])).tools;
  expect(listed.length).toBeLessThanOrEqual(15);
  expect(Buffer.byteLength(JSON.stringify(listed))).toBeLessThanOrEqual(16_000);
  expect(results).toMatchObject([{ tools: [{ name: "add" }] }, { count: 1 }, { code: "denied" }]);
  expect(items).toEqual(["a"]);
});
