import type { ToolPack } from "@datumkit/core";
import { expect, test, vi } from "vitest";
import { createWorkflow, type Decision, SkillLibrary, skills } from "../src/index.js";
import { call, claim, ledger, served, together, turn } from "./kit.js";

const ref = (path: string) => `\${${path}}`;
const adding = (id: string, item: unknown) => ({ id, does: "Add", tool: "add", input: { item } });
const propose = (...steps: unknown[]) => call("propose_plan", { summary: "Add things", steps });
const vague = propose({ id: "all", does: "Add what is needed" });
const add = (item: string) => call("add", { item });
const yes = () => true;
const stagesOf = ({ of }: Awaited<ReturnType<typeof turn>>) =>
  of("stage")
    .map(({ stage }) => stage)
    .join(" ");

test("talk is answered with one call and no decision", async () => {
  const { model, bodies } = await served([{ text: "A flange is a rim." }]);
  const done = await turn(createWorkflow({ model, tools: ledger().tools, decide: yes }));
  expect(done).toMatchObject({ type: "done", ok: true, text: "A flange is a rim." });
  expect([stagesOf(done), bodies.length]).toEqual(["plan chat", 1]);
});

test.each([false, "no", "yes", {}, undefined])(
  "the decision %j builds nothing, now or in the next turn",
  async (decision) => {
    const { tools, items } = ledger();
    const eager = together(add("before"), propose(adding("one", "a")), add("after"));
    const { model, bodies } = await served([eager, add("later"), claim]);
    const workflow = createWorkflow({
      model,
      tools,
      decide: decision === undefined ? undefined : () => decision as Decision,
    });
    expect(await turn(workflow)).toMatchObject({ ok: false, reason: "rejected" });
    expect(bodies).toHaveLength(1);
    expect(await turn(workflow, "Hm")).toMatchObject({ ok: false, reason: "checks-failed" });
    expect(items).toEqual([]);
  },
);

test("a plan of calls runs with its references and no model, which then only answers", async () => {
  const { tools, items } = ledger("a");
  const plan = propose(
    adding("one", "a"),
    { id: "all", does: "Look", tool: "look" },
    adding("two", `${ref("all.items[0]")} is ${ref("one.count")}`),
  );
  const { model, bodies } = await served([plan, add("sneaked"), claim]);
  const done = await turn(createWorkflow({ model, tools, decide: yes }));
  expect(done).toMatchObject({ ok: true, text: "Finished." });
  expect(items).toEqual(["a", "a is 1"]);
  expect(stagesOf(done)).toBe("plan run verify answer");
  expect(bodies[1]).toContain("a is 1");
});

test.each([
  [[adding("one", ref("two.item")), adding("two", "b")], "no earlier step"],
  [[adding("one", "a"), adding("one", "b")], "Two steps"],
  [[adding("one", 5)], "not valid"],
  [[{ id: "one", does: "", tool: "nope" }], "no tool"],
  [[{ id: "one", does: "", skill: "nope" }], "no skill"],
])("a plan that cannot run goes back to the model, not to the person (%#)", async (steps, why) => {
  const decide = vi.fn(yes);
  const { model } = await served([propose(...steps), claim]);
  const { results } = await turn(createWorkflow({ model, tools: ledger().tools, decide }));
  expect(results[0]?.message).toContain(why);
  expect(decide).not.toHaveBeenCalled();
});

test("a failed step stops the plan, and the loop revises it", async () => {
  const { tools, items } = ledger();
  const plan = propose(
    adding("one", "a"),
    adding("two", ref("one.constructor")),
    adding("three", "c"),
  );
  const { model, bodies } = await served([plan, add("b"), claim]);
  const done = await turn(createWorkflow({ model, tools, decide: yes }));
  expect([done.ok, stagesOf(done)]).toEqual([true, "plan run verify revise verify"]);
  expect(bodies[1]).toContain("has no value. Not run: three.");
  expect(items).toEqual(["a", "b"]);
});

test.each([
  [ledger("z").tools, [add("a")], "z is missing."],
  [ledger().tools, [], "Nothing of the plan was done."],
])(
  "a plan in words goes to the loop, and revising is bounded (%#)",
  async (tools, work, problem) => {
    const { model } = await served([vague, ...work, claim, claim]);
    const done = await turn(createWorkflow({ model, tools, decide: yes, maxRevisions: 1 }));
    expect(done).toMatchObject({ ok: false, reason: "checks-failed", problems: [problem] });
    expect(stagesOf(done)).toBe("plan work verify revise verify");
  },
);

test("a person can ask for another plan, and approving one does not approve its destructive steps", async () => {
  const { tools, items } = ledger();
  const decide = vi.fn<() => Decision>(yes).mockReturnValueOnce({ change: "Use b" });
  const second = propose(adding("one", "b"), {
    id: "two",
    does: "Tidy",
    tool: "wipe",
    input: { confirm: true },
  });
  const { model, bodies } = await served([propose(adding("one", "a")), second]);
  const done = await turn(createWorkflow({ model, tools, decide, mode: "auto" }));
  expect(bodies[1]).toContain("Use b");
  expect([done.ok, done.of("permission").length, items]).toEqual([false, 1, ["b"]]);
});

test("YAML skills nest, with their inputs and references bound", async () => {
  const pair = {
    description: "Two",
    inputs: { item: { description: "", default: "d" } },
    steps: [adding("first", ref("input.item")), adding("second", `${ref("first.item")}!`)],
  };
  const twice = {
    description: "Four",
    steps: [
      { id: "x", does: "", skill: "pair" },
      { id: "y", does: "", skill: "pair", input: { item: ref("x.item") } },
    ],
  };
  const loop = { description: "Endless", steps: [{ id: "x", does: "", skill: "loop" }] };
  const library = new SkillLibrary(
    Object.entries({ pair, twice, loop }).map(([name, skill]) => ({
      path: `${name}.yaml`,
      text: JSON.stringify(skill),
    })),
  );
  const { tools, items } = ledger();
  const using = (skill: string) =>
    propose({ id: "s", does: "", skill }, adding("last", ref("s.item")));
  const { model } = await served([using("loop"), using("twice"), claim]);
  const { results } = await turn(
    createWorkflow({ model, tools, decide: yes, extensions: [skills(library)] }),
  );
  expect(results[0]?.message).toContain("over 5 deep");
  expect(items).toEqual(["d", "d!", "d!", "d!!", "d!!"]);
});

test.each([
  [{ text: "MATCH" }, 0],
  [{ text: "A rib is missing." }, 1],
  [{ error: { status: 400, message: "No." } }, 1],
])("comparing pictures is advice only (%j)", async (verdict, warnings) => {
  const picture = { type: "image" as const, mediaType: "image/png", data: "TUFERQ==" };
  const pictures: ToolPack["pictures"] = async () => [picture];
  const { model, bodies } = await served([propose(adding("one", "a")), verdict, claim]);
  const workflow = createWorkflow({
    model,
    tools: ledger("a", { pictures }).tools,
    decide: yes,
    comparePictures: true,
  });
  const done = await turn(workflow, [{ ...picture, data: "UkVG" }]);
  expect([done.ok, done.of("diagnostic").length]).toEqual([true, warnings]);
  expect(bodies[1]).toMatch(/UkVG.*TUFERQ==/);
});
