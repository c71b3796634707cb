import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import * as z from "zod";
import { createExecutor } from "./executor.js";
import { defineTool, type Effect, type Tool } from "./tool.js";

const tool = (effects: Effect[], run: Tool["run"]) =>
  defineTool({ name: "work", description: "", input: z.object({}), effects, run });
const call = { name: "work", input: {} };
const never = () => new Promise<never>(() => {});
const hasty = { timeoutMs: 10, graceMs: 10 };

test.each([
  ["zod", z.strictObject({ width: z.number(), depth: z.number().default(2) })],
  [
    "JSON Schema",
    {
      type: "object",
      properties: { width: { type: "number" }, depth: { type: "number", default: 2 } },
      required: ["width"],
      additionalProperties: false,
    },
  ],
])("%s input gets its defaults, and bad input never reaches the tool", async (_kind, input) => {
  const seen: unknown[] = [];
  const run = (value: unknown) => ({ calls: seen.push(value) });
  const executor = createExecutor([
    defineTool({ name: "work", description: "", input: input as z.ZodType, run }),
  ]);
  const good = { width: 3 };
  expect(await executor.execute({ ...call, input: good })).toEqual({
    outcome: "succeeded",
    calls: 1,
  });
  const bad = await executor.execute({ ...call, input: { width: "wide", colour: 1 } });
  expect(bad).toMatchObject({ outcome: "refused", code: "invalid-input" });
  expect(bad.message).toMatch(/width/);
  expect(bad.message).toMatch(/colour/);
  expect(seen).toEqual([{ width: 3, depth: 2 }]);
  expect(good).toEqual({ width: 3 });
});

test("an unknown tool is refused with the known names", async () => {
  const result = await createExecutor([tool([], () => ({}))]).execute({ name: "nope", input: {} });
  expect(result).toMatchObject({ outcome: "refused", hint: "Use one of: work." });
});

test("at the deadline a silent read is cancelled and a silent write is uncertain", async () => {
  const read = await createExecutor([tool([], never)], hasty).execute(call);
  const write = await createExecutor([tool(["write"], never)], hasty).execute(call);
  expect(read).toMatchObject({ outcome: "cancelled", code: "deadline" });
  expect(write).toMatchObject({ outcome: "uncertain", code: "deadline" });
});

test("a write that finishes just after being cancelled is reported as it ended", async () => {
  const controller = new AbortController();
  const late = tool(["write"], async () => {
    controller.abort();
    await sleep(5);
    return { revision: 2 };
  });
  const result = await createExecutor([late]).execute(call, { signal: controller.signal });
  expect(result).toEqual({ outcome: "succeeded", revision: 2 });
});

test("a throwing read is refused and a throwing write is uncertain", async () => {
  const fail = () => Promise.reject(new Error("disk on fire"));
  expect(await createExecutor([tool([], fail)]).execute(call)).toMatchObject({
    outcome: "refused",
    message: "disk on fire",
  });
  expect((await createExecutor([tool(["write"], fail)]).execute(call)).outcome).toBe("uncertain");
});

test("writes run in order, and one cancelled in the queue never starts", async () => {
  const log: string[] = [];
  const executor = createExecutor([
    tool(["write"], async () => {
      log.push("start");
      await sleep(10);
      log.push("end");
      return {};
    }),
  ]);
  const results = await Promise.all([
    executor.execute(call),
    executor.execute(call, { signal: AbortSignal.abort() }),
    executor.execute(call),
  ]);
  expect(results.map(({ outcome }) => outcome)).toEqual(["succeeded", "cancelled", "succeeded"]);
  expect(log).toEqual(["start", "end", "start", "end"]);
});

test.each([
  ["approve", "write", "refused"],
  ["ask", "write", "succeeded"],
  ["ask", "irreversible", "refused"],
  ["auto", "irreversible", "succeeded"],
  ["auto", "destructive", "refused"],
] as const)("with nobody to ask, mode %s and effect %s is %s", async (mode, effect, outcome) => {
  const tools = [tool([effect], () => ({}))];
  expect((await createExecutor(tools, { mode }).execute(call)).outcome).toBe(outcome);
  const approved = await createExecutor(tools, { mode, confirm: () => true }).execute(call);
  expect(approved.outcome).toBe("succeeded");
});

// A timer's delay is a signed 32-bit number, and one that does not fit fires at once.
test.each([2 ** 31, Number.POSITIVE_INFINITY])(
  "a deadline of %d ms is not met at once",
  async (timeoutMs) => {
    const slow = tool([], (_input, { signal }) => sleep(30, {}, { signal }));
    expect(await createExecutor([slow], { timeoutMs }).execute(call)).toEqual({
      outcome: "succeeded",
    });
  },
);
