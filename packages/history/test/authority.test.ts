import type { Edit } from "@datumkit/cad";
import { expect, test } from "vitest";
import { done, MODEL, plate, set, withPlate } from "./fixture.ts";

const bore = { check: "holes", diameter: "bore", count: 1 };
const requireBore: Edit = { action: "require", requirement: bore };
const refusal = { outcome: "refused", code: "user-requirement" };

test("a model cannot change a protected branch in any way", async () => {
  const { history, edit, commit, git, first } = await withPlate();
  const denied = { outcome: "refused", code: "protected" };
  await edit([set("width", 60)], "model");
  expect(await history.commit({ message: "Widen" }, MODEL)).toMatchObject(denied);
  for (const branch of ["main", "Main", "main/x"])
    expect(await history.start({ branch }, MODEL)).toMatchObject({ outcome: "conflict" });
  await done(history.start({ branch: "wide" }, MODEL));
  await commit("Widen", "model");
  await done(history.openPullRequest({ title: "Widen" }));
  expect(await history.merge({ from: "wide", into: "main" }, MODEL)).toMatchObject(denied);
  expect(await history.merge({ pullRequest: 1 }, MODEL)).toMatchObject(denied);
  expect(await history.closePullRequest({ pullRequest: 1 }, MODEL)).toMatchObject(denied);
  expect(await history.protect({ branch: "main", protected: false }, MODEL)).toMatchObject(denied);
  expect(await history.deleteBranch({ branch: "main" }, MODEL)).toMatchObject(denied);
  expect(await history.merge({ pullRequest: 1, author: "user" } as never, MODEL)).toMatchObject({
    code: "invalid-input",
  });
  expect(await history.merge({ pullRequest: 1, dryRun: true }, MODEL)).toMatchObject({
    merged: false,
  });
  expect(git("rev-parse", "main")).toBe(first);
  await done(history.protect({ branch: "main", protected: false }));
  expect(await history.merge({ pullRequest: 1 }, MODEL)).toMatchObject({ merged: true });
});

test("owners survive a commit, a switch, a restore and a merge by either author", async () => {
  const { history, project, branch, owners } = await withPlate([bore]);
  await branch(
    "more",
    [{ action: "require", requirement: { check: "solids", count: 1 } }],
    "model",
  );
  for (const options of [MODEL, {}]) {
    await done(history.switch({ branch: "main" }, options));
    expect(await owners()).toEqual(["user"]);
    await done(history.restore({ from: "more" }, options));
    expect(await owners()).toEqual(["user", "model"]);
    await done(history.switch({ branch: "more" }, options));
  }
  await done(history.switch({ branch: "main" }));
  await done(history.merge({ from: "more" }));
  expect(await owners()).toEqual(["user", "model"]);
  expect(await project.edit("plate", [set("bore", 5)], MODEL)).toMatchObject(refusal);
});

test("a model cannot go to where the user's requirement is not", async () => {
  const { history, project, branch, commit, head, first } = await withPlate();
  await branch("strict", [requireBore]);
  const before = await head();
  expect(await history.restore({ from: first }, MODEL)).toMatchObject(refusal);
  expect(await history.switch({ branch: "main" }, MODEL)).toMatchObject(refusal);
  expect(await history.start({ branch: "loose", from: first }, MODEL)).toMatchObject(refusal);
  expect(await project.remove("plate", MODEL)).toMatchObject(refusal);
  expect(await head()).toEqual(before);

  await done(history.switch({ branch: "main" }));
  await project.create(plate([bore], "lid"));
  expect(await history.restore({ designs: ["lid"] }, MODEL)).toMatchObject(refusal);
  await commit();
  expect(await history.switch({ branch: "strict" }, MODEL)).toMatchObject(refusal);
  await done(history.switch({ branch: "strict" }));
  await done(project.revert("lid", "undo", MODEL));
  expect((await head("lid"))?.requirements).toMatchObject([{ owner: "user" }]);
});

