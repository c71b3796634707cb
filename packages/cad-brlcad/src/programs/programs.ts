import { execFile, spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { abortError, DatumkitError, type WorkOptions } from "@datumkit/core";
import { hasCode, ifPresent } from "@datumkit/core/node";

/** Where BRL-CAD is, and how long it may work. */
export interface ProgramOptions {
  /** The folder that holds `mged`. Defaults to `DATUMKIT_BRLCAD`, then PATH, then the usual places. */
  folder?: string;
  /** For one run of a program, or one command. Defaults to two minutes. */
  timeoutMs?: number;
}

/** One run of a program, in a folder of its own. */
export interface Run extends WorkOptions {
  /** Put in that folder first, by name. */
  files?: Record<string, Uint8Array | string>;
  input?: string;
  /** The name of a file that it must write. */
  output?: string;
}

/** How long BRL-CAD may work unless told otherwise, in milliseconds. */
export const DEFAULT_TIMEOUT = 120_000;

const SUFFIX = process.platform === "win32" ? ".exe" : "";
const PASSED_ON = /^(PATH|(DY)?LD_LIBRARY_PATH|BRLCAD_(ROOT|DATA)|SYSTEMROOT|TE?MP|TMPDIR)$/i;
const HINT =
  'Install a release from https://brlcad.org, and put the folder that holds mged on PATH or in DATUMKIT_BRLCAD. Without it, the embedded engine builds and checks every design, and "--format asc" writes a BRL-CAD text database.';

function usualFolders(): string[] {
  const within = (parent: string, ...rest: string[]) =>
    (existsSync(parent) ? readdirSync(parent) : [])
      .filter((name) => /^(brl-?cad|rel-|stable)/i.test(name))
      .sort()
      .reverse()
      .map((name) => join(parent, name, ...rest));
  return [
    "/usr/brlcad/bin",
    ...["/usr/brlcad", "/usr/local", "/opt"].flatMap((parent) => within(parent, "bin")),
    ...within("/Applications", "Contents", "Resources", "bin"),
    ...within(process.env.ProgramFiles ?? "C:\\Program Files", "bin"),
  ];
}

/** Does some work in an empty folder, which is then removed. */
export async function inScratch<Value>(job: (folder: string) => Promise<Value>): Promise<Value> {
  const folder = await mkdtemp(join(tmpdir(), "datumkit-brlcad-"));
  return job(folder).finally(() => rm(folder, { recursive: true, force: true, maxRetries: 3 }));
}

/** The programs of one installation. They are looked for when first needed. */
export class Programs {
  readonly timeoutMs: number;
  readonly #named: string | undefined;
  #folder?: string;
  #version?: string;

  constructor({ folder = process.env.DATUMKIT_BRLCAD, timeoutMs }: ProgramOptions = {}) {
    this.#named = folder ? resolve(folder) : undefined;
    this.timeoutMs = timeoutMs ?? DEFAULT_TIMEOUT;
  }

  get isInstalled(): boolean {
    const named = this.#named;
    // People also name the program itself, or the folder above it.
    const candidates = () =>
      named
        ? [named, join(named, "bin"), ...(/mged(\.exe)?$/.test(named) ? [dirname(named)] : [])]
        : [...(process.env.PATH ?? "").split(delimiter).filter(Boolean), ...usualFolders()];
    this.#folder ??= candidates().find((folder) => existsSync(join(folder, `mged${SUFFIX}`)));
    return this.#folder !== undefined;
  }

  get version(): string {
    if (!this.isInstalled) return "BRL-CAD (not installed)";
    if (!this.#version) {
      const options = { ...this.setting, encoding: "utf8", timeout: 10_000 } as const;
      const { stdout, stderr } = spawnSync(this.pathOf("mged"), ["-v"], options);
      this.#version = `BRL-CAD ${/Release (\S+)/.exec(`${stdout}${stderr}`)?.[1] ?? "of unknown release"}`;
    }
    return this.#version;
  }

  /** The path of a program. If it is absent, the error says what to install. */
  pathOf(program: string): string {
    const path = this.isInstalled && resolve(this.#folder as string, program + SUFFIX);
    if (path && existsSync(path)) return path;
    const where = this.#named ? `in ${this.#named}` : "on PATH or in the usual folders";
    const problem = path
      ? `BRL-CAD in ${this.#folder} lacks ${program}.`
      : `BRL-CAD is not installed: there is no mged ${where}.`;
    throw new DatumkitError("config", problem, { hint: HINT });
  }

  /** What a child is started with. It sees no keys, and no start-up script in a home or project. */
  get setting(): { cwd: string; env: NodeJS.ProcessEnv; windowsHide: true } {
    const cwd = dirname(this.pathOf("mged"));
    const passed = Object.entries(process.env).filter(([name]) => PASSED_ON.test(name));
    const env = { ...Object.fromEntries(passed), HOME: cwd, LIBRT_CACHE: "off", LC_ALL: "C.UTF-8" };
    return { cwd, env, windowsHide: true };
  }

  /** Runs a program to its end. Its status says little, so callers also read what it wrote. */
  async run(program: string, words: readonly string[], run: Run) {
    const { files = {}, input = "", output, signal } = run;
    const path = this.pathOf(program);
    return inScratch(async (cwd) => {
      for (const [name, content] of Object.entries(files))
        await writeFile(join(cwd, name), content);
      const limits = { timeout: this.timeoutMs, killSignal: "SIGKILL", maxBuffer: 400e6 } as const;
      const { error, stdout, stderr } = await new Promise<Ended>((done) => {
        const options = { ...this.setting, ...limits, cwd, signal };
        const child = execFile(path, words, options, (error, stdout, stderr) =>
          done({ error, stdout, stderr }),
        );
        // A program that fails early stops reading, and its own message says why.
        child.stdin?.on("error", () => {}).end(input);
      });
      if (signal?.aborted) throw abortError(signal);
      if (error?.killed && !hasCode(error, "ERR_CHILD_PROCESS_STDIO_MAXBUFFER")) {
        throw new DatumkitError("deadline", `${program} ran past ${this.timeoutMs} ms.`, {
          hint: "Name a smaller object, or raise the timeout.",
        });
      }
      const file = output ? await ifPresent(readFile(join(cwd, output))) : undefined;
      if (error || (output && !file?.length)) throw failureOf(program, stderr || `${error}`);
      return { stdout, stderr, file: file ?? new Uint8Array() };
    });
  }
}

interface Ended {
  error: { killed?: boolean } | null;
  stdout: string;
  stderr: string;
}

/** The error for a program that failed, with the end of what it said. */
export function failureOf(program: string, said: string): DatumkitError {
  const last = said.trim().slice(-400).replace(/\s+/g, " ");
  return new DatumkitError("engine", `BRL-CAD's ${program} failed: ${last || "it said nothing"}`, {
    hint: "Run datumkit doctor. For a .g file, ask for its health report.",
  });
}
