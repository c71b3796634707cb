import { expect, it } from "vitest";
import { serve } from "./harness.js";

const projectId = "default";
const design = {
  name: "block",
  parameters: { width: 40, depth: 30 },
  features: [{ id: "block", op: "box", size: ["width", "depth", 10] }],
  requirements: [{ check: "volume", value: 15_000, tolerance: 5000 }],
};

/** An outside agent changes each parameter on a branch of its own, and proposes both. */
async function proposed(values: { width: number; depth: number }) {
  const { call, clientOf, invoke } = await serve();
  await invoke("cad_create", { design });
  await call("POST /api/projects/:projectId/history/commit", { projectId, message: "Start" });
  await call("POST /api/projects/:projectId/history/protect", { projectId, branch: "main" });
  const agent = clientOf(await call("POST /api/ai/bridge/tokens", { access: "write" }));
  const act = async (toolId: string, input: object) =>
    (await agent.call("POST /api/ai/actions/invoke", { toolId, input })).outcome;
  for (const [parameter, value] of Object.entries(values)) {
    expect([
      await act("history_edit", { action: "start_change", branch: parameter, from: "main" }),
      await act("cad_edit", { name: "block", edits: [{ action: "set", parameter, value }] }),
      await act("history_edit", { action: "commit", message: `Change the ${parameter}` }),
      await act("history_edit", { action: "open_pull_request", title: parameter }),
    ]).toEqual(Array(4).fill("succeeded"));
  }
  expect(await act("history_edit", { action: "merge", pullRequest: 1 })).toBe("refused");
  await call("POST /api/projects/:projectId/history/switch", { projectId, branch: "main" });
  return {
    call,
    merge: (pullRequest: number) =>
      call("POST /api/projects/:projectId/history/merge", { projectId, pullRequest }),
    volume: async () =>
      ((await invoke("cad_inspect", { name: "block" })).measurements as { volume: number }).volume,
  };
}

it("the user merges two branches that change different parameters", async () => {
  const { call, merge, volume } = await proposed({ width: 50, depth: 35 });
  const diff = await call("GET /api/projects/:projectId/history/diff", {
    projectId,
    pullRequest: 1,
    designs: ["block"],
  });
  expect(JSON.stringify(diff)).toContain("width");
  expect([(await merge(1)).outcome, (await merge(2)).outcome]).toEqual(["succeeded", "succeeded"]);
  expect(await volume()).toBeCloseTo(50 * 35 * 10, 3);
});

it("a merge that gives a failing part is stopped", async () => {
  const { merge, volume } = await proposed({ width: 60, depth: 45 });
  expect([(await merge(1)).outcome, (await merge(2)).outcome]).toEqual(["succeeded", "refused"]);
  expect(await volume()).toBeCloseTo(60 * 30 * 10, 3);
});
