// A project's history beside git, which works on a clone of it: the same files and the same commits.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { openProject } from "@datumkit/cad/node";
import { addRevision, requireHead } from "@datumkit/cad/toolkit";
import { occt } from "@datumkit/cad-occt";
import { openHistory } from "@datumkit/history";
import { cli, folder } from "../cad/timing.ts";
import { median, row } from "../table.ts";

const ROUNDS = 7;
const SIZES = [
  { designs: 10, commits: 100 },
  { designs: 100, commits: 1000 },
];
// Unless told to, git does not flush a commit to disk, and datumkit always does.
const SETTINGS = [
  "core.fsync=all",
  "user.name=Bench",
  "user.email=bench@example.invalid",
  "gc.auto=0",
];

const git = (cwd: string, ...args: string[]) =>
  execFileSync("git", [...SETTINGS.flatMap((one) => ["-c", one]), ...args], { cwd, stdio: "pipe" });

const designOf = (name: string) => ({
  name,
  parameters: { width: 60, height: 5 },
  features: [
    { id: "block", op: "box", size: ["width", 30, "height"] },
    ...[10, 20, 30, 40].map((x) => ({
      id: `hole${x}`,
      op: "hole",
      diameter: 4,
      at: [x, 15, "height"],
    })),
  ],
  requirements: [{ check: "holes", diameter: 4, count: 4 }],
});

async function milliseconds(work: () => unknown): Promise<number> {
  const start = performance.now();
  const result = (await work()) as { outcome?: string } | undefined;
  if ((result?.outcome ?? "succeeded") !== "succeeded") throw new Error(JSON.stringify(result));
  return performance.now() - start;
}

async function measure({ designs, commits }: (typeof SIZES)[number]): Promise<void> {
  const [dir, clone] = [join(folder, `project${designs}`), join(folder, `clone${designs}`)];
  const project = await openProject({ dir, engine: occt() });
  const history = openHistory(project, { dir });
  let count = 0;
  const edit = (parameter = "width", name = `part${count % designs}`) =>
    project.edit(name, [{ action: "set", parameter, value: 60 + ++count / 100 }]);
  for (let index = 0; index < designs; index++) await project.create(designOf(`part${index}`));
  for (let index = 0; index < commits; index++) {
    // A new description needs no build, which would be most of the time that this takes.
    const head = await requireHead(project.storage.designs, `part${index % designs}`, "design");
    const design = { ...head.design, description: `Change ${index}` };
    await addRevision(project.storage.designs, head, { ...head, design });
    await milliseconds(() => history.commit({ message: design.description }));
  }
  git(folder, "clone", history.gitdir, clone);
  const editClone = () => {
    const path = join(clone, "designs/part0.json");
    writeFileSync(
      path,
      readFileSync(path, "utf8").replace(/"width": [\d.]+/, `"width": ${++count}`),
    );
  };

  const times = new Map<string, Record<string, number[]>>();
  const time = async (job: string, column: string, work: () => unknown) => {
    const columns = times.get(job) ?? {};
    columns[column] = [...(columns[column] ?? []), await milliseconds(work)];
    times.set(job, columns);
  };
  const command = (...args: string[]) => cli("history", ...args, "--project", dir);
  const message = "Change";
  for (let round = 0; round < ROUNDS; round++) {
    await edit();
    editClone();
    await time("Status", "library", () => history.status());
    await time("Status", "command", () => command("status"));
    await time("Status", "git", () => git(clone, "status", "--porcelain"));
    await time("Diff with geometry", "library", () => history.diff());
    await time("Diff with geometry", "command", () => command("diff"));
    await time("Commit", "library", () => history.commit({ message }));
    await time("Commit", "git", () => git(clone, "commit", "--all", "-m", message));
    await edit();
    await time("Commit", "command", () => command("commit", "-m", message));
    await time("Whole log", "library", () => history.log({ limit: 10_000 }));
    await time("Whole log", "command", () => command("log", "--limit", "10000"));
    await time("Whole log", "git", () => git(clone, "log"));
    await time("One design's log", "library", () => history.log({ designs: ["part1"] }));
    await time("One design's log", "command", () => command("log", "--design", "part1"));
    await time("One design's log", "git", () =>
      git(clone, "log", "-50", "--", "designs/part1.json"),
    );

    for (const column of ["library", "command"]) {
      const branch = `${column}${round}`;
      const isLibrary = column === "library";
      await history.start({ branch });
      await edit("height", "part0");
      await history.commit({ message });
      await time("Switch", column, () =>
        isLibrary ? history.switch({ branch: "main" }) : command("switch", "main"),
      );
      await edit("width", "part0");
      await history.commit({ message });
      await time("Merge with rebuild", column, () =>
        isLibrary ? history.merge({ from: branch }) : command("merge", branch),
      );
    }
  }
  await project.close();
  for (const [job, { library = [], command = [], git }] of times) {
    const [ours, theirs] = [median(library), git && median(git)];
    const cells = theirs ? [theirs.toFixed(1), (ours / theirs).toFixed(1)] : ["", ""];
    row(`${designs}, ${commits}`, job, ours.toFixed(1), ...cells, median(command));
  }
}

row("Designs, commits", "Job", "Library, ms", "git, ms", "Ratio", "Command, ms");
row(...Array<string>(6).fill("---"));
for (const size of SIZES) await measure(size);
