// `datumkit serve` under load: memory over waves of sessions, and `status` during long engine work.
import assert from "node:assert/strict";
import { fork, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";
import { createClient } from "@datumkit/server/client";
import { designOfPlate, plateOf } from "../cad/jobs.ts";
import { median, row } from "../table.ts";

const [SESSIONS, PIECES, WAVES] = [200, 200, 20];
const NODE = process.env.DATUMKIT_NODE ?? process.execPath;
const BIN = join(import.meta.dirname, "../../packages/cli/bin/datumkit.js");
const scratch = mkdtempSync(join(tmpdir(), "datumkit-bench-"));
const model = fork(join(import.meta.dirname, "model.ts"));
const [port] = await once(model, "message");
const server = spawn(NODE, [BIN, "serve", "--project", scratch], {
  env: { DATUMKIT_HOME: join(scratch, "home"), LLM_BASE_URL: `http://127.0.0.1:${port}` },
  stdio: ["ignore", "pipe", "inherit"],
});
const client = createClient(JSON.parse((await once(createInterface(server.stdout), "line"))[0]));

const megabytes = () =>
  Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, "utf8"))?.[1]) / 1024;

async function converse(pieces: number): Promise<void> {
  let [text, last] = ["", 0];
  for await (const event of client.chat({ message: `pieces ${pieces}` })) {
    assert.equal(event.id, ++last);
    if (event.type === "delta") text += event.text;
  }
  assert.equal(text, Array.from({ length: pieces }, (_piece, index) => `${index} `).join(""));
}

/** Asks for the status again and again while some work runs. */
async function watching(work: Promise<unknown>) {
  const [start, waits] = [performance.now(), [] as number[]];
  let [isOver, peak] = [false, 0];
  const ended = work.finally(() => {
    isOver = true;
  });
  while (!isOver) {
    const asked = performance.now();
    await client.call("GET /api/ai/status");
    waits.push(performance.now() - asked);
    peak = Math.max(peak, megabytes());
    await setTimeout(20);
  }
  await ended;
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  return {
    seconds,
    peak,
    waits: [waits.length, median(waits).toFixed(1), Math.max(...waits).toFixed(1)],
  };
}

async function invoke(toolId: string, input: object): Promise<void> {
  const { outcome, message } = await client.call("POST /api/ai/actions/invoke", { toolId, input });
  assert.equal(outcome, "succeeded", message);
}

try {
  await converse(1);
  await client.call("GET /api/ai/status");
  row(
    `Wave of ${SESSIONS} sessions`,
    "Seconds",
    "Peak MB",
    "Status calls",
    "Median ms",
    "Longest ms",
  );
  for (let wave = 1; wave <= WAVES + 1; wave++) {
    const pieces = wave > WAVES ? 10 * PIECES : PIECES;
    const { seconds, peak, waits } = await watching(
      Promise.all(Array.from({ length: SESSIONS }, () => converse(pieces))),
    );
    if (wave === 1 || wave % 5 === 0 || wave > WAVES)
      row(`${wave}, ${pieces} pieces each`, seconds, peak, ...waits);
  }
  row("Engine work", "Seconds", "Peak MB", "Status calls", "Median ms", "Longest ms");
  const jobs = {
    "Building 4,000 holes": () =>
      invoke("cad_create", { design: designOfPlate(plateOf(80, 50, "irregular")) }),
    "Drawing them": () => invoke("cad_view", { name: "plate", view: "sheet" }),
    "Building and milling 400": async () => {
      await invoke("cad_create", {
        design: { ...designOfPlate(plateOf(20, 20, "grid")), name: "milled" },
      });
      await invoke("cam_verify", { name: "milled" });
    },
  };
  for (const [name, job] of Object.entries(jobs)) {
    const { seconds, peak, waits } = await watching(job());
    row(name, seconds, peak, ...waits);
    if (Number(waits[2]) > 50) process.exitCode = 1;
  }
} finally {
  model.disconnect();
  server.kill();
  await once(server, "exit");
  rmSync(scratch, { recursive: true });
}
