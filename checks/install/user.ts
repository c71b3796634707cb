import { execFile } from "node:child_process";
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { promisify } from "node:util";
import { expect } from "vitest";

/** The checkout. */
export const ROOT = join(import.meta.dirname, "../..");

/** The oldest Node that the packages allow, and the newest line. */
export const NODES = ["20.19.0", "24.24.0"] as const;

/** The flange's volume: a disc, less its bore and six bolt holes. */
export const VOLUME = expect.closeTo(Math.PI * 10 * (50 ** 2 - 15 ** 2 - 6 * 4.5 ** 2), 2);

/** Runs a program, and gives its output. If it fails, the error has all of that. */
export function run(
  program: string,
  args: string[],
  options: { cwd?: string; env?: NodeJS.ProcessEnv } = {},
) {
  return promisify(execFile)(program, args, { maxBuffer: 1e8, ...options }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
}

/** What the scripts that started this test have set, and a person's shell would not have. */
const FROM_SCRIPTS =
  /^(INIT_CWD|NODE_PATH|DATUMKIT_|pnpm_|npm_(?!config_)|npm_config_(package|local_prefix|user_agent))/i;

/** Somebody with an empty folder, a copy of the flange, and one version of Node. */
export class User {
  readonly dir = mkdtempSync(join(tmpdir(), "datumkit-user-"));
  readonly env: Record<string, string>;

  private constructor(node: string) {
    const own = Object.entries(process.env).filter(([name]) => !FROM_SCRIPTS.test(name));
    const path = (process.env.PATH ?? "")
      .split(delimiter)
      .filter((one) => !one.includes("node_modules/.bin"));
    this.env = {
      ...(Object.fromEntries(own) as Record<string, string>),
      PATH: [join(this.dir, "node_modules/.bin"), dirname(node), ...path].join(delimiter),
      DATUMKIT_HOME: join(this.dir, ".home"),
    };
    copyFileSync(join(ROOT, "examples/parts/flange.json"), join(this.dir, "flange.json"));
  }

  static async on(version: string): Promise<User> {
    const borrow = [
      "exec",
      "--yes",
      "--prefer-offline",
      `--package=node-linux-${process.arch}@${version}`,
    ];
    const { stdout } = await run("npm", [...borrow, "--", "node", "-p", "process.execPath"], {
      cwd: tmpdir(),
    });
    const user = new User(stdout.trim());
    expect((await user.run("node", "--version")).stdout).toBe(`v${version}\n`);
    await user.run("npm", "init", "--yes");
    return user;
  }

  run(program: string, ...args: string[]) {
    return run(program, args, { cwd: this.dir, env: this.env });
  }

  /** Gives npm's warnings. */
  async install(...args: string[]): Promise<string[]> {
    const { stderr } = await this.run("npm", "install", "--prefer-offline", "--no-audit", ...args);
    return stderr.split("\n").filter((line) => line.startsWith("npm warn"));
  }

  /** Builds the flange with the command, in formats that need the kernel and the renderer. */
  async expectFlangeFrom(command: string): Promise<void> {
    const args = ["build", "flange.json", "--out", "out", "--format", "step,png", "--json"];
    const { stdout, stderr } = await this.run(command, ...args);
    expect(stderr).not.toMatch(/warning/i);
    expect(JSON.parse(stdout)).toMatchObject({
      ok: true,
      measurements: { volume: VOLUME },
      files: ["step", "png"].map((extension) => join(this.dir, `out/flange.${extension}`)),
    });
  }

  [Symbol.dispose](): void {
    rmSync(this.dir, { recursive: true, force: true });
  }
}
