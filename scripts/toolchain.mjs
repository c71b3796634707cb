// Starts the pinned pnpm with nothing installed but Node.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

const BORROWED_NODE = "24.24.0";
const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const [major, minor] = process.versions.node.split(".").map(Number);
const toolsRunHere = major >= 26 || (major === 24 && minor >= 11) || (major === 22 && minor >= 18);

/** Runs a program, and ends this process with its status if it fails. */
export function run(program, args, options) {
  const { status, error } = spawnSync(program, args, { stdio: "inherit", ...options });
  if (error) console.error(`Could not start ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/** Runs pnpm. datumkit runs on Node 20, but its build tools do not, so they borrow a newer one. */
export function pnpm(args, options) {
  const packages = [packageManager];
  if (!toolsRunHere) {
    if (process.platform !== "linux") {
      console.error("Building datumkit on this system needs Node.js 22.18+ or 24.11+.");
      process.exit(2);
    }
    packages.push(`node-linux-${process.arch}@${BORROWED_NODE}`);
  }
  const wanted = packages.map((name) => `--package=${name}`);
  run("npm", ["exec", "--yes", "--prefer-offline", ...wanted, "--", "pnpm", ...args], {
    cwd: root,
    shell: process.platform === "win32",
    env: {
      TURBO_TELEMETRY_DISABLED: "1",
      BUILD_NODE: toolsRunHere ? process.versions.node : BORROWED_NODE,
      // Tests and benchmarks start the CLI on the caller's Node, not the borrowed one.
      DATUMKIT_NODE: process.execPath,
      ...process.env,
    },
    ...options,
  });
}

/**
 * Installs and builds everything, or `only` one package and what it needs. It reports on standard
 * error, so that standard output stays the CLI's.
 */
export function installAndBuild(only) {
  const stdio = ["ignore", 2, 2];
  const filters = only ? [`--filter=${only}...`] : [];
  pnpm(["install", "--frozen-lockfile", ...filters, ...(only ? ["--filter=."] : [])], { stdio });
  pnpm(["run", "build", ...filters], { stdio });
}
