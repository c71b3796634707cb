import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { cadTools } from "@datumkit/cad";
import { openProject } from "@datumkit/cad/node";
import { camTools, machiningParameters } from "@datumkit/cam";
import { openWorkshop } from "@datumkit/cam/node";
import { type CompletedCall, createExecutor } from "@datumkit/core";
import { expect, onTestFinished, test } from "vitest";
import { block, engine, hole } from "./parts.ts";

async function open() {
  const dir = mkdtempSync(join(tmpdir(), "datumkit-test-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  const project = await openProject({ dir, engine });
  await project.create({
    name: "plate",
    parameters: { size: 5 },
    features: [block([30, 20, 4]), { ...hole("bore", 5, [10, 10, 4]), diameter: "size" }],
  });
  const tools = camTools(openWorkshop(project, { dir }));
  const executor = createExecutor(tools);
  const calls: CompletedCall[] = [];
  async function call(name: string, given: object = {}) {
    const input = name === "cam_library_edit" ? given : { name: "plate", ...given };
    const result = await executor.execute({ name, input });
    calls.push({ name, input, result });
    return result;
  }
  const status = async () =>
    (await openWorkshop(project, { dir }).status("plate")).setups[0]?.status;
  const resize = (value: number) =>
    project.edit("plate", [{ action: "set", parameter: "size", value }]);
  return {
    dir,
    project,
    tools,
    call,
    status,
    resize,
    problems: () => tools[0]?.pack?.finishCheck?.(calls, {}),
  };
}

test("only a verified program is released, and a change makes it stale", async () => {
  const { dir, call, status, resize, problems } = await open();
  const refusal = { outcome: "refused", code: "not-verified" };
  expect(await call("cam_release")).toMatchObject(refusal);
  await call("cam_verify", { draft: true });
  expect(await status()).toBe("draft");
  expect(await call("cam_release")).toMatchObject(refusal);
  expect(existsSync(join(dir, "plate.ngc"))).toBe(false);
  expect(await call("cam_verify")).toMatchObject({
    ok: true,
    status: "verified",
    isComplete: true,
  });
  expect((await call("cam_release")).files).toHaveLength(3);
  expect(await problems()).toEqual([]);

  await resize(6);
  expect(await status()).toBe("stale");
  expect(await problems()).toEqual([expect.stringContaining("stale")]);
  expect(await call("cam_release")).toMatchObject(refusal);
  await call("cam_verify");
  expect(await problems()).toEqual([expect.stringContaining("Release it again")]);
  await call("cam_library_edit", { edits: [{ action: "default", kind: "material", id: "brass" }] });
  expect(await status()).toBe("stale");
  expect(await call("cam_release", { regenerate: true })).toMatchObject({ revision: 2 });
  expect(readFileSync(join(dir, "plate.ngc"), "utf8")).toMatch(/REVISION 2.*BRASS.*DRILL-6/s);
  expect(await problems()).toEqual([]);
});

test("a program that fails is never written, nor is one over someone's file", async () => {
  const { dir, call, status } = await open();
  writeFileSync(join(dir, "mine.ngc"), "M2");
  expect(await call("cam_release", { regenerate: true, path: "mine.ngc" })).toMatchObject({
    outcome: "conflict",
  });
  expect(await call("cam_release", { path: "../out.ngc" })).toMatchObject({ outcome: "refused" });
  await call("cam_edit", { edits: [{ action: "update", id: "profile", fields: { rpm: 50_000 } }] });
  expect(await call("cam_release", { regenerate: true })).toMatchObject({
    outcome: "refused",
    code: "limit",
  });
  expect([await status(), existsSync(join(dir, "plate.ngc"))]).toEqual(["draft", false]);
});

test("an operation knows when its feature has changed", async () => {
  const { call, resize } = await open();
  await call("cam_edit", { edits: [{ action: "update", id: "drill1", fields: { peck: 1 } }] });
  await resize(6);
  const { operations } = await call("cam_inspect", { view: "job" });
  expect((operations as { moved?: true }[]).filter(({ moved }) => moved)).toMatchObject([
    { id: "drill1", peck: 1 },
  ]);
  expect(await call("cam_verify")).toMatchObject({ outcome: "refused", code: "operation-moved" });
  const edits = [{ action: "update", id: "drill1", fields: { tool: null } }];
  expect(await call("cam_edit", { edits, expectedRevision: 1 })).toMatchObject({
    outcome: "conflict",
  });
  await call("cam_edit", { edits });
  expect(await call("cam_verify")).toMatchObject({ isComplete: true, tools: { T2: "drill-6" } });
});

test("an operation whose feature is gone can still be seen and removed", async () => {
  const { call, project } = await open();
  await call("cam_edit", { edits: [{ action: "update", id: "drill1", fields: { peck: 1 } }] });
  await project.edit("plate", [{ action: "remove", id: "bore" }]);
  expect((await call("cam_inspect", { view: "job" })).operations).toContainEqual(
    expect.objectContaining({ id: "drill1", moved: true }),
  );
  expect(await call("cam_verify")).toMatchObject({ code: "operation-moved" });
  await call("cam_edit", { edits: [{ action: "remove", id: "drill1" }] });
  expect(await call("cam_verify")).toMatchObject({ isComplete: true });
});

test("library edits are all or none", async () => {
  const { call } = await open();
  const entry = {
    id: "quarter",
    kind: "endmill",
    diameter: "1/4 in",
    fluteLength: 19,
    stickout: 25,
  };
  const upsert = { action: "upsert", kind: "tool", entry };
  const find = async () =>
    (await call("cam_inspect", { view: "library", search: "quarter" })).items;
  expect(
    await call("cam_library_edit", {
      edits: [upsert, { action: "delete", kind: "machine", id: "vmc" }],
    }),
  ).toMatchObject({ outcome: "refused" });
  expect(await find()).toEqual([]);
  await call("cam_library_edit", {
    edits: [upsert, { action: "default", kind: "tool", id: "quarter" }],
  });
  expect(await find()).toMatchObject([{ diameter: 6.35 }]);
  expect(await call("cam_verify")).toMatchObject({ tools: { T1: "quarter" } });
  await call("cam_library_edit", { edits: [{ action: "delete", kind: "tool", id: "quarter" }] });
  expect(await find()).toEqual([]);
});

test("with the CAD tools, the pack fits what a model may be offered", async () => {
  const { project, tools, dir } = await open();
  const all = [...cadTools(project), ...tools].map(({ name, description, inputSchema }) => ({
    name,
    description,
    inputSchema,
  }));
  expect(all.length).toBeLessThanOrEqual(15);
  expect(JSON.stringify(all).length).toBeLessThan(16_000);
  expect(
    camTools(openWorkshop(project, { dir }), { verifyOnly: true }).map(({ name }) => name),
  ).toEqual(["cam_inspect", "cam_verify"]);
});

test("feeds and speeds follow their formulas, within the machine's limits", () => {
  const material = { id: "test", speed: 100, chip: 0.005, depth: 0.5, energy: 2 };
  const tool = { diameter: 10, flutes: 4 };
  const rpm = Math.round(100_000 / (10 * Math.PI));
  expect(machiningParameters({ tool, material })).toMatchObject({
    rpm,
    feed: Math.floor(rpm * 0.2),
    depthOfCut: 5,
    startingValues: true,
    warnings: [],
  });
  const held = machiningParameters({
    tool,
    material,
    machine: { id: "vmc", maxRpm: 2000, maxFeed: 300, power: 0.1 },
  });
  expect(held).toMatchObject({ rpm: 2000, feed: 300 });
  expect((held.depthOfCut * 10 * 300 * 2) / 60).toBeLessThan(100);
  expect(held.warnings).toHaveLength(3);
});
