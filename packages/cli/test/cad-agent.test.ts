import { existsSync } from "node:fs";
import { createAgent, createWorkflow, type Proposal, SkillLibrary, skills } from "@datumkit/agent";
import { buildDesign, cadTools } from "@datumkit/cad";
import { openProject } from "@datumkit/cad/node";
import { cadSkills } from "@datumkit/cad/skills";
import { occt } from "@datumkit/cad-occt";
import { afterAll, expect, test } from "vitest";
import { call, claim, served, turn } from "../../agent/test/kit.js";
import { Folder, flange, flangeVolume } from "./harness.js";

const engine = occt();
afterAll(() => engine.close());

const [size, holes] = flange.requirements;
const drawing = [{ type: "image" as const, mediaType: "image/png", data: "RFJBV0lORw==" }];
const assumptions = [{ topic: "bolt circle", chose: "75 mm", reason: "It is not legible." }];
const edit = (...edits: unknown[]) => call("cad_edit", { name: "flange", edits });
const propose = (steps: unknown[], more = {}) =>
  call("propose_plan", {
    summary: "A flange",
    subject: "flange",
    requirements: [size, holes],
    assumptions,
    steps,
    ...more,
  });
const inWords = [{ id: "build", does: "Model it" }];
const creating = (design: unknown) => ({
  id: "make",
  does: "Make it",
  tool: "cad_create",
  input: { design },
});

async function workshop() {
  const folder = new Folder();
  const project = await openProject({ dir: folder.dir, engine });
  return { folder, project, tools: cadTools(project) };
}

test("a rejected plan builds nothing", async () => {
  const { folder, tools } = await workshop();
  const { model } = await served([propose([creating(flange)])]);
  const done = await turn(createWorkflow({ model, tools, decide: () => false }), drawing);
  expect([done.reason, existsSync(folder.path(".datumkit"))]).toEqual(["rejected", false]);
});

test("a drawing's confirmed dimensions are the user's before anything can be exported", async () => {
  const { folder, project, tools } = await workshop();
  const exporting = call("cad_export", { name: "flange", format: "step" });
  const design = { ...flange, features: flange.features.slice(0, 3), requirements: [size] };
  const { model, bodies } = await served([
    propose(inWords, { requirements: [{ check: "hoels" }] }),
    propose(inWords, { requirements: [{ ...holes, count: "bolts" }] }),
    propose(inWords),
    call("cad_create", { design }),
    exporting,
    edit({ action: "unrequire", index: 1 }),
    edit({ action: "add", feature: flange.features[3] }),
    claim,
    { text: "MATCH" },
  ]);
  let seen: Proposal | undefined;
  const decide = (proposal: Proposal) => {
    seen = proposal;
    return true;
  };
  const done = await turn(createWorkflow({ model, tools, decide, comparePictures: true }), drawing);
  expect(seen?.requirements).toEqual([
    "size: 100 × 100 × 10",
    "holes: diameter 9, count 6, through",
  ]);
  expect(done.results.map(({ outcome }) => outcome).join(" ")).toBe(
    "refused refused succeeded partial refused refused succeeded",
  );
  expect([done.ok, existsSync(folder.path("flange.step"))]).toEqual([true, false]);
  const [head] = await project.list();
  expect(head).toMatchObject({
    design: { assumptions },
    requirements: [{ owner: "user" }, { owner: "user" }],
  });
  expect(bodies[0]).toContain('"name":"propose_plan"');
  // The reference, then a real PNG of the part.
  expect(bodies.at(-1)).toMatch(/RFJBV0lORw==.*iVBORw0KGgo/);
});

test("a plan of calls builds and renders, and a later one replaces a confirmed figure", async () => {
  const { folder, project, tools } = await workshop();
  const render = { id: "show", does: "", skill: "render", input: { name: `\${make.name}` } };
  const eight = {
    id: "more",
    does: "",
    tool: "cad_edit",
    input: { name: "flange", edits: [{ action: "set", parameter: "bolts", value: 8 }] },
  };
  const change = { requirements: [{ ...holes, count: 8 }], replaces: [holes] };
  const { model, bodies } = await served([
    propose([creating(flange), render]),
    claim,
    propose([eight], change),
    claim,
  ]);
  const workflow = createWorkflow({
    model,
    tools,
    decide: () => true,
    extensions: [skills(new SkillLibrary(cadSkills))],
  });
  expect([(await turn(workflow)).ok, existsSync(folder.path("flange.png")), bodies.length]).toEqual(
    [true, true, 2],
  );
  expect((await turn(workflow, "Eight bolts")).ok).toBe(true);
  expect(bodies[2]).toContain("The user requires:");
  expect((await project.inspect("flange")).measurements?.volume).toBeCloseTo(flangeVolume(8), 2);
});

test("making something else does not meet a confirmed brief", async () => {
  const { tools } = await workshop();
  const { model } = await served([propose([creating({ ...flange, name: "other" })])]);
  const done = await turn(createWorkflow({ model, tools, decide: () => true, maxRevisions: 0 }));
  expect(done).toMatchObject({
    ok: false,
    problems: [expect.stringContaining('not bound to "flange"')],
  });
});

test("the gate has a lost write looked at, not made again", async () => {
  const { project, tools } = await workshop();
  const lossy = tools.map((tool): typeof tool =>
    tool.name === "cad_create"
      ? { ...tool, run: async (...given) => Promise.reject(await tool.run(...given)) }
      : tool,
  );
  const { model } = await served([
    call("cad_create", { design: flange }),
    claim,
    call("cad_inspect", { name: "flange" }),
    claim,
  ]);
  const done = await turn(createAgent({ model, tools: lossy }));
  expect(done.of("checks-failed")).toMatchObject([
    { problems: [expect.stringContaining("Inspect flange")] },
  ]);
  expect([done.ok, (await project.list())[0]?.revision]).toEqual([true, 1]);
});

test("a user who goes back takes over none of the model's requirements", async () => {
  const { project } = await workshop();
  await project.create(flange, { author: "model" });
  await project.edit("flange", [{ action: "unrequire", index: 1 }], { author: "model" });
  expect((await project.revert("flange", "undo")).requirements).toMatchObject([
    { owner: "model" },
    { owner: "model" },
  ]);
});

test("the built-in skills load, and each example design meets its requirements", async () => {
  const library = new SkillLibrary(cadSkills);
  await library.reload();
  expect([library.skills.size, library.problems]).toEqual([8, []]);
  const built: string[] = [];
  for (const { name, description, body } of library.skills.values()) {
    expect(description).toMatch(/^[A-Z].*\.$/);
    const example = /```json\n(.*?)```/s.exec(body)?.[1];
    if (!example) continue;
    expect(await buildDesign(JSON.parse(example), { engine })).toMatchObject({
      ok: true,
      diagnostics: [],
    });
    built.push(name);
  }
  expect(built).toHaveLength(5);
});
