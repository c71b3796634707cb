import { type ChildProcess, fork, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { json } from "node:stream/consumers";
import { createClient } from "@datumkit/server/client";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { BIN, NODE } from "../cad/timing.ts";
import type { Answer, Call } from "./job.ts";

/** The project that an interface is opened on. */
export interface Place {
  dir: string;
  env: Record<string, string>;
  engine: string;
  pack?: string;
}

/** A way in to the product. Its work is done by child processes. */
export interface Connection {
  call(call: Call): Promise<Answer>;
  /** MCP has none, as its client brings the model. */
  turn?(message: string): Promise<Answer>;
  close(): Promise<unknown>;
}

const commandOf = (name: string, { dir, engine, pack }: Place) => [
  ...[BIN, name, "--project", dir, "--engine", engine],
  ...(pack ? ["--pack", pack] : []),
];

/** Waits for what a process gives, and fails if it ends first. */
const from = <Value>(child: ChildProcess, given: Promise<Value[]>) =>
  new Promise<Value>((resolve, reject) => {
    const fail = () => reject(new Error("The process ended without an answer."));
    child.once("exit", fail);
    given.then(([value]) => resolve(value as Value), reject).finally(() => child.off("exit", fail));
  });

async function library({ dir, env, engine, pack = "" }: Place): Promise<Connection> {
  const script = join(import.meta.dirname, "library.mjs");
  const child = fork(script, [dir, engine, pack], { env, execPath: NODE, execArgv: [] });
  const ended = once(child, "exit");
  const answer = () => from<Answer>(child, once(child, "message"));
  const ask = (asked: Call | string) => {
    child.send(asked);
    return answer();
  };
  await answer();
  return {
    call: ask,
    turn: ask,
    close() {
      child.kill();
      return ended;
    },
  };
}

async function cli(place: Place): Promise<Connection> {
  const run = async (command: string, inputs: string[], given = "") => {
    const child = spawn(NODE, [...commandOf(command, place), "--json", ...inputs], {
      env: place.env,
      stdio: ["pipe", "pipe", "ignore"],
    });
    child.stdin.end(given);
    const [answer] = await Promise.all([json(child.stdout), once(child, "exit")]);
    return answer as Answer;
  };
  return {
    call: ({ name, input }) => run("call", [name, "-"], JSON.stringify(input)),
    turn: (message) => run("ask", [message]),
    async close() {},
  };
}

async function mcp(place: Place): Promise<Connection> {
  const client = new Client({ name: "bench", version: "1" });
  const args = commandOf("mcp", place);
  await client.connect(new StdioClientTransport({ command: NODE, args, env: place.env }));
  return {
    async call({ name, input }) {
      const { structuredContent, content } = await client.callTool(
        { name, arguments: { ...input } },
        { timeout: 600_000 },
      );
      const attachments = content.filter(({ type }) => type !== "text");
      return { ...(structuredContent as Answer), attachments };
    },
    close: () => client.close(),
  };
}

async function http(place: Place): Promise<Connection> {
  const server = spawn(NODE, commandOf("serve", place), {
    env: place.env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const ended = once(server, "exit");
  const line = await from<string>(server, once(createInterface(server.stdout), "line"));
  const client = createClient(JSON.parse(line));
  return {
    call: ({ name, input }) => client.call("POST /api/ai/actions/invoke", { toolId: name, input }),
    async turn(message) {
      for await (const event of client.chat({ message }))
        if (event.type === "done" || event.type === "error") return event;
      return {};
    },
    close() {
      server.kill();
      return ended;
    },
  };
}

/** What opens each interface. */
export const interfaces = { library, cli, mcp, http };

export type InterfaceName = keyof typeof interfaces;
