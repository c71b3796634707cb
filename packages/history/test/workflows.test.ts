import { type CompletedCall, createExecutor } from "@datumkit/core";
import { historyTools } from "@datumkit/history";
import { expect, test } from "vitest";
import { done, MODEL, set, withPlate } from "./fixture.ts";

const SWEEP = `\ufeffrequired: true\r
steps:\r
  - { check: sweep, parameter: width, from: 14, to: 60, steps: 2 }\r
`;

test("a required workflow is run on the merged part, and stops the merge", async () => {
  const { history, branch, write, git, first } = await withPlate();
  write(".datumkit/workflows/range.YML", SWEEP);
  expect(await history.runWorkflows()).toMatchObject({
    ok: true,
    commit: first,
    workflows: [
      { workflow: "build" },
      { workflow: "range", steps: [{ name: "plate", check: "sweep" }] },
    ],
  });
  await branch("moved", [{ action: "update", id: "hole", fields: { at: [30, 15, "height"] } }]);
  await done(history.openPullRequest({ title: "Move the hole" }));
  expect(await history.merge({ pullRequest: 1 })).toMatchObject({
    outcome: "refused",
    code: "workflow-failed",
    workflows: [{ workflow: "range", ok: false }],
  });
  expect(git("rev-parse", "main")).toBe(first);
  await history.runWorkflows({ pullRequest: 1, workflows: ["range"] });
  await history.runWorkflows({ workflows: ["build"] });
  expect((await done(history.pullRequests())).pullRequests[0]?.workflows).toMatchObject([
    { workflow: "range", ok: false },
    { workflow: "build", ok: true },
  ]);
});

test("a workflow is data, and a bad one lets nothing through", async () => {
  const { history, branch, write } = await withPlate();
  await branch("wide", [set("width", 60)]);
  const merge = (workflow: object) => {
    write(".datumkit/workflows/gate.json", JSON.stringify({ required: true, ...workflow }));
    return history.merge({ from: "wide", into: "main", dryRun: true });
  };
  for (const [workflow, said] of [
    [{ steps: [{ run: "make test" }] }, '"check" is missing'],
    [{ steps: [{ check: "constructor" }] }, 'no check "constructor"'],
    [{ steps: [{ check: "build", run: "make" }] }, 'Unknown key "run"'],
    [{ steps: [{ check: "sweep", parameter: "widht", from: 1, to: 2 }] }, 'Did you mean "width"'],
    [{ format: 2, steps: [{ check: "build" }] }, "reads format 1"],
  ] as const) {
    expect(await merge(workflow)).toMatchObject({
      outcome: "refused",
      message: expect.stringContaining(said),
    });
  }
  const stray = { diagnostics: [{ code: "not-found", hint: expect.stringContaining('"plate"') }] };
  expect(await merge({ designs: ["plat"], steps: [{ check: "build" }] })).toMatchObject(stray);
  expect(await history.runWorkflows()).toMatchObject(stray);
});

test("the host's own check is given the part and the step's fields", async () => {
  const { history, write, edit } = await withPlate([], {
    checks: {
      light: async ({ built }, { most }) => ({
        isClear: built.measurements.volume <= Number(most),
        lines: ["Weighed."],
      }),
    },
  });
  write(".datumkit/workflows/mass.yaml", "steps: [{ check: light, most: 6000 }]");
  expect(await history.runWorkflows()).toMatchObject({ ok: true });
  await edit([set("width", 60)]);
  expect(await history.runWorkflows()).toMatchObject({ ok: false, commit: null });
});

test("the tools act as a model, and a turn cannot end on a merge that did not happen", async () => {
  const { history, project } = await withPlate();
  const tools = historyTools(history);
  const executor = createExecutor(tools);
  const calls: CompletedCall[] = [];
  const call = async (name: string, input: object) => {
    const result = await executor.execute({ name, input });
    calls.push({ name, input, result });
    return result;
  };
  const problems = () => tools[0]?.pack?.finishCheck?.(calls, {});
  const change = (input: object) => call("history_edit", input);
  expect(tools.map(({ effects }) => effects)).toEqual([[], ["write"], ["write"]]);

  const features = Array.from({ length: 60 }, (_, index) => ({
    action: "add" as const,
    feature: { id: `pin${index}`, op: "hole", diameter: 0.2, at: [1 + index / 2, 2, 5] },
  }));
  await project.edit("plate", features, MODEL);
  expect(await tools[0]?.pack?.state?.({})).toBe(
    "Branch: main (protected). Uncommitted: plate (changed).",
  );
  const diff = await call("history_inspect", { action: "diff", geometry: false });
  expect(JSON.stringify(diff)).toContain('"… and 10 more"');
  expect(await change({ action: "commit", message: "Drill" })).toMatchObject({ code: "protected" });
  expect(await change({ action: "start_change" })).toMatchObject({
    message: expect.stringContaining('"branch" is missing'),
  });
  await change({ action: "start_change", branch: "pins" });
  await change({ action: "commit", message: "Drill" });
  expect(await problems()).toEqual([]);
  expect(await change({ action: "merge", from: "pins", into: "main" })).toMatchObject({
    code: "protected",
  });
  expect(await problems()).toEqual([expect.stringContaining("The last merge did not take effect")]);
  await change({ action: "open_pull_request", title: "Pins" });
  expect(await call("history_run_workflows", {})).toMatchObject({ ok: true });
  expect(await problems()).toEqual([]);
  expect(await call("history_inspect", { action: "list_pull_requests" })).toMatchObject({
    pullRequests: [{ number: 1, author: "model", workflows: [{ ok: true }] }],
  });
});
