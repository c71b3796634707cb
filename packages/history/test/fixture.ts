import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { Author, Edit } from "@datumkit/cad";
import { openProject } from "@datumkit/cad/node";
import { occt } from "@datumkit/cad-occt";
import { type HistoryOptions, type HistorySuccess, openHistory } from "@datumkit/history";
import { afterAll, expect, onTestFinished } from "vitest";

export const engine = occt();
afterAll(() => engine.close());

export const MODEL = { author: "model" } as const;

/** A plate with a hole in it. Its volume is `volumeOf` its parameters. */
export const plate = (requirements: object[] = [], name = "plate") => ({
  name,
  parameters: { width: 40, height: 5, bore: 6 },
  features: [
    { id: "block", op: "box", size: ["width", 30, "height"] },
    { id: "hole", op: "hole", diameter: "bore", at: [10, 15, "height"] },
  ],
  requirements,
});

export const volumeOf = ({ width = 40, height = 5, bore = 6 }) =>
  (width * 30 - (Math.PI * bore ** 2) / 4) * height;

export const set = (parameter: string, value: number): Edit => ({
  action: "set",
  parameter,
  value,
});

export function temporaryFolder(): string {
  const dir = mkdtempSync(join(tmpdir(), "datumkit-test-"));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

/** Runs the real git, with none of the machine's settings. */
export function git(cwd: string, ...args: string[]): string {
  const settings = ["-c", "user.name=Tester", "-c", "user.email=tester@example.invalid"];
  return execFileSync("git", [...settings, ...args], {
    cwd,
    encoding: "utf8",
    stdio: "pipe",
    env: { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: "1" },
  }).trimEnd();
}

/** The answer of a call that must have succeeded. */
export async function done<Result extends { outcome: string }>(call: Promise<Result>) {
  const result = await call;
  expect(result.outcome, JSON.stringify(result)).toBe("succeeded");
  return result as Extract<Result, HistorySuccess>;
}

/** A project with its history, and short ways to work on both. */
export async function open({ dir = temporaryFolder(), ...options }: Partial<HistoryOptions> = {}) {
  const project = await openProject({ dir, engine });
  const history = openHistory(project, { dir, ...options });
  const commit = async (message = "Change", author: Author = "user") =>
    (await done(history.commit({ message }, { author }))).commit;
  const edit = async (edits: Edit[], author: Author = "user", name = "plate") => {
    const result = await project.edit(name, edits, { author });
    expect(["succeeded", "partial"], JSON.stringify(result)).toContain(result.outcome);
  };
  const head = async (name = "plate") =>
    (await project.list()).find((one) => one.design.name === name);
  return {
    dir,
    project,
    history,
    commit,
    edit,
    head,
    git: (...args: string[]) => git(history.gitdir, ...args),
    parameters: async (name?: string) => (await head(name))?.design.parameters,
    owners: async (name?: string) => (await head(name))?.requirements.map(({ owner }) => owner),
    changes: async () => (await done(history.status())).changes,
    write(path: string, content: string | Uint8Array) {
      mkdirSync(dirname(join(dir, path)), { recursive: true });
      writeFileSync(join(dir, path), content);
    },
    /** Commits edits on a new branch off main, and stays there. */
    async branch(branch: string, edits: Edit[], author: Author = "user") {
      await done(history.start({ branch, from: "main" }));
      await edit(edits, author);
      return commit(branch, author);
    },
  };
}

/** The same, with the user's plate committed to main. */
export async function withPlate(requirements: object[] = [], options?: Partial<HistoryOptions>) {
  const opened = await open(options);
  await done(opened.project.create(plate(requirements)));
  return { ...opened, first: await opened.commit("Add the plate") };
}
