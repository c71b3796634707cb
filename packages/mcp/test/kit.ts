import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export const NODE = process.env.DATUMKIT_NODE ?? process.execPath;
export const here = (path: string) => join(import.meta.dirname, path);
export const peer = (path: string) => here(`../node_modules/@modelcontextprotocol/${path}`);

/** An empty folder that lasts for the test. */
export function scratch(): string {
  const dir = mkdtempSync(join(tmpdir(), "datumkit-mcp-"));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

/** Runs one of the official programs, which need the newer Node that the tests run on. */
export async function runPeer(path: string, args: string[]) {
  const env = { PATH: process.env.PATH, HOME: scratch() };
  const child = spawn(process.execPath, [peer(path), ...args], { env, cwd: import.meta.dirname });
  onTestFinished(() => void child.kill("SIGKILL"));
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "close"),
  ]);
  return { stdout, stderr, status };
}
