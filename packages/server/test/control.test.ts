import { rmSync } from "node:fs";
import { abortError, type Model, sleep } from "@datumkit/core";
import { scriptedModel } from "@datumkit/core/testing";
import { describe, expect, it } from "vitest";
import type { InputOf } from "../src/client/index.js";
import { calling, collect, flange, only, type Served, serve } from "./harness.js";

const sessionId = "one";
const message = "Go on";
const end = { text: "That is all." };

const control = (
  { call }: Served,
  input: Omit<InputOf<"POST /api/ai/sessions/control">, "sessionId">,
) => call("POST /api/ai/sessions/control", { sessionId, ...input });

describe("a permission request", () => {
  it("is answered once, in its own session, and its id is refused after that", async () => {
    const server = await serve({ model: [end, calling("publish"), calling("publish"), end] });
    const { client, call, ran } = server;
    await collect(client.chat({ sessionId: "another", message }));
    const replies = ["once", "reject"] as const;
    let asked = 0;
    await collect(client.chat({ sessionId, message }), async (event) => {
      if (event.type !== "permission_request") return;
      const input = { sessionId, requestId: event.requestId, reply: replies[asked++] ?? "reject" };
      const refused = (change: object, status = 404) =>
        expect(
          call("POST /api/ai/permission/reply", { ...input, reply: "always", ...change }),
        ).rejects.toMatchObject({ status });
      expect((await control(server, { action: "status" })).pending).toEqual([event]);
      await refused({ sessionId: "another" });
      await refused({ projectId: "other" }, 403);
      await expect(
        control(server, { action: "reject", requestId: event.requestId }),
      ).rejects.toMatchObject({ status: 404 });
      await call("POST /api/ai/permission/reply", input);
      await refused({});
    });
    expect([asked, ran()]).toEqual([2, ["publish"]]);
  });

  it("remembers always for later turns, but never for a destructive tool", async () => {
    const turn = [calling("publish"), calling("shred", { confirm: true }), end];
    const server = await serve({ model: [...turn, ...turn] });
    const asked: string[] = [];
    for (const permissionMode of ["ask", "approve"] as const) {
      await collect(server.client.chat({ sessionId, message, permissionMode }), async (event) => {
        if (event.type !== "permission_request") return;
        asked.push(event.name);
        await control(server, {
          action: "permission",
          requestId: event.requestId,
          reply: "always",
        });
      });
    }
    expect(asked).toEqual(["publish", "shred", "shred"]);
  });

  it("is withdrawn by an abort", async () => {
    const server = await serve({ model: [calling("tally")] });
    const events = await collect(
      server.client.chat({ sessionId, message, permissionMode: "approve" }),
      async (event) => {
        if (event.type !== "permission_request") return;
        await server.call("POST /api/ai/chat/abort", { sessionId });
        await expect(
          control(server, { action: "permission", requestId: event.requestId, reply: "once" }),
        ).rejects.toMatchObject({ status: 404 });
      },
    );
    expect([only(events, "request_closed").length, server.ran()]).toEqual([1, []]);
  });
});

it("a question takes one answer, once", async () => {
  const server = await serve({
    model: [calling("ask_user", { question: "Which?", options: ["M6", "M8"] }), end],
  });
  const events = await collect(server.client.chat({ sessionId, message }), async (event) => {
    if (event.type !== "question_request") return;
    const answer = (answers: string[][]) =>
      control(server, { action: "answer", requestId: event.requestId, answers });
    expect(event.questions).toMatchObject([
      { question: "Which?", options: [{ label: "M6" }, { label: "M8" }] },
    ]);
    for (const bad of [[], [[]], [[" "]], [["M6", "M8"]], [["M6"], ["M8"]]])
      await expect(answer(bad)).rejects.toMatchObject({ status: 400 });
    await answer([["M8"]]);
    await expect(answer([["M6"]])).rejects.toMatchObject({ status: 404 });
  });
  expect(only(events, "tool_result")[0]?.result.answer).toBe("M8");
});

it("the planner changes nothing until its plan is approved, and its requirements are then the user's", async () => {
  const { requirements, ...design } = flange;
  const steps = [{ id: "make", does: "Make it", tool: "cad_create", input: { design } }];
  const plan = calling("propose_plan", {
    summary: "A flange",
    steps,
    subject: "flange",
    requirements,
  });
  const server = await serve({ model: [plan, plan, end] });
  const decisions = [{ change: "Think again" }, { approve: true }];
  const events = await collect(
    server.client.chat({ sessionId, message, agent: "planner" }),
    async (event) => {
      if (event.type !== "plan_request") return;
      expect((await server.invoke("cad_inspect", { name: "flange" })).code).toBe("not-found");
      await control(server, { action: "plan", requestId: event.requestId, ...decisions.shift() });
    },
  );
  expect(events.at(-1)).toMatchObject({ type: "done", ok: true });
  expect((await server.invoke("cad_inspect", { name: "flange" })).requirements).toMatchObject([
    { owner: "user" },
    { owner: "user" },
  ]);
});

