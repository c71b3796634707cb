// Times the BRL-CAD engine beside the BRL-CAD agent's check, then through each interface.
import { join } from "node:path";
import { fromBuildSpec } from "@datumkit/cad";
import { openProject } from "@datumkit/cad/node";
import { brlcad, brlcadTools } from "@datumkit/cad-brlcad";
import { occt } from "@datumkit/cad-occt";
import { createExecutor } from "@datumkit/core";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { BIN, cli, folder, NODE, type Round, report, timed, write } from "../cad/timing.ts";
import { median, row } from "../table.ts";
import type { Piece } from "../verifier/parts.ts";
import { peerRays } from "../verifier/peer-rule.ts";
import { assembly, brick } from "./jobs.ts";
import { peerOn } from "./peer.ts";

type Call = (name: string, input: object) => Promise<Record<string, unknown>>;

process.env.DATUMKIT_HOME = join(folder, ".home");
const reference = occt();
const engine = brlcad({ reference });
const project = await openProject({ dir: folder, engine: reference });
const executor = createExecutor(brlcadTools({ engine, dir: folder, project }));
const client = new Client({ name: "bench", version: "0" });
await client.connect(
  new StdioClientTransport({
    command: NODE,
    args: [BIN, "mcp", "--pack", "brlcad", "--project", folder],
    env: process.env as Record<string, string>,
  }),
);

const checked =
  (call: Call): Call =>
  async (name, input) => {
    const result = await call(`brlcad_${name}`, input);
    if (result.outcome !== "succeeded" || result.verdict === "fail")
      throw new Error(JSON.stringify(result));
    return result;
  };
const library = checked((name, input) => executor.execute({ name, input }));
const interfaces: Record<string, Call> = {
  library,
  mcp: checked(
    async (name, input) =>
      (await client.callTool({ name, arguments: { ...input } }, { timeout: 300_000 }))
        .structuredContent as Record<string, unknown>,
  ),
  cli: checked(async (name, input) =>
    cli("call", "--pack", "brlcad", name, `@${write("input.json", input)}`),
  ),
};

console.log(engine.version);
row("Job", "datumkit, s", "One nirt for each ray, s", "Ratio", "");
const rounds: Record<"ours" | "theirs", Round[]> = { ours: [], theirs: [] };
let counts = "";
for (let round = 0; round < 7; round++) {
  const [spec, path] = [brick(round), `verify${round}.g`];
  await project.create(fromBuildSpec(spec), { author: "user" });
  await library("edit", { path, edits: [{ action: "build", design: "brick" }] });
  await library("file", { path, action: "save" });
  const peer = await peerOn(join(folder, path), "brick.r");
  const rays = peerRays(spec.parts as Piece[]);
  const verifying = async () => {
    counts = `${(await library("inspect", { path, what: "verify", design: "brick" })).rays} rays against ${rays.length}`;
    return 1;
  };
  rounds.ours.push(await timed(verifying));
  rounds.theirs.push(await timed(async () => Math.sign(await peer.fire(rays))));
  peer.close();
}
report(`Verify a ${brick(0).parts.length}-part brick, ${counts}`, rounds.ours, rounds.theirs, {
  most: 0.2,
});

const jobs = (
  round: number,
  times: number,
  path: string,
): [job: string, tool: string, input: object][] => {
  const [design, group] = [brick(round, times), { path: `group-${path}` }];
  return [
    [
      `Build ${30 * times} parts into a file`,
      "edit",
      { path, edits: [{ action: "build", design }] },
    ],
    [`Verify ${30 * times} parts`, "inspect", { path, what: "verify", design }],
    [`Render ${30 * times} parts`, "render", { path }],
    [`Make ${20 * times} regions`, "edit", { ...group, edits: assembly(round, 20 * times) }],
    [
      `Move one of ${20 * times}`,
      "edit",
      { ...group, edits: [{ action: "move", object: "all/cube5.r", by: [0, 1, 0] }] },
    ],
    [`Health of ${20 * times}`, "inspect", { ...group, what: "health" }],
    [
      `Separate ${2 * times} overlaps in ${20 * times}`,
      "edit",
      { ...group, edits: [{ action: "separate" }] },
    ],
  ];
};
const times = new Map<string, Record<string, number[]>>();
let round = 10;
for (const size of [1, 1, 1, 10]) {
  for (const [name, call] of Object.entries(interfaces)) {
    for (const [job, tool, input] of jobs(++round, size, `${round}.g`)) {
      const { seconds } = await timed(() => call(tool, input).then(() => 0));
      const own = times.get(job) ?? {};
      times.set(job, { ...own, [name]: [...(own[name] ?? []), 1000 * seconds] });
    }
  }
}
console.log();
row("Job, ms", ...Object.keys(interfaces));
for (const [job, own] of times) row(job, ...Object.values(own).map(median));
await Promise.all([client.close(), project.close(), engine.close()]);
