import type { Edit } from "@datumkit/cad";
import { expect, test } from "vitest";
import { done, open, plate, set, volumeOf, withPlate } from "./fixture.ts";

const add = (feature: Record<string, unknown>): Edit => ({ action: "add", feature });
const hole = (id: string, x: number) => add({ id, op: "hole", diameter: 3, at: [x, 5, "height"] });

test("two branches that change different parameters merge", async () => {
  const size = { check: "size", size: ["width", 30, "height"] };
  const { history, project, branch, git, changes } = await withPlate([size]);
  const wide = await branch("wide", [set("width", 60)]);
  await branch("thick", [set("height", 8)]);
  await done(history.switch({ branch: "main" }));
  const before = (await done(history.merge({ from: "thick" }))).commit;
  const merge = await done(history.merge({ from: "wide" }));
  expect(merge.changes).toMatchObject([{ name: "plate", fields: ["parameters.width"] }]);
  expect(merge.diagnostics).toMatchObject([{ code: "requirement-changed" }]);
  const result = await project.inspect("plate");
  expect(result).toMatchObject({ ok: true, requirements: [{ owner: "user", verdict: "pass" }] });
  expect(result.measurements?.volume).toBeCloseTo(volumeOf({ width: 60, height: 8 }), 4);
  expect(merge.changes[0]?.measurements).toEqual(result.measurements);
  expect(git("log", "-1", "--format=%P", "main")).toBe(`${before} ${wide}`);
  expect(await changes()).toEqual([]);
  expect(await history.merge({ from: "wide" })).toMatchObject({
    merged: false,
    commit: merge.commit,
  });
  // The values that the merge recorded are those that an edit works out.
  await done(project.edit("plate", [set("bore", 5)], { author: "model" }));
});

test.each([
  ["is unsound", [], [set("width", 20)], [hole("far", 35)], "no-effect"],
  [
    "misses a requirement",
    [{ check: "volume", value: 6000, tolerance: 900 }],
    [set("width", 45)],
    [set("height", 5.5)],
    "requirement-unmet",
  ],
  [
    "refers to what is gone",
    [],
    [{ action: "remove", id: "hole" }],
    [add({ id: "row", op: "pattern", of: "hole", grid: { counts: [2], steps: [[15, 0, 0]] } })],
    "invalid-input",
  ],
] as [string, object[], Edit[], Edit[], string][])(
  "a merge of two good branches whose part %s is stopped",
  async (_what, requirements, theirs, ours, code) => {
    const { history, branch, head, git } = await withPlate(requirements);
    await branch("theirs", theirs);
    expect(await history.runWorkflows()).toMatchObject({ ok: true });
    const tip = await branch("ours", ours);
    expect(await history.runWorkflows()).toMatchObject({ ok: true });
    const before = await head();
    const result = await history.merge({ from: "theirs" });
    expect(result).toMatchObject({ outcome: "refused", code: "merge-failed" });
    expect(result.diagnostics).toMatchObject([
      { code, message: expect.stringContaining('"plate"') },
    ]);
    expect([git("rev-parse", "ours"), await head()]).toEqual([tip, before]);
  },
);

test("a failing branch is stopped even where there is nothing to combine", async () => {
  const { history, branch } = await withPlate([{ check: "size", size: [40, 30, 5] }]);
  await branch("wide", [set("width", 60)]);
  expect(await history.merge({ from: "wide", into: "main" })).toMatchObject({
    code: "merge-failed",
  });
});

test("conflicts name the field and both values, and can be resolved", async () => {
  const { history, branch, head } = await withPlate();
  const moved: Edit = { action: "update", id: "hole", fields: { at: [20, 15, "height"] } };
  await branch("theirs", [set("width", 60), set("height", 6), moved]);
  await branch("ours", [set("width", 50), set("height", 7), { action: "remove", id: "hole" }]);
  const stopped = await history.merge({ from: "theirs" });
  expect(stopped).toMatchObject({
    outcome: "conflict",
    code: "merge-conflict",
    conflicts: [
      { key: "plate:parameters.width", name: "plate", base: 40, ours: 50, theirs: 60 },
      { field: "parameters.height", base: 5, ours: 7, theirs: 6 },
      { field: "features.hole", ours: null, theirs: { at: [20, 15, "height"] } },
    ],
  });
  const some = { "plate:parameters.width": "ours", "plate:features.hole": "theirs" } as const;
  const merge = (more: object) =>
    history.merge({ from: "theirs", resolutions: { ...some, ...more } });
  expect(await merge({})).toMatchObject({ conflicts: [{ field: "parameters.height" }] });
  expect(await merge({ "plate:parameters.heigth": "ours" })).toMatchObject({
    hint: expect.stringContaining('Did you mean "plate:parameters.height"'),
  });
  const deep = JSON.parse("[".repeat(50_000) + "]".repeat(50_000));
  for (const resolution of [{}, "mine", { value: deep }])
    expect(await merge({ "plate:parameters.height": resolution })).toMatchObject({
      code: "invalid-input",
    });
  for (const value of [-1, null, { a: 1 }, "nonsense +"])
    expect(await merge({ "plate:parameters.height": { value } })).toMatchObject({
      code: "merge-failed",
    });
  await done(merge({ "plate:parameters.height": { value: "0.65 cm" } }));
  expect((await head())?.measurements.volume).toBeCloseTo(volumeOf({ width: 50, height: 6.5 }), 4);
});

