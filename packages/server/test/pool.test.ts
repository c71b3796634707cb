import { sleep } from "@datumkit/core";
import { expect, it } from "vitest";
import { calling, collect, flange, only, serve } from "./harness.js";

it("answers, and serves other projects, while a project's thread is held", async () => {
  const { client, call, invoke } = await serve({ model: [calling("spin")] });
  await invoke("cad_create", { design: flange });
  const before = await invoke("echo");
  let behind: ReturnType<typeof invoke> | undefined;
  const events = await collect(
    client.chat({ sessionId: "one", message: "Spin" }),
    async ({ type }) => {
      if (type !== "progress") return;
      behind = invoke("echo");
      expect((await call("GET /api/ai/status")).ready).toBe(true);
      expect((await invoke("echo", {}, "other")).outcome).toBe("succeeded");
      await call("POST /api/ai/chat/abort", { sessionId: "one" });
    },
  );
  expect(only(events, "tool_result")).toMatchObject([
    { mutationApplied: null, result: { outcome: "uncertain" } },
  ]);
  // The call that waited had not begun, so it runs in the next thread.
  expect(await behind).toMatchObject({
    outcome: "succeeded",
    threadId: expect.not.toSatisfy((id) => id === before.threadId),
  });
  expect(await invoke("cad_inspect", { name: "flange" })).toMatchObject({ ok: true, revision: 1 });
});

it("does not end someone's long job because another caller gave up", async () => {
  const { call, invoke } = await serve();
  const { threadId } = await invoke("echo");
  const stop = new AbortController();
  const impatient = call(
    "POST /api/ai/actions/invoke",
    { toolId: "wait", input: { ms: 1e6 } },
    stop,
  );
  await sleep(200);
  const long = invoke("spin", { ms: 2500 });
  await sleep(200);
  stop.abort();
  await expect(impatient).rejects.toMatchObject({ code: "aborted" });
  expect(await long).toEqual({ outcome: "succeeded", threadId });
});

it("loses one call to a worker that dies, and to a deadline", async () => {
  const { invoke } = await serve({ host: { pool: { timeoutMs: 5000 } } });
  expect(await invoke("crash")).toMatchObject({ outcome: "uncertain", code: "engine" });
  expect(await invoke("spin")).toMatchObject({ outcome: "uncertain", code: "deadline" });
  expect((await invoke("echo")).outcome).toBe("succeeded");
});

it("has projects take turns when there are more of them than workers", async () => {
  const { invoke } = await serve({ host: { pool: { workers: 1 } } });
  const results = await Promise.all(
    ["default", "other", "default", "other"].map((id) => invoke("wait", { ms: 50 }, id)),
  );
  expect(results.map(({ outcome }) => outcome)).toEqual(Array(4).fill("succeeded"));
  const [first, second, third] = [
    await invoke("echo"),
    await invoke("echo", {}, "other"),
    await invoke("echo"),
  ];
  expect(new Set([first.threadId, second.threadId, third.threadId]).size).toBe(3);
});

it("refuses jobs past its limit", async () => {
  const { invoke } = await serve({ host: { pool: { maxJobs: 2 } } });
  await invoke("echo");
  const results = await Promise.all(Array.from({ length: 5 }, () => invoke("wait", { ms: 500 })));
  expect(results.filter(({ code }) => code === "rate-limit").length).toBeGreaterThanOrEqual(3);
  expect((await invoke("echo")).outcome).toBe("succeeded");
});

it("tells of the revisions that another process makes", async () => {
  const first = await serve();
  const second = await serve({ root: first.root });
  await second.invoke("cad_create", { design: flange });
  const events = first.client.stream("GET /api/projects/:projectId/events", {
    projectId: "default",
  });
  expect((await events.next()).value).toEqual({ type: "revisions", revisions: { flange: 1 } });
  await second.invoke("cad_create", { design: flange });
  expect((await events.next()).value).toEqual({ type: "revision", name: "flange", revision: 2 });
  await events.return(undefined);
});
