import { createHash } from "node:crypto";
import { chmodSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildDesign } from "@datumkit/cad";
import { seededRandom } from "@datumkit/core/testing";
import { historyInputs } from "@datumkit/history";
import { expect, onTestFinished, test, vi } from "vitest";
import {
  done,
  engine,
  git,
  MODEL,
  open,
  plate,
  set,
  temporaryFolder,
  volumeOf,
  withPlate,
} from "./fixture.ts";

test("plain git reads it, and a clone's design builds", async () => {
  const identity = { name: "Tester", email: "tester@example.invalid" };
  const { history, project, branch, commit, git: inHistory } = await withPlate([], { identity });
  await branch("wide", [set("width", 60)], "model");
  expect(inHistory("show", "--format=%an: %s", "--unified=0", "--", "designs")).toContain(
    '+  "parameters": {"width": 60, "height": 5, "bore": 6},\n',
  );
  const names = ["GIT~1", "100% ü", "plate.x", "plate-x", "\uff21", "\u{1f529}"];
  for (const name of names)
    await done(project.create({ name, features: [{ id: "a", op: "insert", design: "plate" }] }));
  await commit("Add more");
  await done(history.switch({ branch: "main" }));
  await done(history.merge({ from: "wide" }));
  expect((await project.list()).map(({ design }) => design.name).sort()).toEqual(
    [...names, "plate"].sort(),
  );
  expect(inHistory("fsck", "--strict", "--full")).toBe("");
  expect(inHistory("log", "--topo-order", "--format=%an: %s").split("\n")).toEqual([
    "Tester: Merge wide into main",
    "Tester: Add more",
    "Model: wide",
    "Tester: Add the plate",
  ]);
  const clone = temporaryFolder();
  inHistory("clone", "--quiet", "--no-local", ".", clone);
  const built = await buildDesign(
    JSON.parse(readFileSync(join(clone, "designs/plate.json"), "utf8")),
    { engine },
  );
  expect(built.measurements?.volume).toBeCloseTo(volumeOf({ width: 60 }), 4);
  git(clone, "commit", "--allow-empty", "--message=Outside");
  expect(() => git(clone, "push")).toThrow("hidden ref");
});

test("packing and tags do no harm, and none comes to them", async () => {
  const { dir, branch, git, first } = await withPlate();
  git("tag", "--annotate", "--message=Release", "v1");
  git("gc", "--quiet");
  await branch("wide", [set("width", 60)]);
  const { history } = await open({ dir });
  await done(history.merge({ from: "wide", into: "main" }));
  expect([git("rev-parse", "v1^{}"), git("rev-list", "--count", "main")]).toEqual([first, "3"]);
  expect(git("fsck", "--strict")).toBe("");
});

function fingerprintOf(dir: string): string[] {
  return readdirSync(dir, { recursive: true, encoding: "utf8" })
    .filter((path) => !path.includes(".datumkit") && statSync(join(dir, path)).isFile())
    .map((path) => {
      const hash = createHash("sha1")
        .update(readFileSync(join(dir, path)))
        .digest("hex");
      return `${path} ${hash} ${statSync(join(dir, path)).mtimeMs}`;
    })
    .sort();
}

test.each([".", "parts/brackets"])(
  "a user's dirty repository is untouched by a project at %s",
  async (place) => {
    const root = temporaryFolder();
    const dir = join(root, place);
    mkdirSync(join(dir, "designs"), { recursive: true });
    const write = (name: string, text: string) => writeFileSync(join(dir, name), text);
    git(root, "init", "--quiet", "--initial-branch=main");
    for (const name of ["designs/plate.json", "notes.txt"]) write(name, "committed");
    git(root, "add", ".");
    git(root, "commit", "--message=Own work");
    write("notes.txt", "stashed");
    git(root, "stash");
    write("designs/plate.json", "staged");
    git(root, "add", ".");
    write("designs/plate.json", "not staged");
    write("new.txt", "untracked");
    for (const hook of ["pre-commit", "post-commit", "post-checkout", "reference-transaction"]) {
      const path = join(root, ".git/hooks", hook);
      mkdirSync(join(root, ".git/hooks"), { recursive: true });
      writeFileSync(path, "#!/bin/sh\ntouch hook-ran\n");
      chmodSync(path, 0o755);
    }
    vi.stubEnv("GIT_DIR", join(root, ".git"));
    vi.stubEnv("GIT_WORK_TREE", root);
    vi.stubEnv("GIT_INDEX_FILE", join(root, ".git/index"));
    vi.stubEnv("GIT_OBJECT_DIRECTORY", join(root, ".git/objects"));
    onTestFinished(() => void vi.unstubAllEnvs());
    const status = () =>
      git(root, "--no-optional-locks", "status", "--porcelain", "--untracked-files=all");
    const [before, files] = [status(), fingerprintOf(root)];

    const { history, branch, first } = await withPlate([], { dir });
    await branch("wide", [set("width", 60)]);
    await done(history.switch({ branch: "main" }));
    await done(history.merge({ from: "wide" }));
    await done(history.restore({ from: first }));
    await done(history.runWorkflows({ at: "wide" }));

    expect(fingerprintOf(root)).toEqual(files);
    const lines = status().split("\n");
    expect(lines.filter((line) => !line.includes(".datumkit/designs/")).join("\n")).toBe(before);
  },
);

test("every name that is taken for a branch is one that git takes", () => {
  const random = seededRandom(1);
  const pieces = [..."ab1_-./ @{~^:*[\\\n\0é", "..", ".lock", "HEAD", "refs/", "__proto__"];
  const names = Array.from({ length: 1500 }, () =>
    Array.from({ length: random.integer(1, 4) }, () => random.pick(pieces)).join(""),
  );
  const taken = [...new Set(names)].filter(
    (branch) => historyInputs.start.safeParse({ branch }).success,
  );
  expect(taken.length).toBeGreaterThan(50);
  const dir = temporaryFolder();
  for (const name of taken) expect(git(dir, "check-ref-format", "--branch", name)).toBe(name);
});

test("a model's names and messages stay text", async () => {
  const { history, project, git } = await withPlate();
  for (const branch of [
    "../../x",
    "-f",
    "a\n0 refs/heads/main",
    "$(x)",
    "HEAD",
    "a".repeat(300),
    "",
  ])
    expect(await history.start({ branch }, MODEL)).toMatchObject({ code: "invalid-input" });
  for (const from of ["../config", "refs/heads/main", "__proto__", "0".repeat(40), "main^{tree}"])
    expect(await history.restore({ from }, MODEL)).toMatchObject({ code: "not-found" });
  await done(history.start({ branch: "__proto__" }, MODEL));
  await project.create(plate([], "lid"), MODEL);
  for (const message of ["a\0b", "\x1b[2J", " \n", "x".repeat(10_001)])
    expect(await history.commit({ message }, MODEL)).toMatchObject({ code: "invalid-input" });
  const message =
    "$(x) `y` ü\nauthor User <user@datumkit.invalid> 0 +0000\ngpgsig z\n\nDatumkit-Depth: 99";
  await done(history.commit({ message: message.replaceAll("\n", "\r\n") }, MODEL));
  const reopened = await open({ dir: join(history.gitdir, "../..") });
  expect((await done(reopened.history.log())).commits[0]).toMatchObject({
    message,
    author: "model",
  });
  expect(git("log", "-1", "--format=%an|%B")).toBe(
    `Model|${message}\n\nDatumkit-Depth: 2\nDatumkit-Design: lid`,
  );
  expect(git("fsck", "--strict")).toBe("");
});
