import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Built, buildDesign, describeDiagnostic, type Engine } from "@datumkit/cad";
import { occt } from "@datumkit/cad-occt";
import { createExecutor } from "@datumkit/core";
import { afterAll, onTestFinished } from "vitest";
import { documentOf } from "../src/database/binary.js";
import { type BrlcadToolOptions, brlcad, brlcadTools } from "../src/index.js";

export const reference = occt();
export const engine = brlcad({ reference });
export const { workshop } = engine.bench;
afterAll(() => engine.close());

export const shared = (name: string) =>
  readFileSync(new URL(`../../../../shared/data/brlcad/${name}`, import.meta.url));
export const rowsOf = (name: string) =>
  String(shared(`transcripts/${name}.jsonl`))
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

export const wrongModels = (): {
  id: string;
  spec: object[];
  built: object[];
  isWrong: boolean;
}[] => JSON.parse(String(shared("wrong-models.json")));

export async function built(design: unknown, on: Engine = reference): Promise<Built> {
  const result = await buildDesign(design, { engine: on });
  if (result.ok) return result;
  throw new Error(result.diagnostics.map(describeDiagnostic).join("\n"));
}

export function scratch(): string {
  const dir = mkdtempSync(join(tmpdir(), "datumkit-test-"));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

/** A project folder with the tools, in which a person approves every call. */
export function desk(options: Partial<BrlcadToolOptions> = {}) {
  const dir = scratch();
  const tools = brlcadTools({ engine, dir, home: join(dir, ".home"), ...options });
  const executor = createExecutor(tools, { confirm: () => true });
  const file = join(dir, "model.g");
  const path = options.listener ? undefined : "model.g";
  // biome-ignore lint/suspicious/noExplicitAny: tests reach into results
  const call = (name: string, input: object): Promise<any> =>
    executor.execute({ name: `brlcad_${name}`, input: { path, ...input } });
  return {
    dir,
    file,
    tools,
    call,
    edit: (...edits: object[]) => call("edit", { edits }),
    run: (...commands: string[]) => call("command", { commands }),
    inspect: (what: string, rest: object = {}) => call("inspect", { what, ...rest }),
    /** Makes the file from the lines of a text database. */
    async from(...lines: string[]) {
      writeFileSync(file, await workshop.compile(["title test", ...lines, ""].join("\n"), {}));
    },
    /** Saves, and reads the file. */
    async saved() {
      await call("file", { action: "save" });
      return documentOf(readFileSync(file));
    },
  };
}

/** The line that puts a block between two corners. */
export function putBox(name: string, [a, b, c]: number[], [d, e, f]: number[]): string {
  const ring = [`${a} ${b}`, `${d} ${b}`, `${d} ${e}`, `${a} ${e}`];
  const corners = [c, f].flatMap((z) => ring.map((at) => `{${at} ${z}}`));
  return `put ${name} arb8 ${corners.map((at, index) => `V${index + 1} ${at}`).join(" ")}`;
}

export const putRegion = (name: string, tree: string) =>
  `put ${name} comb region yes tree {${tree}}`;
export const putGroup = (name: string, tree: string) => `put ${name} comb region no tree {${tree}}`;
