import { basename, join } from "node:path";
import { secretsIn } from "@datumkit/agent";
import type { Engine } from "@datumkit/cad";
import { occt } from "@datumkit/cad-occt";
import { DatumkitError, type Model, messageOf } from "@datumkit/core";
import { modelFromEnv } from "@datumkit/providers";
import { type Case, loadCases, selectCases } from "./cases.js";
import { badInput } from "./input.js";
import { judgeFromEnv } from "./judge.js";
import { agentMode } from "./modes/agent.js";
import { toolMode } from "./modes/tool.js";
import { type Options, parseOptions } from "./options.js";
import { pageOf } from "./report/html.js";
import { describeResult, describeRun, oneLine } from "./report/text.js";
import { rescore, runSuite } from "./run.js";
import { type Result, type Run, RunFolder } from "./run-folder.js";
import { blanked } from "./secrets.js";

const secrets = secretsIn([process.env]);
const stop = new AbortController();

const nameOf = (model?: Model) => model && `${model.provider}/${model.id}`;
const listOf = (cases: Case[]) => cases.map(({ id, tier }) => ({ id, tier }));

async function startRun(options: Options, cases: Case[], engine: Engine) {
  const { agent = "loop", autoApprove = false, repeat, out } = options;
  const model = options.mode === "agent" ? modelFromEnv(process.env) : undefined;
  const judge = model && judgeFromEnv(process.env);
  const run: Run = {
    format: 1,
    started: new Date().toISOString(),
    mode: options.mode,
    ...(model && { agent, autoApprove, model: nameOf(model), judge: nameOf(judge) }),
    engine: engine.version,
    repeat,
    cases: listOf(cases),
  };
  const folder = await RunFolder.create(out, run, secrets);
  const mode = model ? agentMode({ model, agent, autoApprove, secrets }) : toolMode;
  const bench = { mode, engine, judge, timeoutMs: options.timeout * 1000, signal: stop.signal };
  return { folder, attempts: runSuite(folder, cases, bench) };
}

async function startRescore(name: string, out: string, selected: Case[], engine: Engine) {
  const earlier = await RunFolder.open(name, out);
  const cases = selected.filter((one) => earlier.run.cases.some(({ id }) => id === one.id));
  if (cases.length === 0) throw badInput("That run has none of the selected cases.");
  const run = { ...earlier.run, cases: listOf(cases), rescoredFrom: basename(earlier.dir) };
  const folder = await RunFolder.create(out, run);
  return { folder, attempts: rescore(folder, cases, earlier, { engine, signal: stop.signal }) };
}

async function writeReport(folder: RunFolder, results: Result[]): Promise<void> {
  const text = [...results.map(describeResult), "", describeRun(folder.run, results), ""];
  await folder.write("report.txt", text.join("\n"));
  await folder.write("report.html", pageOf(folder, results));
}

async function main(engine: Engine): Promise<number> {
  const options = parseOptions();
  const cases = selectCases(await loadCases(options.cases), options.case, options.tier);
  if (options.list) {
    for (const { id, tier } of cases) console.log(`${tier.padEnd(10)}${id}`);
    return 0;
  }
  const { folder, attempts } = await (options.rescore
    ? startRescore(options.rescore, options.out, cases, engine)
    : startRun(options, cases, engine));
  const results: Result[] = [];
  for await (const result of attempts) {
    results.push(result);
    await writeReport(folder, results);
    await folder.markLatest();
    console.log(describeResult(result));
  }
  console.log(`\n${describeRun(folder.run, results)}\n\n${join(folder.dir, "report.html")}`);
  const passes = results.filter(({ outcome }) => outcome === "pass");
  return passes.length === folder.run.cases.length * folder.run.repeat ? 0 : 1;
}

process.once("SIGINT", () => stop.abort(new Error("Stopped. The attempts that ended are kept.")));
process.stdout.on("error", () => stop.abort(new Error("Stopped, as the output was closed.")));
const engine = occt();
process.exitCode = await main(engine).catch((error) => {
  const hint = error instanceof DatumkitError ? (error.hint ?? "") : "";
  const lines = blanked(`${messageOf(error)}\n${hint}`.trim(), secrets).split("\n");
  console.error(lines.map(oneLine).join("\n"));
  return stop.signal.aborted ? 130 : 2;
});
await engine.close();