test("features and requirements from both branches are kept, each once", async () => {
  const { history, branch, head } = await withPlate([{ check: "holes", diameter: 6, count: 1 }]);
  const require = (requirement: Record<string, unknown>): Edit => ({
    action: "require",
    requirement,
  });
  const solids = require({ check: "solids", count: 1 });
  await branch(
    "theirs",
    [hole("b", 30), solids, require({ check: "size", size: [40, 30, 5] })],
    "model",
  );
  await branch("ours", [{ ...hole("a", 20), before: "hole" } as Edit, solids]);
  await done(history.merge({ from: "theirs" }));
  const { design, requirements = [] } = (await head()) ?? {};
  expect(design?.features.map(({ id }) => id)).toEqual(["block", "a", "hole", "b"]);
  expect(
    design?.requirements?.map(({ check }, index) => [check, requirements[index]?.owner]),
  ).toEqual([
    ["holes", "user"],
    ["solids", "user"],
    ["size", "model"],
  ]);
});

test("a design that one branch removed and the other changed is a conflict", async () => {
  const { history, project, branch, commit, parameters } = await withPlate();
  await branch("theirs", [set("width", 60)]);
  await done(history.switch({ branch: "main" }));
  await project.remove("plate");
  await commit();
  expect(await history.merge({ from: "theirs" })).toMatchObject({
    conflicts: [{ key: "plate:design", ours: null, theirs: { parameters: { width: 60 } } }],
  });
  const merge = (choice: unknown) =>
    history.merge({ from: "theirs", resolutions: { "plate:design": choice as "ours" } });
  expect(await merge({ value: plate() })).toMatchObject({ code: "invalid-input" });
  await done(merge("theirs"));
  expect(await parameters()).toMatchObject({ width: 60 });
});

test("each branch's pinned sources go into the merge, and a stale one is named", async () => {
  const { history, project, commit, edit, branch } = await withPlate();
  const top = { id: "top", op: "insert", design: "plate", at: [0, 0, 20] };
  await done(project.create({ name: "stack", features: [top] }));
  await commit();
  await branch("wide", [set("width", 60)]);
  expect(
    (await history.merge({ from: "wide", into: "main", dryRun: true })).diagnostics,
  ).toMatchObject([{ code: "stale-source", message: expect.stringMatching(/"stack".*"plate"/) }]);
  await edit([{ action: "refresh" }], "user", "stack");
  await commit();
  await done(history.switch({ branch: "main" }));
  await edit([add({ ...top, id: "second", at: [0, 0, 40] })], "user", "stack");
  await commit();
  expect((await done(history.merge({ from: "wide" }))).diagnostics).toEqual([]);
  const { measurements } = await project.inspect("stack");
  expect(measurements?.volume).toBeCloseTo(2 * volumeOf({ width: 60 }), 3);
});

test("after crossed merges, a change that was taken back stays so", async () => {
  const { history, branch, edit, commit, parameters, git } = await withPlate();
  const left = await branch("left", [set("width", 60)]);
  await branch("right", [set("height", 8)]);
  await done(history.merge({ from: "right", into: "left" }));
  await done(history.merge({ from: left }));
  expect(git("merge-base", "--all", "left", "right").split("\n")).toHaveLength(2);
  await edit([set("width", 40), set("height", 5)]);
  await commit();
  await done(history.switch({ branch: "left" }));
  await edit([set("bore", 4)]);
  await commit();
  await done(history.merge({ from: "right" }));
  expect(await parameters()).toEqual({ width: 40, height: 5, bore: 4 });
});

test("a pull request is merged only at the commit that was reviewed", async () => {
  const { history, branch, edit, commit, git, first } = await withPlate();
  expect(await history.openPullRequest({ title: "None" })).toMatchObject({
    code: "nothing-to-merge",
  });
  const seen = await branch("wide", [set("width", 60)], "model");
  await done(history.openPullRequest({ title: "Widen it" }));
  expect(await history.openPullRequest({ title: "Again" })).toMatchObject({ outcome: "conflict" });
  await edit([set("height", 1)], "model");
  const latest = await commit();
  expect(await history.merge({ pullRequest: 1, expectedCommit: seen })).toMatchObject({
    outcome: "conflict",
  });
  expect(await history.merge({ pullRequest: 1, dryRun: true })).toMatchObject({ merged: false });
  expect(git("rev-parse", "main")).toBe(first);
  await done(history.merge({ pullRequest: 1, expectedCommit: latest }));
  expect(await history.pullRequests()).toMatchObject({ total: 0 });
  expect(
    (await done(history.diff({ pullRequest: 1, geometry: false }))).designs[0]?.fields,
  ).toHaveLength(2);
  expect(await history.merge({ pullRequest: 1 })).toMatchObject({ code: "invalid-input" });
});

test("a cancelled merge changes nothing", async () => {
  const { dir, branch, git, first } = await withPlate();
  await branch("wide", [set("width", 60)]);
  const stop = new AbortController();
  const work = { signal: stop.signal, onProgress: () => stop.abort() };
  const { history } = await open({ dir });
  expect(await history.merge({ from: "wide", into: "main" }, work)).toMatchObject({
    outcome: "cancelled",
  });
  expect(git("rev-parse", "main")).toBe(first);
});
