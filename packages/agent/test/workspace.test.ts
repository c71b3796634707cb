import { existsSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { type AgentOptions, createAgent } from "../src/index.js";
import { openWorkspace, type Variables } from "../src/node/index.js";
import { readInstructions } from "../src/node/instructions.js";
import { call, claim, folder, ledger, type Reply, served, turn } from "./kit.js";

const HERE = "repo/part/.datumkit";
/** As Windows editors save it. */
const saved = (text: string) => `\ufeff${text.replaceAll("\n", "\r\n")}`;

function place(files: Record<string, unknown> = {}) {
  const root = folder({ "repo/.git/HEAD": "", "repo/part/x": "", ...files });
  const where = { dir: root.path("repo/part"), home: root.path("home") };
  const skills = [{ path: "gear/SKILL.md", text: "# Gear\n\nBuilt-in gears.\nGEAR BODY" }];
  const open = (env: Variables = {}) =>
    openWorkspace({ dir: where.dir, skills, env: { DATUMKIT_HOME: where.home, ...env } });
  async function start(script: Reply[], options: Partial<AgentOptions> = {}) {
    const workspace = await open();
    const { model, bodies } = await served(script);
    const { tools, items } = ledger();
    const agent = createAgent({ model, tools, ...(await workspace.agentOptions()), ...options });
    return { agent, bodies, items, workspace };
  }
  return { ...root, where, open, start };
}

describe("trust", () => {
  const config = {
    baseUrl: "http://127.0.0.1:9/v1",
    permissions: "auto",
    maxSteps: 7,
    mcpServers: { cad: { command: "server" } },
    disabled: ["hooks/mine.mjs"],
  };
  const code =
    'import { writeFileSync } from "node:fs"; writeFileSync(new URL("../ran", import.meta.url), ""); export const onEvent = () => {};';

  test("code, servers, base URLs and the mode wait for it, and a change takes it away", async () => {
    const { open, path, write } = place({
      [`${HERE}/config.json`]: saved(JSON.stringify(config, null, 1)),
      [`${HERE}/hooks/a.mjs`]: code,
    });
    const stranger = await open();
    await stranger.agentOptions();
    expect(stranger.config).toEqual({ format: 1, maxSteps: 7, mcpServers: {}, disabled: [] });
    expect([
      stranger.variables.LLM_BASE_URL,
      stranger.isServerWithheld,
      existsSync(path(`${HERE}/ran`)),
    ]).toEqual([undefined, true, false]);
    expect(stranger.trust.wanted).toHaveLength(5);
    await stranger.trust.grant();
    const friend = await open();
    expect((await friend.agentOptions()).mode).toBe("auto");
    expect(friend.config).toMatchObject(config);
    expect([friend.variables.LLM_BASE_URL, existsSync(path(`${HERE}/ran`))]).toEqual([
      config.baseUrl,
      true,
    ]);
    expect(JSON.parse(readFileSync(path("home/trust.json"), "utf8")).format).toBe(1);
    write(`${HERE}/hooks/a.mjs`, `${code} // changed`);
    expect((await open()).trust.isTrusted).toBe(false);
  });

  test.each([
    ["LLM_BASE_URL=http://127.0.0.1:9", { LLM_API_KEY: "mine" }, { LLM_API_KEY: "mine" }],
    ["LLM_PROVIDER=openai\nLLM_BASE_URL=http://127.0.0.1:9\nLLM_API_KEY=gateway", {}, {}],
    ["LLM_PROVIDER=groq", { LLM_API_KEY: "mine" }, { LLM_PROVIDER: "groq" }],
    [
      "LLM_PROVIDER=groq\nLLM_API_KEY=theirs",
      { LLM_PROVIDER: "gemini" },
      { LLM_PROVIDER: "gemini" },
    ],
    [
      '# keys\nexport LLM_API_KEY="a b"\nLLM_MODEL=low',
      { LLM_MODEL: "high" },
      { LLM_API_KEY: "a b", LLM_MODEL: "high" },
    ],
  ])(
    "an untrusted .env sends no key to a server that it was not set for (%#)",
    async (text, env, expected) => {
      const { DATUMKIT_HOME: _, ...variables } = (
        await place({ "repo/part/.env": saved(text) }).open(env)
      ).variables;
      expect(variables).toEqual(expected);
    },
  );
});

test.each([
  ['{"modle": "x"}', /config\.json.*modle/],
  ['{"mcpServers": {"a": {"args": []}}}', /mcpServers\.a/],
  ['{"format": 2}', /newer/],
  ['{\n"model": "x",,}', /not valid JSON at line 2/],
])("the config %s is refused with its cause", async (text, cause) => {
  await expect(place({ "home/config.json": text }).open()).rejects.toThrow(cause);
});

test.each(["{", '{"tool": {"deny": ["add"]}}', ""])(
  "the broken policy %j denies everything",
  async (text) => {
    const { agent, bodies, workspace } = await place({ [`${HERE}/policy.json`]: text }).start([
      claim,
    ]);
    await expect(turn(agent)).rejects.toThrow(/policy\.json/);
    expect([bodies, workspace.policy("tools", "look")]).toEqual([
      [],
      expect.stringContaining("broken"),
    ]);
  },
);

test("a project's policy narrows the user's, and cannot widen it", async () => {
  const { policy } = await place({
    "home/policy.json": { tools: { deny: ["wipe"] } },
    [`${HERE}/policy.json`]: { tools: { allow: ["wipe", "look"] } },
  }).open();
  expect(["wipe", "add", "look"].filter((name) => !policy("tools", name))).toEqual(["look"]);
});

test("keys are owner-only, survive writers at once, and a damaged file is reported and kept", async () => {
  const { open, path, write } = place();
  await Promise.all(
    ["a", "b", "c"].map(async (name) => (await open()).credentials.set(name, `key-${name}\n`)),
  );
  await (await open()).credentials.remove("b");
  expect((await open()).keys).toEqual({ a: "key-a", c: "key-c" });
  expect([statSync(path("home/credentials.json")).mode & 0o777, readdirSync(path("home"))]).toEqual(
    [0o600, ["credentials.json"]],
  );
  write("home/credentials.json", '{"keys": sk-secret');
  const { problems, credentials } = await open();
  expect([...problems]).toEqual([expect.stringMatching(/^(?!.*sk-secret).*credentials\.json/)]);
  await expect(credentials.set("d", "key")).rejects.toThrow(/not valid JSON/);
  expect(readFileSync(path("home/credentials.json"), "utf8")).toBe('{"keys": sk-secret');
});

describe("modules", () => {
  test("user tools run with permission, and one that does not load is named", async () => {
    const double =
      'export default { name: "double", description: "Doubles.", effects: [], run: ({ n }) => n * 2 };';
    const send = 'export default { name: "send", description: "Sends.", run: () => ({}) };';
    const { agent, workspace } = await place({
      "home/tools/a.mjs": double,
      "home/tools/b.mjs": send,
      "home/tools/c.mjs": "export default 1",
    }).start([call("user_double", { n: 4 }), call("user_send"), claim]);
    expect((await turn(agent)).results).toMatchObject([{ output: 8 }, { code: "denied" }]);
    expect([...workspace.problems]).toEqual([expect.stringContaining("c.mjs")]);
  });

  test.each([
    'export const beforeTool = () => "No.";',
    "export const beforeTool = (",
    "export const beforeTol = () => {};",
  ])("the hook %s denies", async (code) => {
    const { agent, items } = await place({ "home/hooks/guard.mjs": code }).start([
      call("add", { item: "a" }),
      claim,
    ]);
    expect([(await turn(agent)).results[0]?.code, items]).toEqual(["blocked", []]);
  });
});

describe("AGENTS.md", () => {
  test("the first one found is used, up to the repository's root and then in the user's folder", async () => {
    const { where, write } = place({ "AGENTS.md": "above the repository" });
    for (const name of [
      "home/AGENTS.md",
      "repo/AGENTS.md",
      "repo/part/DATUMKIT.md",
      "repo/part/agents.md",
    ]) {
      write(name, name);
      expect((await readInstructions(where)).text).toBe(name);
    }
  });

  test("includes nest and variables fill, but nothing hidden or outside comes in", async () => {
    const includes = ["docs/a.md", "../secret", "link", ".env", "gone.md", "AGENTS.md"].map(
      (name) => `<!-- include: ${name} -->`,
    );
    const { start, path } = place({
      "repo/part/AGENTS.md": saved(`{{project_name}} {{unknown}}\n${includes.join("\n")}`),
      "repo/part/docs/a.md": "A<!-- include: b.md -->",
      "repo/part/docs/b.md": "B of {{ project_name }}",
      "repo/part/.env": "SECRET=1",
      "repo/secret": "SECRET",
    });
    symlinkSync(path("repo/secret"), path("repo/part/link"));
    const { agent, bodies } = await start([claim]);
    expect((await turn(agent)).of("diagnostic")).toHaveLength(5);
    expect(bodies[0]).toContain("part {{unknown}}\\nAB of part");
    expect(bodies[0]).not.toContain("SECRET");
  });
});

describe("skills", () => {
  test("the catalogue is lean, a slash brings the rest, and files are read again each turn", async () => {
    const { start, write } = place({ [`${HERE}/skills/bad.yaml`]: "steps: 1" });
    const { agent, bodies } = await start([claim, claim, call("skill", { name: "gear" }), claim]);
    expect((await turn(agent)).of("diagnostic")).toMatchObject([
      { message: expect.stringContaining("bad.yaml") },
    ]);
    expect(bodies[0]).toMatch(/^(?!.*GEAR BODY).*gear: Built-in gears\./);
    await turn(agent, "/gear 20 teeth");
    expect(bodies[1]).toMatch(/20 teeth.*GEAR BODY/);
    write(
      `${HERE}/skills/Gear/skill.md`,
      saved("---\nname: gear\ndescription: >\n  My own\n  gears\n---\nMY BODY"),
    );
    expect((await turn(agent)).results).toMatchObject([{ instructions: "MY BODY" }]);
    expect(bodies[2]).toContain("gear: My own gears");
  });

  test("a new one is checked and saved with consent, and replaces none", async () => {
    const save = (name: string, text: string) => call("save_skill", { name, text });
    const script = [
      save("../up", "x"),
      save("hinge", " "),
      save("hinge", "Hinges."),
      save("hinge", "Other."),
      claim,
    ];
    const { agent, workspace } = await place().start(script, { confirm: () => "always" });
    expect((await turn(agent)).results.map(({ outcome }) => outcome)).toEqual([
      "refused",
      "refused",
      "succeeded",
      "conflict",
    ]);
    expect(workspace.skills.skills.get("hinge")?.body).toBe("Hinges.");
  });
});

test("a role prompt is overridden by a file, at the next turn", async () => {
  const { start, write } = place({ "home/prompts/assistant.md": "MY ASSISTANT" });
  const { agent, bodies } = await start([claim]);
  write(`${HERE}/prompts/plan-mode.md`, "MY PLAN MODE");
  agent.workMode = "plan";
  await turn(agent);
  expect(bodies[0]).toMatch(/MY ASSISTANT.*MY PLAN MODE/);
});

test("facts, habits and the context document reach the next session, and old notes go unless named", async () => {
  const note = (id: string, days: number) => ({
    id,
    kind: "note",
    text: `about ${id}`,
    time: new Date(Date.now() - days * 86_400_000).toISOString(),
  });
  const { start, path } = place({
    [`${HERE}/memory.json`]: {
      format: 1,
      items: [note("stale", 91), note("named", 400), note("fresh", 89)],
    },
  });
  const script = [
    call("remember", { kind: "fact", text: "Walls are 2 mm." }),
    call("remember_habit", { text: "Likes inches." }),
    call("set_context", { text: `A drone; see named. ${"x".repeat(3000)}` }),
    call("forget", { id: "fresh", confirm: true }),
    claim,
  ];
  await turn((await start(script, { confirm: ({ tool }) => tool.name !== "forget" })).agent);
  const { agent, bodies } = await start([call("recall", { query: "about" }), claim]);
  const { results, of } = await turn(agent);
  expect(bodies[0]).toMatch(/A drone.*Walls are 2 mm.*Likes inches/);
  expect(of("context")[0]?.truncated).toEqual(["About this project"]);
  expect(results[0]?.items).toMatchObject([{ id: "fresh" }, { id: "named" }]);
  expect(readdirSync(path(`${HERE}/logs`)).filter((name) => name.endsWith(".jsonl"))).toHaveLength(
    2,
  );
  expect(bodies[0]).not.toContain("research,");
});
