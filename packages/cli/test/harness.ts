import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json, text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import type { ScriptedReply } from "@datumkit/core/testing";
import type { WireFormatName } from "@datumkit/providers";
import { scriptedStream } from "@datumkit/providers/testing";
import { onTestFinished } from "vitest";

export const NODE = process.env.DATUMKIT_NODE ?? process.execPath;
export const BIN = fileURLToPath(new URL("../bin/datumkit.js", import.meta.url));
export const SHARED = fileURLToPath(new URL("../../../../shared/data", import.meta.url));

export const flange = JSON.parse(
  readFileSync(new URL("../../../examples/parts/flange.json", import.meta.url), "utf8"),
);
export const flangeVolume = (bolts = 6) => Math.PI * 10 * (50 ** 2 - 15 ** 2 - bolts * 4.5 ** 2);

/** An empty folder that lasts for the test, in which the real command line is run. */
export class Folder {
  readonly dir = mkdtempSync(join(tmpdir(), "datumkit-test-"));

  constructor() {
    onTestFinished(() => rmSync(this.dir, { recursive: true, force: true }));
  }

  path(name: string): string {
    return join(this.dir, name);
  }

  write(name: string, content: unknown): string {
    writeFileSync(this.path(name), typeof content === "string" ? content : JSON.stringify(content));
    return name;
  }

  start(args: string[], env: Record<string, string> = {}) {
    const child = spawn(NODE, [BIN, ...args], {
      cwd: this.dir,
      env: { DATUMKIT_HOME: this.path(".home"), ...env },
    });
    onTestFinished(() => void child.kill("SIGKILL"));
    return child;
  }

  async run(args: string[], env?: Record<string, string>) {
    const child = this.start(args, env);
    const [stdout, stderr, status] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      exited(child),
    ]);
    return { status, stdout, stderr };
  }

  /** Runs with `--json`, and gives the exit status beside the fields of the one value printed. */
  async json(args: string[], env?: Record<string, string>) {
    const { status, stdout } = await this.run([...args, "--json"], env);
    return { status, ...JSON.parse(stdout) };
  }

  call(tool: string, input: unknown) {
    return this.json(["call", tool, JSON.stringify(input)]);
  }
}

export async function exited(child: ChildProcess): Promise<number | null> {
  return (await once(child, "close"))[0];
}

/** Serves replies in order over loopback HTTP, then the last again, and gives the CLI's settings. */
export async function serveModel(format: WireFormatName, replies: ScriptedReply[]) {
  const requests: unknown[] = [];
  const server = createServer(async (request, response) => {
    const step = requests.push(await json(request));
    response.writeHead(200, { "content-type": "text/event-stream" });
    response.end(scriptedStream(format, replies[step - 1] ?? replies.at(-1) ?? {}, step));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  const env = {
    LLM_BASE_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    LLM_MODEL: "scripted",
    LLM_API_KEY: "test-key",
    ...(format !== "chat" && { LLM_PROVIDER: format }),
  };
  return { env, requests };
}