it("a background task can be cancelled alone, and the model is told", async () => {
  const parent = scriptedModel([
    calling("task", { action: "start", role: "researcher", request: "Look" }),
    end,
    end,
  ]);
  const model: Model = {
    ...parent,
    async *stream(request) {
      if (!request.system?.includes("researcher")) return yield* parent.stream(request);
      await sleep(1e6, request.signal);
      throw abortError(request.signal as AbortSignal);
    },
  };
  const server = await serve({ model });
  const events = await collect(server.client.chat({ sessionId, message }), async (event) => {
    if (event.type !== "task" || event.task.status !== "running") return;
    await expect(control(server, { action: "cancel_task", taskId: "t9" })).rejects.toMatchObject({
      status: 404,
    });
    const { tasks } = await control(server, { action: "cancel_task", taskId: event.task.taskId });
    expect(tasks).toMatchObject([{ status: "cancelled" }]);
  });
  expect(events.at(-1)).toMatchObject({ type: "done", ok: true });
  expect(JSON.stringify(parent.requests.at(-1)?.messages)).toContain("t1 (researcher) cancelled");
});

it("a session is inspected, compacted, consolidated and renamed", async () => {
  const long = { text: "word ".repeat(2000) };
  const fact = calling("remember", { kind: "fact", text: "Walls are 2 mm" });
  const server = await serve({ model: [long, long, { text: "A summary" }, fact, end] });
  for (const message of ["first", "second"])
    await collect(server.client.chat({ sessionId, message, context: "On screen" }));
  const { context, lastEventId: after } = await control(server, { action: "context" });
  expect(context?.blocks).toContainEqual({ id: "From the user's application", text: "On screen" });
  await control(server, { action: "compact" });
  await control(server, { action: "consolidate" });
  const events = await collect(server.client.events({ sessionId, after }));
  expect(only(events, "compaction")).toHaveLength(1);
  expect(only(events, "done").map(({ ok }) => ok)).toEqual([true, true]);
  expect((await server.invoke("recall")).items).toMatchObject([{ text: "Walls are 2 mm" }]);
  await control(server, { action: "rename", title: "A\nname" });
  expect((await server.call("GET /api/ai/sessions")).sessions).toMatchObject([{ title: "A name" }]);
});

it("removing a session stops its turn first, ends its readers and leaves no file", async () => {
  const { client, call, files } = await serve({ model: [calling("wait", { ms: 1e6 })] });
  const odd = "../a b/\u00e9";
  const reading = collect(client.chat({ sessionId: odd, message }), async ({ type }) => {
    if (type === "progress") await call("POST /api/ai/sessions/remove", { sessionId: odd });
  });
  expect((await reading).at(-1)).toMatchObject({ type: "error", kind: "aborted" });
  await expect(call("POST /api/ai/sessions/state", { sessionId: odd })).rejects.toMatchObject({
    status: 404,
  });
  expect(Object.keys(files()).filter((name) => /json/.test(name))).toEqual([]);
});

it("a session whose record is lost is not handed to the next user of its id", async () => {
  const first = await serve({ model: [end] });
  await collect(first.client.chat({ sessionId, message: "classified" }));
  await first.close();
  rmSync(first.path("default/.datumkit/server/sessions"), { recursive: true });
  const { client, requests, files } = await serve({ root: first.root, model: [end] });
  await collect(client.chat({ sessionId, projectId: "other", message }));
  expect(JSON.stringify([requests, await collect(client.events({ sessionId }))])).not.toContain(
    "classified",
  );
  expect(Object.keys(files()).filter((name) => name.endsWith(".orphan"))).toHaveLength(2);
});

it("only an administrator loosens the host's permission mode", async () => {
  const authenticate = () => ({ account: "ann" });
  const server = await serve({
    authenticate,
    host: { permissions: "approve" },
    model: [calling("tally")],
  });
  const events = await collect(
    server.client.chat({ sessionId, message, permissionMode: "auto" }),
    ({ type }) =>
      type === "permission_request" && server.call("POST /api/ai/chat/abort", { sessionId }),
  );
  expect([only(events, "permission_request").length, server.ran()]).toEqual([1, []]);
});

it("a session goes on in another server, which may not have it while the first does", async () => {
  const first = await serve({ model: [{ text: "Noted" }] });
  const before = await collect(first.client.chat({ sessionId, message: "The wall is 2 mm" }));
  const second = await serve({ root: first.root, model: [end] });
  await expect(collect(second.client.chat({ sessionId, message }))).rejects.toMatchObject({
    status: 409,
  });
  await first.close();
  const after = await collect(second.client.chat({ sessionId, message }));
  expect(await collect(second.client.events({ sessionId }))).toEqual([...before, ...after]);
  expect(JSON.stringify(second.requests[0]?.messages)).toMatch(/The wall is 2 mm.*Noted/);
});
