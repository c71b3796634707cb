import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import type { ScriptedReply } from "@datumkit/core/testing";
import { scriptedStream } from "@datumkit/providers/testing";
import { folder } from "../cad/timing.ts";
import { type Connection, type InterfaceName, interfaces, type Place } from "./interfaces.ts";
import { type Answer, type Call, type Feature, type Job, mismatchOf } from "./job.ts";
import { type Usage, usageOf } from "./usage.ts";

/** What the scripted model has yet to say. */
let replies: ScriptedReply[] = [];
const model = createServer((request, response) => {
  const body = scriptedStream("chat", replies.shift() ?? {}, replies.length);
  request.resume().on("end", () => {
    response.writeHead(200, { "content-type": "text/event-stream" }).end(body);
  });
}).unref();
await once(model.listen(0, "127.0.0.1"), "listening");

function placeFor({ engine, pack }: Feature): Place {
  const dir = mkdtempSync(join(folder, "project-"));
  const inherited = Object.entries(process.env).filter(([name]) =>
    /^(PATH|HOME|DATUMKIT_(FREECAD|BRLCAD))$/.test(name),
  );
  const env = {
    ...(Object.fromEntries(inherited) as Record<string, string>),
    TMPDIR: folder,
    DATUMKIT_HOME: `${dir}-home`,
    LLM_BASE_URL: `http://127.0.0.1:${(model.address() as AddressInfo).port}`,
    LLM_MODEL: "scripted",
  };
  return { dir, env, pack, engine: engine ?? "occt" };
}

function expectOf(answer: Answer, expected: object, drift?: number): void {
  const mismatch = mismatchOf(answer, expected, drift);
  if (mismatch) throw new Error(`answer${mismatch}: ${JSON.stringify(answer).slice(0, 2000)}`);
}

async function callAll(connection: Connection, calls: Call[] = []): Promise<Answer> {
  let answer: Answer = {};
  for (const call of calls) {
    answer = await connection.call(call);
    expectOf(answer, { outcome: "succeeded" });
  }
  return answer;
}

async function perform(connection: Connection, { work, expected, drift }: Job): Promise<void> {
  if (Array.isArray(work)) return expectOf(await callAll(connection, work), expected, drift);
  replies = [...work.replies];
  expectOf((await connection.turn?.("Make the plate.")) ?? {}, expected);
}

/** Times jobs in one process. The first only warms it up. */
async function warm(way: InterfaceName, place: Place, jobs: Job[]): Promise<Usage[]> {
  const connection = await interfaces[way](place);
  const usages = [];
  try {
    for (const job of jobs) {
      await callAll(connection, job.before);
      usages.push(await usageOf(() => perform(connection, job)));
    }
  } finally {
    await connection.close();
  }
  return usages.slice(1);
}

/** Times a job from the start of its process. */
async function cold(way: InterfaceName, place: Place, job: Job): Promise<Usage> {
  if (job.before) {
    const library = await interfaces.library(place);
    await callAll(library, job.before).finally(library.close);
  }
  let connection: Connection | undefined;
  return usageOf(async () => {
    connection = await interfaces[way](place);
    await perform(connection, job);
  }).finally(() => connection?.close());
}

/** What a feature costs through an interface at each scale, or nothing if it has no such feature. */
export async function measure(
  feature: Feature,
  way: InterfaceName,
  scales: number[],
): Promise<Usage[]> {
  const jobs = [1, ...scales].map((scale, round) =>
    feature.job({ name: `part${round}`, scale, round }),
  );
  if (way === "mcp" && jobs.some(({ work }) => !Array.isArray(work))) return [];
  if (way !== "cli" && !feature.isCold) return warm(way, placeFor(feature), jobs);
  const usages = [];
  for (const job of jobs.slice(1)) usages.push(await cold(way, placeFor(feature), job));
  return usages;
}
