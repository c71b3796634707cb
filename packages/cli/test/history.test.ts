import { mkdirSync } from "node:fs";
import { openProject } from "@datumkit/cad/node";
import { occt } from "@datumkit/cad-occt";
import { camHistory, openWorkshop } from "@datumkit/cam/node";
import { openHistory } from "@datumkit/history";
import { expect, onTestFinished, test } from "vitest";
import { Folder } from "./harness.ts";

const plate = {
  name: "plate",
  parameters: { width: 30 },
  features: [
    { id: "block", op: "box", size: ["width", 20, 4] },
    { id: "bore", op: "hole", diameter: 5, at: [20, 10, 4] },
  ],
};

async function open() {
  const folder = new Folder();
  const { dir } = folder;
  const project = await openProject({ dir, engine: occt() });
  onTestFinished(() => project.close());
  const workshop = openWorkshop(project, { dir });
  return {
    folder,
    project,
    workshop,
    history: openHistory(project, { dir, ...camHistory(workshop) }),
  };
}

test("a model proposes a change, and a person merges it from the command line", async () => {
  const { folder, project, history } = await open();
  const command = (...args: string[]) => folder.json(["history", ...args]);
  const widen = (value: number) =>
    project.edit("plate", [{ action: "set", parameter: "width", value }]);
  const asModel = (input: object) =>
    folder.json(["call", "--pack", "history", "history_edit", JSON.stringify(input)]);
  expect(await command("add", folder.write("plate.json", plate))).toMatchObject({ status: 0 });
  expect(await command("commit", "-m", "Add the plate")).toMatchObject({
    status: 0,
    ok: true,
    branch: "main",
  });
  expect(await command("commit", "-m", "Again")).toMatchObject({
    status: 2,
    code: "nothing-to-commit",
  });

  await history.start({ branch: "wide" });
  await widen(40);
  await history.commit({ message: "Widen it" });
  expect(await asModel({ action: "merge", from: "wide", into: "main" })).toMatchObject({
    status: 1,
    code: "protected",
  });
  expect(await asModel({ action: "open_pull_request", title: "Widen it" })).toMatchObject({
    status: 0,
  });
  const diff = await folder.run(["history", "diff", "--pull-request", "1"]);
  expect(diff.stdout).toContain("parameters.width: 30 -> 40");
  expect(diff.stdout).toContain("800 mm³ added");

  await history.switch({ branch: "main" });
  await widen(35);
  await history.commit({ message: "Widen it less" });
  const merge = ["merge", "--pull-request", "1"];
  expect(await folder.run(["history", ...merge])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("plate:parameters.width is 35 (ours) and 40 (theirs)"),
  });
  const resolved = (value: string) =>
    command(...merge, "--resolve", `plate:parameters.width=${value}`);
  expect(await resolved("10")).toMatchObject({ status: 1, code: "merge-failed" });
  expect(await resolved("1.5 in")).toMatchObject({ status: 0, merged: true });
  expect((await project.inspect("plate")).measurements?.bbox.max[0]).toBeCloseTo(38.1);
});

test("a milling job goes with its design, and a workflow can simulate it", async () => {
  const { folder, project, workshop, history } = await open();
  const job = async () => (await workshop.setup("plate")).job;
  const configure = (fields: Record<string, unknown>) =>
    workshop.edit("plate", [{ action: "set", fields }]);
  await project.create(plate);
  await history.commit({ message: "Add the plate" });
  await history.start({ branch: "steel" });
  await configure({ material: "steel" });
  expect(await history.commit({ message: "Steel" })).toMatchObject({
    changes: [{ fields: ["records.cam"] }],
  });
  await workshop.verify("plate");
  expect(await history.status()).toMatchObject({ changes: [] });
  // A host that keeps no jobs must not commit their loss.
  expect(await openHistory(project, { dir: folder.dir }).status()).toMatchObject({ changes: [] });

  await history.switch({ branch: "main" });
  expect((await workshop.status("plate")).setups).toEqual([]);
  await configure({ post: "grbl" });
  await history.commit({ message: "GRBL" });
  mkdirSync(folder.path(".datumkit/workflows"));
  folder.write(".datumkit/workflows/mill.yaml", "required: true\nsteps: [{ check: cam }]");
  expect(await folder.json(["history", "merge", "steel"])).toMatchObject({
    status: 0,
    workflows: [{ workflow: "mill", steps: [{ check: "cam", ok: true }] }],
  });
  expect(await job()).toMatchObject({ material: "steel", post: "grbl" });
  expect((await workshop.status("plate")).setups).toMatchObject([{ status: "none" }]);

  const buried = { id: "slit", op: "box", size: [4, 20, 1], at: [4, 0, 1.5], mode: "cut" };
  await project.edit("plate", [{ action: "add", feature: buried }]);

  expect(await history.runWorkflows({ workflows: ["mill"] })).toMatchObject({ ok: false });
});
