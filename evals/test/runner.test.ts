// The scripted models here test plumbing. What they pass says nothing about any real model.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test, vi } from "vitest";
import { exited, Folder, NODE, serveModel } from "../../packages/cli/test/harness.js";
import { CASES, loadCases } from "../src/cases.js";

const MAIN = fileURLToPath(new URL("../dist/main.js", import.meta.url));
const cases = await loadCases();
const caseOf = (id: string) => cases.find((one) => one.id === id) ?? expect.fail(id);
const [washer, strap] = [caseOf("flat-washer"), caseOf("tie-strap_terse")];

const call = (name: string, input: unknown) => ({ calls: [{ name, input }] });
const create = (design: unknown) => call("cad_create", { design });
const finish = { text: "Here it is." };

class Runs extends Folder {
  launch(args: string, env: Record<string, string> = {}) {
    const child = spawn(NODE, [MAIN, "--out", "runs", ...args.split(" ")], { cwd: this.dir, env });
    onTestFinished(() => void child.kill("SIGKILL"));
    return child;
  }

  async evaluate(args: string, env?: Record<string, string>) {
    const child = this.launch(args, env);
    const ends = [text(child.stdout), text(child.stderr), exited(child)] as const;
    const [stdout, stderr, status] = await Promise.all(ends);
    return { status, stdout, stderr };
  }

  latest(path = ""): string {
    return join(this.dir, "runs", readFileSync(this.path("runs/latest"), "utf8").trim(), path);
  }

  read(path: string): string {
    return readFileSync(this.latest(path), "utf8");
  }

  result(id: string, round = 1) {
    return JSON.parse(this.read(`attempts/${id}/${round}/result.json`));
  }
}

test("tool mode leaves a folder that can be moved and scored again under revised checks", async () => {
  const runs = new Runs();
  const first = await runs.evaluate("--case flat-* tie-strap_t* --tier easy ambiguous");
  expect([first.status, first.stdout]).toEqual([0, expect.stringContaining("no score of a model")]);
  expect(readdirSync(runs.latest("attempts/tie-strap_terse/1")).sort().join(" ")).toBe(
    "design.json drawing.png log.jsonl part.png part.step result.json",
  );
  expect(runs.result(strap.id).assumptions).toEqual(strap.right.design.assumptions);
  const again = await runs.evaluate("--rescore latest");
  expect(again.status, again.stdout + again.stderr).toBe(0);

  renameSync(runs.latest(), runs.path("moved"));
  const revise = (name: string, from: string, to: string) =>
    runs.write(`revised/${name}`, readFileSync(join(CASES, name), "utf8").replace(from, to));
  mkdirSync(runs.path("revised"));
  revise("flat-washer.yaml", "diameter: 13, count", "diameter: 14, count");
  revise("tie-strap.yaml", "Model this strap. }", "Model it. }");
  const second = await runs.evaluate("--rescore moved --cases revised");
  expect(second.status).toBe(1);
  expect(second.stdout).toMatch(/fail +flat-washer.*\n +holes: Expected 1 through hole of Ø14/);
  expect(runs.result(strap.id).error).toContain("The prompt has changed");
  expect(readFileSync(runs.path("moved/report.txt"), "utf8")).not.toContain("fail");
});

test("the loop is scored over rounds by the truth, whatever the model and the judge say", async () => {
  const runs = new Runs();
  const key = "a-key-that-must-not-leak";
  const bedrockKey = "a-bedrock-key-that-must-not-leak";
  const hostile = `<script>alert(1)</script>"><img src=x>\u001b[2J ${key} ${bedrockKey}`;
  // It meets the one requirement that it sets itself.
  const wrong = { ...washer.wrong[0]?.design, requirements: [{ check: "holes", diameter: 12 }] };
  const noted = { ...washer.right.design, assumptions: [{ topic: hostile, chose: hostile }] };
  const worker = await serveModel("anthropic", [
    ...[noted, strap.right.design, wrong, strap.right.design].flatMap((design) => [
      create(design),
      { text: hostile },
    ]),
  ]);
  const verdict = (verdict: string) => ({ text: JSON.stringify({ verdict, reason: hostile }) });
  const judge = await serveModel("chat", [
    verdict("mismatch"),
    verdict("match"),
    verdict("match"),
    { text: "No JSON." },
  ]);
  const { status, stdout } = await runs.evaluate(
    "--mode agent --auto-approve --repeat 2 --case flat-washer tie-strap_terse",
    {
      ...worker.env,
      LLM_API_KEY: key,
      AWS_BEARER_TOKEN_BEDROCK: bedrockKey,
      EVAL_JUDGE_BASE_URL: judge.env.LLM_BASE_URL,
      EVAL_JUDGE_MODEL: "the-judge",
    },
  );
  expect([status, stdout]).toEqual([1, expect.stringMatching(/all +2 +75\.0% +50\.0%/)]);
  const seen = [1, 2].flatMap((round) => [washer, strap].map(({ id }) => runs.result(id, round)));
  expect(seen.map(({ outcome, judge }) => `${outcome} ${judge.verdict}`)).toEqual([
    "pass mismatch",
    "pass match",
    "fail match",
    "pass unavailable",
  ]);

  const drawing = readFileSync(runs.latest(`attempts/${strap.id}/1/drawing.png`), "base64");
  const asked = JSON.stringify(worker.requests[2]);
  expect(asked).toContain(drawing);
  expect(asked).not.toMatch(/ask_user|washer|from the chain/);
  expect(JSON.stringify(judge.requests[1])).toContain(drawing);
  expect(judge.requests[0]).toMatchObject({ model: "the-judge" });

  const written = readdirSync(runs.latest(), { recursive: true, encoding: "utf8" })
    .filter((path) => /\.(jsonl?|txt|html|step)$/.test(path))
    .map((path) => runs.read(path));
  for (const content of [stdout, ...written]) {
    expect(content).not.toContain("must-not-leak");
    expect(content).not.toContain(drawing.slice(0, 40));
  }
  expect(runs.read(`attempts/${strap.id}/1/log.jsonl`)).toContain("cad_create");
  expect(stdout + runs.read("report.txt")).not.toContain("\u001b");
  expect(runs.read("report.html")).toContain("&#60;script&#62;alert(1)");
  expect(runs.read("report.html")).not.toMatch(/<script|<img src=x/);
});