test("a requirement that the user has confirmed stays theirs", async () => {
  const { history, project, branch, edit, commit, owners } = await withPlate();
  const stated = await branch("stated", [requireBore], "model");
  await done(history.start({ branch: "dropped" }, MODEL));
  await edit([{ action: "unrequire", index: 0 }], "model");
  await commit("Drop it", "model");
  await done(history.start({ branch: "confirmed", from: "stated" }));
  await done(project.create(plate([bore])));
  await edit([set("width", 50)]);
  await commit();

  expect(await history.switch({ branch: "stated" }, MODEL)).toMatchObject(refusal);
  expect(await history.merge({ from: "dropped" })).toMatchObject({
    conflicts: [{ field: "requirements.holes", ours: { owner: "user" }, theirs: null }],
  });
  const resolutions = { "plate:requirements.holes": "theirs" } as const;
  expect(await history.merge({ from: "dropped", resolutions }, MODEL)).toMatchObject(refusal);
  await done(history.restore({ from: stated }, MODEL));
  expect(await owners()).toEqual(["user"]);
});

test("a model's merge cannot change what a requirement reads, on either side", async () => {
  const { history, branch, parameters } = await withPlate();
  await branch("loose", [set("bore", 4)], "model");
  await branch("strict", [requireBore]);
  const anyway = { changeRequirements: true };
  expect(await history.merge({ from: "loose", ...anyway }, MODEL)).toMatchObject(refusal);
  expect(await history.merge({ from: "strict", into: "loose" }, MODEL)).toMatchObject(refusal);
  // The user is stopped too, until they say that they mean it.
  expect(await history.merge({ from: "loose" })).toMatchObject(refusal);
  await done(history.merge({ from: "loose", ...anyway }));
  expect(await parameters()).toMatchObject({ bore: 4 });
});

test("a model cannot settle a conflict against the user's requirement", async () => {
  const { history, project, branch, commit, owners } = await withPlate();
  await branch("strict", [set("bore", 8), requireBore]);
  await project.create(plate([bore], "lid"));
  await commit();
  await branch("loose", [set("bore", 4)], "model");
  await project.create({ ...plate([], "lid"), description: "Another" }, MODEL);
  await commit("Lid", "model");
  const merge = (bore: unknown, lid: string) => {
    const resolutions = { "plate:parameters.bore": bore, "lid:design": lid } as never;
    return history.merge({ from: "strict", resolutions }, MODEL);
  };
  expect(await merge("ours", "theirs")).toMatchObject(refusal);
  expect(await merge({ value: 7 }, "theirs")).toMatchObject(refusal);
  expect(await merge("theirs", "ours")).toMatchObject(refusal);
  await done(merge("theirs", "theirs"));
  expect([await owners(), await owners("lid")]).toEqual([["user"], ["user"]]);
});

test("a model cannot merge in a spare body to meet the user's requirement", async () => {
  const { history, branch } = await withPlate();
  const spare = { id: "spare", op: "box", size: [5, 5, 5], at: [60, 0, 0], body: "spare" };
  await branch("spare", [{ action: "add", feature: spare }], "model");
  await branch("strict", [
    { action: "require", requirement: { check: "size", size: [65, 30, 5] } },
  ]);
  expect(await history.merge({ from: "spare" }, MODEL)).toMatchObject(refusal);
});

test("nor can it restore one from before the user confirmed the requirement", async () => {
  const { history, project, branch } = await withPlate();
  const size = { check: "size", size: [65, 30, 5] };
  const spare = { id: "spare", op: "box", size: [5, 5, 5], at: [60, 0, 0], body: "spare" };
  await branch(
    "spare",
    [
      { action: "add", feature: spare },
      { action: "require", requirement: size },
    ],
    "model",
  );
  await project.create(plate([size]));
  expect(await history.restore({}, MODEL)).toMatchObject(refusal);
});

test("a model that loses its own requirement by a restore is reported", async () => {
  const { history, project, edit } = await withPlate();
  await edit([requireBore], "model");
  await done(history.restore({}, MODEL));
  expect((await project.inspect("plate")).diagnostics).toMatchObject([
    { code: "requirement-relaxed" },
  ]);
  expect(await history.status()).toMatchObject({ changes: [] });
});
