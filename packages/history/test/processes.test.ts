import { spawn } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { Project } from "@datumkit/cad";
import { folderStorage } from "@datumkit/cad/node";
import { DatumkitError } from "@datumkit/core";
import { openHistory } from "@datumkit/history";
import { expect, onTestFinished, test } from "vitest";
import { done, engine, MODEL, open, plate, set, temporaryFolder, withPlate } from "./fixture.ts";

type Job = [method: string, input: object];

/** The answers that another process gave, before it was killed at its nth write if that is given. */
async function inChild(dir: string, jobs: Job[], dieAt = 0) {
  const script = join(import.meta.dirname, "child.mjs");
  const child = spawn(process.execPath, [script, dir, JSON.stringify(jobs), String(dieAt)], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  const lines = (await text(child.stdout)).split("\n").filter(Boolean);
  return lines.map((line) => JSON.parse(line));
}

/** On main, with a branch that has widened the plate and added a lid. */
async function withBranch() {
  const opened = await withPlate();
  await opened.branch("wide", [set("width", 60)]);
  await opened.project.create(plate([], "lid"));
  await opened.commit();
  await done(opened.history.switch({ branch: "main" }));
  return opened;
}

async function stateOf(dir: string) {
  const { history, project, git } = await open({ dir });
  const { branch, commit, changes } = await done(history.status());
  expect([git("branch", "--show-current"), git("rev-parse", "HEAD")]).toEqual([branch, commit]);
  git("fsck", "--strict", "--full");
  const designs = (await project.list()).map(({ design, revision }) => ({ design, revision }));
  return { branch, changes, designs, log: git("log", "--format=%s") };
}

test.each<Job>([
  ["commit", { message: "Add a draft" }],
  ["switch", { branch: "wide" }],
  ["merge", { from: "wide" }],
])("a %s that is killed at any write has happened wholly or not at all", async (...job) => {
  const { dir, project } = await withBranch();
  await project.create(plate([], "draft"));
  const before = await stateOf(dir);
  const states = [];
  for (let answers = []; answers.length === 0; ) {
    const copy = temporaryFolder();
    cpSync(dir, copy, { recursive: true });
    answers = await inChild(copy, [job], states.length + 1);
    states.push(await stateOf(copy));
    // Whatever was left behind is in nobody's way.
    await done((await open({ dir: copy })).history.start({ branch: "next" }));
  }
  const after = states.at(-1);
  expect(after).not.toEqual(before);
  const kinds = states.map((state) =>
    [before, after].findIndex((one) => JSON.stringify(one) === JSON.stringify(state)),
  );
  expect(kinds.join("")).toMatch(/^0+11+$/);
});

test("of processes that commit at once, none loses a commit", async () => {
  const { dir, project, git, changes } = await open();
  const names = Array.from({ length: 32 }, (_, index) => `part${index}`);
  for (const name of names)
    await project.create({ name, features: [{ id: "a", op: "sphere", diameter: 1 }] });
  const answers = await Promise.all(
    [0, 1, 2, 3].map((child) => {
      const own = names.filter((_, index) => index % 4 === child);
      return inChild(
        dir,
        own.map((name) => ["commit", { message: name, designs: [name] }]),
      );
    }),
  );
  expect(git("rev-list", "main").split("\n").sort()).toEqual(
    answers
      .flat()
      .map(({ commit }) => commit)
      .sort(),
  );
  expect(git("ls-tree", "main:designs").split("\n")).toHaveLength(names.length);
  expect(await changes()).toEqual([]);
});

test("of processes that switch at once, none sees or leaves a mixture", async () => {
  const { dir } = await withBranch();
  const jobs = Array.from({ length: 16 }, (_, index): Job[] => [
    ["switch", { branch: index % 2 ? "main" : "wide" }],
    ["status", {}],
  ]).flat();
  for (const answers of await Promise.all([0, 1, 2].map(() => inChild(dir, jobs)))) {
    expect(answers.filter(({ outcome }) => outcome !== "succeeded")).toEqual([]);
    expect(answers.filter((_, index) => index % 2).flatMap(({ changes }) => changes)).toEqual([]);
  }
  expect(await stateOf(dir)).toMatchObject({ branch: "main", changes: [] });
});

test("an edit that comes before a cut-off merge is finished is kept, and cannot undo it unseen", async () => {
  const { dir, history, edit, parameters } = await withBranch();
  const storage = folderStorage(dir);
  const append = () => Promise.reject(new DatumkitError("storage", "The disk is full."));
  const full = new Project({ ...storage, designs: { ...storage.designs, append } }, engine);
  expect(await openHistory(full, { dir }).merge({ from: "wide" })).toMatchObject({
    outcome: "uncertain",
  });
  await edit([set("height", 9)]);
  expect(await history.status()).toMatchObject({ diagnostics: [{ code: "overtaken" }] });
  expect([await parameters(), await parameters("lid")]).toMatchObject([
    { width: 40, height: 9 },
    {},
  ]);
  expect(await history.commit({ message: "Thicken" })).toMatchObject({ code: "overtaken" });
  await done(history.start({ branch: "next" }, MODEL));
  expect(await history.commit({ message: "Thicken", designs: ["plate"] }, MODEL)).toMatchObject({
    code: "overtaken",
  });
  expect(await history.restore()).toHaveProperty("saved");
  await edit([set("height", 9)]);
  await done(history.commit({ message: "Thicken" }));
  expect(await parameters()).toMatchObject({ width: 60, height: 9 });
});