const plan = call("propose_plan", {
  summary: "Make the strap",
  steps: [{ id: "make", does: "Build", tool: "cad_create", input: { design: strap.right.design } }],
});
const question = call("ask_user", { question: "84 or 88?" });

test.each([
  ["loop", [question, create(strap.right.design)], true],
  ["workflow", [plan, plan], true],
  ["workflow", [question, plan], true],
  ["workflow --auto-approve", [plan], false],
])(
  "the case's answer serves the %s unless it is auto-approved (%#)",
  async (agent, steps, told) => {
    const runs = new Runs();
    const { env, requests } = await serveModel("chat", [...steps, finish]);
    const { status } = await runs.evaluate(`--mode agent --case ${strap.id} --agent ${agent}`, env);
    expect([status, requests.length]).toEqual([0, steps.length + 1]);
    expect(JSON.stringify(requests.at(-1)).includes(String(strap.answer))).toBe(told);
  },
);

test.each([
  [[finish], "No design was made"],
  [
    [create({ ...washer.right.design, requirements: [{ check: "solids", count: 2 }] }), finish],
    "checks-failed",
  ],
])("a turn that delivers nothing fails (%#)", async (replies, reason) => {
  const runs = new Runs();
  const { env } = await serveModel("chat", replies);
  const { status, stdout } = await runs.evaluate("--mode agent --case flat-washer", env);
  expect([status, stdout]).toEqual([1, expect.stringContaining(reason)]);
  expect(existsSync(runs.latest("attempts/flat-washer/1/part.step"))).toBe(false);
});

test("a deadline or a provider's error costs one attempt, and a refused key stops the run", async () => {
  const statuses = [undefined, 400, 401];
  const server = createServer((request, response) => {
    const status = statuses.shift();
    const error = { message: `Refused ${request.headers.authorization}` };
    if (status) response.writeHead(status).end(JSON.stringify({ error }));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  const runs = new Runs();
  const { status, stdout, stderr } = await runs.evaluate(
    "--mode agent --case flat-washer --repeat 5 --timeout 5",
    {
      LLM_BASE_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
      LLM_MODEL: "scripted",
      LLM_API_KEY: "a-key-that-must-not-leak",
    },
  );
  expect(status).toBe(2);
  expect(runs.read("report.txt")).toMatch(/took over 5 s[\s\S]*Refused[\s\S]*Incomplete: 2 of 5/);
  expect(stdout + stderr + runs.read("report.html")).not.toContain("must-not-leak");
});

test("a killed run keeps the results that it had, and scores as incomplete", async () => {
  const runs = new Runs();
  const child = runs.launch("--case flat-washer --repeat 500");
  await vi.waitFor(() => runs.result(washer.id), { timeout: 60_000 });
  child.kill("SIGKILL");
  await exited(child);
  const { status, stdout } = await runs.evaluate("--rescore runs/latest");
  expect([status, stdout]).toEqual([
    1,
    expect.stringMatching(/^pass[\s\S]*Incomplete: \d+ of 500/),
  ]);
});

test.each([
  ["--case nothing*", 'No case matches "nothing*"'],
  ["--case flat-washer --tier hard", "No case is selected"],
  ["--repeat 0", "whole number"],
  ["--agent workflow", "Add --mode agent"],
  ["--mode agent", "No model is set up"],
  ["--rescore latest", "latest"],
])("%s is refused", async (args, reason) => {
  const runs = new Runs();
  const { status, stderr } = await runs.evaluate(args);
  expect([status, stderr]).toEqual([2, expect.stringContaining(reason)]);
  expect(existsSync(runs.path("runs"))).toBe(false);
});
