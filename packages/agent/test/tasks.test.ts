import { expect, test } from "vitest";
import { createAgent, createWorkflow, tasks } from "../src/index.js";
import {
  call,
  claim,
  latch,
  ledger,
  type Reply,
  served,
  together,
  tool,
  turn,
  untilStopped,
} from "./kit.js";

const start = (role: string) => call("task", { action: "start", role, request: "Do your part" });
const starts = (count: number) => Array.from({ length: count }, () => start("researcher"));

/** The parent gets its replies in order. Each worker makes one call, then gets `last`. */
function team(parent: Reply[], first: Reply, last: Reply = { text: "REPORT" }) {
  return served((body) => {
    if (!body.includes("working for another assistant")) return parent.shift() ?? claim;
    return body.includes('"role":"tool"') ? last : first;
  });
}

test("4 tasks run, 16 wait, the next is refused, and the turn waits for their reports", async () => {
  const full = latch();
  const load = { now: 0, most: 0 };
  const busy = tool("busy", [], async () => {
    load.most = Math.max(load.most, ++load.now);
    if (load.now === 4) full.open();
    await full.opened;
    return { left: --load.now };
  });
  const { model, bodies } = await team([together(...starts(21))], call("busy"));
  const { ok, results, of } = await turn(
    createAgent({ model, tools: [busy], extensions: [tasks()] }),
  );
  expect([ok, load.most]).toEqual([true, 4]);
  expect(results.map(({ code }) => code)).toEqual([...Array(20).fill(undefined), "rate-limit"]);
  expect(of("task").filter(({ status }) => status === "queued")).toHaveLength(16);
  expect(bodies.at(-1)?.match(/succeeded: REPORT/g)).toHaveLength(20);
});

test("stopping the parent stops its tasks, and those that wait never start", async () => {
  const signals: AbortSignal[] = [];
  const busy = tool("busy", [], (input, work) => {
    if (signals.push(work.signal) === 4) setImmediate(agent.abort);
    return untilStopped(input, work);
  });
  const { model } = await team([together(...starts(6))], call("busy"));
  const agent = createAgent({ model, tools: [busy], extensions: [tasks()] });
  await expect(turn(agent)).rejects.toMatchObject({ code: "aborted" });
  expect(signals.map(({ aborted }) => aborted)).toEqual([true, true, true, true]);
});

test("a task can be cancelled", async () => {
  const { model } = await team(
    [start("reviewer"), call("task", { action: "cancel", id: "t1" })],
    call("busy"),
  );
  const { results } = await turn(
    createAgent({ model, tools: [tool("busy", [], untilStopped)], extensions: [tasks()] }),
  );
  expect(results[1]).toMatchObject({ status: "cancelled" });
});

test.each([
  ["reviewer", {}, []],
  ["builder", {}, ["a"]],
  ["builder", { mode: "approve" as const }, []],
])("a %s with %j leaves %j, and starts no task of its own", async (role, options, left) => {
  const { tools, items } = ledger();
  const { model } = await team(
    [start(role)],
    together(call("add", { item: "a" }), start("builder")),
  );
  const { calls, of } = await turn(
    createAgent({ model, tools, extensions: [tasks()], ...options }),
  );
  expect(items).toEqual(left);
  expect(of("tool-result").some(({ task }) => task === "t1")).toBe(role === "builder");
  expect(calls.some(({ name }) => name === "add")).toBe(role === "builder");
  expect(new Set(of("task").map(({ id }) => id)).size).toBe(1);
});

test("no builder starts before a plan is approved", async () => {
  const { model } = await team([start("builder")], call("add", { item: "a" }));
  const { results } = await turn(
    createWorkflow({ model, tools: ledger().tools, extensions: [tasks()] }),
  );
  expect(results[0]?.code).toBe("barred");
});

test.each([
  ["researcher", "look", "failed", 2],
  ["builder", "add", "uncertain", 1],
])("a %s that breaks after %s is %s, in %i attempts", async (role, name, status, attempts) => {
  const broken = { error: { status: 400, message: "No." } };
  const { model, bodies } = await team(
    [start(role), call("task", { action: "read", id: "t1" })],
    call(name, { item: "a" }),
    broken,
  );
  const { results } = await turn(
    createAgent({ model, tools: ledger().tools, extensions: [tasks()] }),
  );
  expect(results[1]).toMatchObject({ status });
  expect(bodies.filter((body) => body.includes("working for another"))).toHaveLength(2 * attempts);
});
