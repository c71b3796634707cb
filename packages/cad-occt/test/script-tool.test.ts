import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { cadTools, type DesignResult } from "@datumkit/cad";
import { openProject } from "@datumkit/cad/node";
import { occt } from "@datumkit/cad-occt";
import { createExecutor } from "@datumkit/core";
import { afterAll, expect, test } from "vitest";

const dir = await mkdtemp(join(tmpdir(), "datumkit-script-"));
const project = await openProject({ dir, engine: occt() });
const tools = cadTools(project);
const executor = createExecutor(tools);
const call = (name: string, input: object, signal?: AbortSignal) =>
  executor.execute({ name, input }, { signal }) as Promise<DesignResult>;
afterAll(() => project.close().then(() => rm(dir, { recursive: true })));

test("the description's script gives a design that follows its parameters", async () => {
  const script = tools.find(({ name }) => name === "cad_script")?.description;
  const volume = (w: number) => 5 * ((w * w) / 2 - (4 - Math.PI) * 16 - 2 * Math.PI * 2.75 ** 2);
  const made = await call("cad_script", { script, expectedRevision: 0 });
  expect(made).toMatchObject({ outcome: "succeeded", requirements: [{ owner: "model" }] });
  expect(made.measurements?.volume).toBeCloseTo(volume(60), 4);
  const edits = [{ action: "set", parameter: "w", value: 90 }];
  const edited = await call("cad_edit", { name: "plate", edits });
  expect(edited.measurements?.volume).toBeCloseTo(volume(90), 4);
  const stale = await call("cad_script", { script, expectedRevision: 1 });
  expect(stale).toMatchObject({ outcome: "conflict", revision: 2 });
});

test("the scripts of the help and the manual meet their requirements", async () => {
  const { help } = await call("cad_help", { topics: "script" });
  const manual = await readFile(new URL("../../../docs/scripts.md", import.meta.url), "utf8");
  const scripts = `${help}\n${manual}`.match(/^```[jt]s\n[\s\S]*?^```$/gm) ?? [];
  const whole = scripts.filter((script) => script.includes("createDesign("));
  expect(whole).toHaveLength(3);
  for (const script of whole) {
    const result = await call("cad_script", { script });
    expect(result).toMatchObject({ diagnostics: [], verdicts: { requirements: "pass" } });
  }
});

test.each([
  ["d.sphere({\n diameter: a * 2,\n centre: [0, 0, 0],\n})", "refused", "Unknown key"],
  ['d.parameters({ b: "a +" })', "refused", "ends too soon"],
  ['d.sphere({ id: "box1", diameter: 1 })', "refused", "Two features"],
  ['d.fillet({ radius: a * 5, edges: "all" })', "refused", ""],
  ['d.fastener_holes({ size: "M3", points: [[99, 0, a]] })', "refused", ""],
  ["d.require.size({ size: [1, 2, 3] })", "partial", "size requirement"],
])("a fault of the design points to its line: %s", async (code, outcome, words) => {
  const script = `const d = createDesign("block");
    const { a } = d.parameters({ a: 10 });
    d.box({ size: [a, a, a] }); console.log("so far");
    ${code}
    d.move({ by: [1, 0, 0] });`;
  const result = await call("cad_script", { script });
  expect(result).toMatchObject({
    outcome,
    log: "so far\n",
    message: expect.stringContaining("line 4"),
  });
  expect(result.diagnostics[0]).toMatchObject({ line: 4, message: expect.stringContaining(words) });
});

test("a cancelled or failed script changes nothing", async () => {
  const start = 'createDesign("never").box({ size: [1, 1, 1] });\n';
  const endless = await call(
    "cad_script",
    { script: `${start}for (;;);` },
    AbortSignal.timeout(400),
  );
  expect(endless.outcome).toBe("cancelled");
  expect(await call("cad_script", { script: `${start}oops()` })).toMatchObject({
    outcome: "refused",
    code: "script-error",
    message: expect.stringContaining("line 2"),
  });
  expect((await call("cad_inspect", { name: "never" })).code).toBe("not-found");
});
