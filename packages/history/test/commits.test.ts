import { existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { done, MODEL, open, plate, set, volumeOf, withPlate } from "./fixture.ts";

test("reading a project that has no history writes nothing", async () => {
  const { dir, history } = await open();
  expect(await history.status()).toMatchObject({ branch: "main", commit: null, changes: [] });
  expect(await history.log()).toMatchObject({ commits: [] });
  expect(await history.diff()).toMatchObject({ from: null, designs: [] });
  expect(await history.runWorkflows()).toMatchObject({ commit: null });
  expect(await history.commit({ message: "None" })).toMatchObject({ code: "nothing-to-commit" });
  expect(await history.restore()).toMatchObject({ code: "not-found" });
  expect(readdirSync(dir)).toEqual([]);
});

test("status follows what designs say, and not their revisions", async () => {
  const { history, project, edit, changes } = await withPlate();
  await edit([set("width", 50)]);
  await project.create(plate([], "lid"));
  expect(await changes()).toEqual([
    { name: "lid", change: "added", fields: [] },
    { name: "plate", change: "changed", fields: ["parameters.width"] },
  ]);
  await done(history.commit({ message: "Add a lid", designs: ["lid"] }));
  expect(await changes()).toMatchObject([{ name: "plate" }]);
  await edit([set("width", 40)]);
  expect(await changes()).toEqual([]);
  expect(await history.commit({ message: "x", designs: ["plat"] })).toMatchObject({
    code: "not-found",
    hint: expect.stringContaining('"plate"'),
  });
});

test("a diff names fields with their values, and measures the material", async () => {
  const { history, edit, commit, first } = await withPlate();
  const boss = { id: "boss", op: "box", size: [4, 4, 2], at: [30, 5, 5] };
  await edit([set("bore", 8), { action: "add", feature: boss }]);
  const [diff] = (await done(history.diff())).designs;
  expect(diff?.fields).toEqual([
    { field: "parameters.bore", change: "changed", before: 6, after: 8 },
    { field: "features.boss", change: "added", after: boss },
  ]);
  expect(diff?.geometry?.added).toBeCloseTo(32, 0);
  expect(diff?.geometry?.removed).toBeCloseTo(Math.PI * (16 - 9) * 5, -1);
  expect(diff?.after?.volume).toBeCloseTo(volumeOf({ bore: 8 }) + 32, 4);
  const second = await commit();
  expect(await history.diff({ to: second.slice(0, 7), geometry: false })).toMatchObject({
    from: first,
    designs: [{ fields: diff?.fields }],
  });
  expect(await history.diff({ from: "HEAD~2" })).toMatchObject({ code: "not-found" });
});

test("a switch takes uncommitted work along, or refuses, and never drops it", async () => {
  const { history, project, branch, edit, parameters, changes } = await withPlate();
  await branch("wide", [set("width", 60)]);
  await project.create(plate([], "draft"));
  await done(history.switch({ branch: "main" }));
  expect(await parameters()).toMatchObject({ width: 40 });
  expect(await changes()).toMatchObject([{ name: "draft", change: "added" }]);
  await edit([set("height", 7)]);
  expect(await history.switch({ branch: "wide" })).toMatchObject({
    outcome: "conflict",
    code: "uncommitted",
  });
  expect(await history.merge({ from: "wide" })).toMatchObject({ code: "uncommitted" });
  expect(await history.status()).toMatchObject({ branch: "main" });
  expect(await parameters()).toMatchObject({ width: 40, height: 7 });
  const summaries = (await project.revisions("plate")).map(({ summary }) => summary);
  expect(summaries).toEqual(["set height = 7", "switch to main", "set width = 60", "create"]);
});

test("a restore saves the work that it replaces, where git keeps it", async () => {
  const { history, project, edit, parameters, changes, git } = await withPlate();
  await edit([set("height", 7)]);
  await project.create(plate([], "draft"));
  const { saved } = await done(history.restore());
  expect(await parameters()).toMatchObject({ height: 5 });
  expect(await changes()).toMatchObject([{ name: "draft" }]);
  await done(history.restore({ designs: ["draft"] }));
  expect(await changes()).toEqual([]);
  git("gc", "--prune=now", "--quiet");
  await done(history.restore({ from: saved }));
  expect(await parameters()).toMatchObject({ height: 7 });
  expect(await parameters("draft")).toBeDefined();
  await done(project.revert("plate", "undo"));
  expect(await parameters()).toMatchObject({ height: 5 });
});

test("designs come and go with their branch", async () => {
  const { history, project, commit, head } = await withPlate();
  await done(history.start({ branch: "swap" }));
  await done(project.remove("plate"));
  await project.create(plate([], "lid"));
  await commit();
  await done(history.switch({ branch: "main" }));
  expect((await project.list()).map(({ design }) => design.name)).toEqual(["plate"]);
  expect(await project.inspect("lid")).toMatchObject({ code: "not-found" });
  expect(await project.edit("lid", [set("width", 1)])).toMatchObject({ code: "not-found" });
  await done(history.merge({ from: "swap" }));
  expect([await head("plate"), (await head("lid"))?.revision]).toEqual([undefined, 3]);
  const again = await project.create(plate(), { expectedRevision: 0 });
  expect(again).toMatchObject({ outcome: "succeeded", revision: 5 });
  expect(again).not.toHaveProperty("volumeChange");
  expect(await project.revert("plate", 4)).toMatchObject({ code: "invalid-input" });
});

test("what a design was built from travels with the commit", async () => {
  const { dir, history, project, commit, edit, git } = await withPlate();
  await done(project.export("plate", { format: "step", path: "bought.step" }));
  const features = [
    { id: "base", op: "import", file: "bought.step" },
    { id: "top", op: "insert", design: "plate", at: [0, 0, 20] },
  ];
  await done(project.create({ name: "stack", features }));
  const old = await commit();
  await edit([set("width", 60)]);
  await edit([{ action: "refresh" }], "user", "stack");
  const [, stack] = (await done(history.diff({ geometry: false }))).designs;
  expect(stack?.fields).toMatchObject([{ field: "sources.design plate", change: "changed" }]);
  await commit();
  rmSync(join(dir, "bought.step"));

  const copy = await open();
  git("clone", "--quiet", "--bare", ".", copy.history.gitdir);
  expect(existsSync(join(copy.dir, ".datumkit/designs"))).toBe(false);
  const built = await copy.history.open("stack", { at: old });
  expect(built.measurements.volume).toBeCloseTo(2 * volumeOf({}), 3);
  await done(copy.history.restore());
  const { measurements, diagnostics } = await copy.project.inspect("stack");
  expect(measurements?.volume).toBeCloseTo(volumeOf({}) + volumeOf({ width: 60 }), 3);
  expect(diagnostics).toEqual([]);
  expect(await copy.changes()).toEqual([]);
});

test("the log is in git's order, by page and by design", async () => {
  const { history, project, branch, commit, git } = await withPlate();
  await branch("wide", [set("width", 60)], "model");
  await done(history.switch({ branch: "main" }));
  await project.create(plate([], "lid"));
  await commit("Add a lid");
  await done(history.merge({ from: "wide" }));
  const { commits } = await done(history.log());
  expect(commits.map(({ commit }) => commit).sort()).toEqual(
    git("rev-list", "main").split("\n").sort(),
  );
  for (const [index, { parents }] of commits.entries())
    expect(commits.slice(0, index).filter(({ commit }) => parents.includes(commit))).toEqual([]);
  expect(await history.log({ offset: 1, limit: 2 })).toMatchObject({
    commits: commits.slice(1, 3),
    next: 3,
  });
  expect((await done(history.log({ designs: ["plate"] }))).commits).toMatchObject([
    { message: "wide", author: "model" },
    { message: "Add the plate", author: "user" },
  ]);
});

test("a deleted branch can be brought back", async () => {
  const { history, branch, git, parameters } = await withPlate();
  const commit = await branch("wide", [set("width", 60)]);
  await done(history.openPullRequest({ title: "Widen it" }));
  expect(await history.deleteBranch({ branch: "wide" })).toMatchObject({ code: "invalid-input" });
  expect(await history.deleteBranch({ branch: "main" })).toMatchObject({ code: "protected" });
  await done(history.switch({ branch: "main" }));
  await done(history.deleteBranch({ branch: "wide" }));
  expect(await history.pullRequests({ state: "closed" })).toMatchObject({
    pullRequests: [{ commit }],
  });
  git("gc", "--prune=now", "--quiet");
  expect(git("branch", "--format=%(refname:short)")).toBe("main");
  await done(history.start({ branch: "again", from: commit }));
  expect(await parameters()).toMatchObject({ width: 60 });
});

test("a model can start the history of a new project", async () => {
  const { history, project, commit } = await open();
  await project.create(plate(), MODEL);
  await done(history.start({ branch: "first" }, MODEL));
  await commit("Add the plate", "model");
  await done(history.openPullRequest({ title: "A plate" }, MODEL));
  expect(await history.diff({ pullRequest: 1 })).toMatchObject({ designs: [{ change: "added" }] });
  expect(await history.merge({ pullRequest: 1 })).toMatchObject({ merged: true, branch: "main" });
});

test("a state that is damaged, or from a newer release, is named and left alone", async () => {
  const { history } = await withPlate();
  const file = join(history.gitdir, "datumkit/state/000002.json");
  writeFileSync(file, '{"format": 2}');
  expect(await history.status()).toMatchObject({ code: "storage", hint: "Upgrade datumkit." });
  writeFileSync(file, "{");
  expect(await history.start({ branch: "x" })).toMatchObject({ message: `${file} is damaged.` });
  rmSync(file);
  expect(await history.status()).toMatchObject({ branch: "main", changes: [] });
});
