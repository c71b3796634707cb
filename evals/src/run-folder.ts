import { existsSync } from "node:fs";
import { appendFile, mkdir, mkdtemp, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { readInput } from "@datumkit/cad/node";
import { writeDurably } from "@datumkit/core/node";
import * as z from "zod";
import { TIERS } from "./cases.js";
import { readChecked } from "./input.js";
import { opinionSchema } from "./judge.js";
import { blanked } from "./secrets.js";

const LATEST = "latest";

const format = z.literal(1);
// An id becomes part of a path, and a run folder may come from someone else.
const caseId = z.string().regex(/^[^./\\][^/\\]*$/);

const runSchema = z.object({
  format,
  started: z.string(),
  mode: z.enum(["tool", "agent"]),
  agent: z.string().optional(),
  model: z.string().optional(),
  judge: z.string().optional(),
  autoApprove: z.boolean().optional(),
  engine: z.string(),
  repeat: z.int().min(1),
  cases: z.array(z.object({ id: caseId, tier: z.enum(TIERS) })),
  rescoredFrom: z.string().optional(),
});

const resultSchema = z.object({
  format,
  case: caseId,
  round: z.int().min(1),
  /** `error` means that the provider, the deadline or the scorer stood in the way of a verdict. */
  outcome: z.enum(["pass", "fail", "error"]),
  error: z.string().optional(),
  checks: z.array(z.object({ check: z.string(), passed: z.boolean(), message: z.string() })),
  prompt: z.string(),
  reply: z.string(),
  problems: z.array(z.string()),
  assumptions: z.array(
    z.object({
      topic: z.string(),
      chose: z.string(),
      over: z.string().optional(),
      reason: z.string().optional(),
    }),
  ),
  judge: opinionSchema.optional(),
  usage: z.object({ inputTokens: z.number(), outputTokens: z.number() }).optional(),
  seconds: z.number(),
});

/** How a run was set up. */
export type Run = z.output<typeof runSchema>;
/** One attempt at one case. */
export type Result = z.output<typeof resultSchema>;

/** The folder of an attempt, inside that of its run. */
export const folderOf = (id: string, round: number) => `attempts/${id}/${round}`;

/** A run on disk. Whatever has been written can be read, however the run ends. */
export class RunFolder {
  private constructor(
    readonly dir: string,
    readonly run: Run,
    readonly secrets: readonly string[],
  ) {}

  /** Starts a new folder under `out`. */
  static async create(out: string, run: Run, secrets: readonly string[] = []): Promise<RunFolder> {
    await mkdir(out, { recursive: true });
    const stamp = new Date().toISOString().slice(0, 19).replaceAll(":", "-");
    const folder = new RunFolder(await mkdtemp(join(out, `${stamp}-${run.mode}-`)), run, secrets);
    await folder.writeJson("run.json", run);
    return folder;
  }

  /** Opens a run by its path, or the latest under `out`. */
  static async open(name: string, out: string): Promise<RunFolder> {
    const path = name === LATEST ? join(out, LATEST) : name;
    const pointed = basename(path) === LATEST && new TextDecoder().decode(await readInput(path));
    const dir = pointed ? join(dirname(path), pointed.trim()) : path;
    return new RunFolder(dir, await readChecked(join(dir, "run.json"), runSchema), []);
  }

  /** Names this run in the file `latest` beside it. A plain file needs no right to make links. */
  markLatest(): Promise<void> {
    return writeFile(join(dirname(this.dir), LATEST), `${basename(this.dir)}\n`);
  }

  has(path: string): boolean {
    return existsSync(join(this.dir, path));
  }

  async write(path: string, content: string | Uint8Array): Promise<void> {
    await writeDurably(join(this.dir, path), content, "replace");
  }

  writeJson(path: string, value: unknown): Promise<void> {
    const text = JSON.stringify(blanked(value, this.secrets), undefined, 2);
    return this.write(path, `${text}\n`);
  }

  append(path: string, line: string): Promise<void> {
    return appendFile(join(this.dir, path), line);
  }

  /** The attempts that have ended, round by round. */
  async results(): Promise<Result[]> {
    const results: Result[] = [];
    for (let round = 1; round <= this.run.repeat; round++) {
      for (const { id } of this.run.cases) {
        const path = `${folderOf(id, round)}/result.json`;
        if (this.has(path)) results.push(await readChecked(join(this.dir, path), resultSchema));
      }
    }
    return results;
  }
}
