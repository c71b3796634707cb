import { spawn } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, delimiter, dirname, join } from "node:path";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { readDocument } from "@datumkit/cad";
import { expect, onTestFinished } from "vitest";
import { BIN, exited, Folder, flange, NODE } from "../../packages/cli/test/harness.js";
import { serveAnswers } from "../../packages/cli/test/server.js";
import { ROOT } from "../install/user.js";
import { type Block, type Page, textOf } from "./pages.js";
import { standIn } from "./stand-ins.js";

type Variables = Record<string, string>;

/** What a page takes for granted, which of its blocks go where, and what must come of them. */
export type Reading = (reader: Reader) => Promise<void> | void;

/** A model that makes one design whatever it is asked, and then says "Finished." */
export async function modelThatMakes(design: object): Promise<Variables> {
  const create = { calls: [{ name: "cad_create", input: { design } }] };
  const address = await serveAnswers(({ role }) =>
    role === "tool" ? { text: "Finished." } : create,
  );
  return { ...address, LLM_MODEL: "scripted" };
}

/** A folder in which programs find the built packages, as they would after installing them. */
export function folderWithPackages(): Folder {
  const folder = new Folder();
  folder.write("package.json", { type: "module" });
  symlinkSync(join(ROOT, "examples/node_modules"), folder.path("node_modules"));
  return folder;
}

/** Writes a file, and the folders that it needs. */
export function writeInto(folder: Folder, name: string, content: string | Uint8Array): string {
  mkdirSync(dirname(folder.path(name)), { recursive: true });
  writeFileSync(folder.path(name), content);
  return name;
}

/** Somebody who follows one page in a folder of their own, with a scripted model on loopback. */
export class Reader {
  readonly folder = folderWithPackages();
  /** The blocks that nothing has been done with yet. */
  readonly left: Set<Block>;
  readonly page: Page;
  readonly #env: Variables;

  private constructor(page: Page, model: Variables) {
    this.page = page;
    this.left = new Set(page.blocks);
    const { PATH = "", DATUMKIT_FREECAD } = process.env;
    this.#env = {
      ...model,
      ...(DATUMKIT_FREECAD && { DATUMKIT_FREECAD }),
      PATH: [dirname(process.execPath), PATH].join(delimiter),
      DATUMKIT_HOME: this.folder.path(".home"),
    };
    for (const name of ["examples", "packages"])
      symlinkSync(join(ROOT, name), this.folder.path(name));
  }

  static async of(page: Page): Promise<Reader> {
    return new Reader(page, await modelThatMakes(flange));
  }

  /** Takes every block that fits, which must be at least one. */
  takeAll(fits: (block: Block) => boolean, most?: number): string[] {
    const blocks = [...this.left].filter(fits).slice(0, most);
    expect(blocks, `${this.page.path} has no such block`).not.toEqual([]);
    for (const block of blocks) this.left.delete(block);
    return blocks.map((block) => block.text);
  }

  /** Takes the next block of a language. */
  take(language: string): string {
    return this.takeAll((block) => block.language === language, 1).join("");
  }

  /** Takes the next block of a language, and reads it as the product reads a file. */
  async data(language: "json" | "yaml"): Promise<object> {
    return (await readDocument(Buffer.from(this.take(language)), `block.${language}`)) as object;
  }

  /** Takes the block that is a file of `examples/`, letter for letter. */
  shown(example: string): string {
    const source = textOf(`examples/${example}`);
    expect(textOf(this.page.path)).toContain(source);
    return this.takeAll((block) => block.text === source, 1).join("");
  }

  /** Takes that block, and saves it under the file's name. */
  example(example: string): string {
    return this.save(basename(example), this.shown(example));
  }

  /** Takes blocks that another test runs. `where` is the part of that test which finds them. */
  leaveTo(test: string, where: string, fits: (block: Block) => boolean): void {
    expect(textOf(test)).toContain(where);
    this.takeAll(fits);
  }

  save(name: string, content: string | Uint8Array): string {
    return writeInto(this.folder, name, content);
  }

  read(name: string): string {
    return readFileSync(this.folder.path(name), "utf8");
  }

  /** Starts a program that is ended with the test. */
  start(program: string, args: string[], env: Variables = {}) {
    const child = spawn(program, args, {
      cwd: this.folder.dir,
      env: { ...this.#env, ...env },
      stdio: ["ignore", "pipe", "pipe", "pipe"],
    });
    onTestFinished(() => void child.kill("SIGKILL"));
    return child;
  }

  async #run(program: string, args: string[], env?: Variables) {
    const child = this.start(program, args, env);
    const from = (descriptor: number) => text(child.stdio[descriptor] as Readable);
    const all = [exited(child), from(1), from(2), from(3)] as const;
    const [status, stdout, stderr, report] = await Promise.all(all);
    return { status, stdout, stderr, report };
  }

  /** Runs a saved program, and gives what it printed. */
  async node(name: string, { env = {}, status = 0 } = {}): Promise<string> {
    const ran = await this.#run(process.execPath, [name], env);
    expect(ran.status, ran.stderr).toBe(status);
    return ran.stdout;
  }

  /** Runs the next shell block. `failures` is the exit status of each command that is meant to fail. */
  async shell({ env = {}, failures = [] as number[] } = {}): Promise<string> {
    const script = this.take("sh");
    expect(script, "It would leave the scripted model").not.toMatch(
      /^[^#\n]*(--provider|--base-url|LLM_PROVIDER=|LLM_BASE_URL=)/m,
    );
    const BASH_ENV = join(import.meta.dirname, "shell.bash");
    const ran = await this.#run("bash", ["-c", `${script}\nexit 0`], {
      NODE,
      BIN,
      BASH_ENV,
      ...env,
    });
    const lines = ran.report.split("\n").map((line) => line.split("\t"));
    const reported = (kind: string) =>
      lines.filter(([first]) => first === kind).map((words) => words.slice(1));
    expect(
      { status: ran.status, failures: reported("failed").map(Number) },
      `${script}\n${ran.stdout}\n${ran.stderr}`,
    ).toEqual({ status: 0, failures });
    for (const command of reported("handed")) await standIn(command, this);
    return ran.stdout;
  }
}
