import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { repairConversation } from "@datumkit/core";
import type { WireFormatName } from "@datumkit/providers";
import { expect, test } from "vitest";
import { createAgent } from "../src/index.js";
import { folderSessions } from "../src/node/index.js";
import { call, claim, FORMATS, folder, ledger, served, together, tool, turn } from "./kit.js";

const VICTIM = fileURLToPath(new URL("victim.mjs", import.meta.url));
const add = (item: string) => call("add", { item });

interface Piece {
  role?: string;
  type?: string;
  id?: string;
  call_id?: string;
  tool_use_id?: string;
  tool_call_id?: string;
  tool_name?: string;
  function?: { name: string };
  functionCall?: { name: string };
  functionResponse?: { name: string };
  tool_calls?: Piece[];
  content?: Piece[] | string;
  parts?: Piece[];
}
type Mark = ["call" | "result" | "other", unknown?];

// Each format's history as a row of calls, results and other things, read as its vendor documents it.
const marksOf: Record<WireFormatName, (body: Record<string, Piece[]>) => Mark[]> = {
  chat: ({ messages = [] }) =>
    messages.flatMap(
      (one): Mark[] =>
        one.tool_calls?.map(({ id }) => ["call", id]) ?? [
          [one.role === "tool" ? "result" : "other", one.tool_call_id],
        ],
    ),
  ollama: ({ messages = [] }) =>
    messages.flatMap(
      (one): Mark[] =>
        one.tool_calls?.map((made) => ["call", made.function?.name]) ?? [
          [one.role === "tool" ? "result" : "other", one.tool_name],
        ],
    ),
  anthropic: ({ messages = [] }) =>
    messages
      .flatMap(({ content = [] }): Piece[] => (typeof content === "string" ? [{}] : content))
      .map(({ id, tool_use_id }) =>
        id ? ["call", id] : [tool_use_id ? "result" : "other", tool_use_id],
      ),
  responses: ({ input = [] }) =>
    input.map(({ type, call_id }) => [
      call_id ? (type === "function_call" ? "call" : "result") : "other",
      call_id,
    ]),
  gemini: ({ contents = [] }) =>
    contents
      .flatMap(({ parts = [] }) => parts)
      .map(({ functionCall, functionResponse }) =>
        functionCall
          ? ["call", functionCall.name]
          : [functionResponse ? "result" : "other", functionResponse?.name],
      ),
};

/** Every vendor wants each call answered, in order, before anything else follows. */
function expectAccepted(format: WireFormatName, body: string): void {
  const open: unknown[] = [];
  const marks = marksOf[format](JSON.parse(body));
  for (const [kind, id] of marks) {
    if (kind === "call") open.push(id);
    else if (kind === "result") expect([id]).toEqual(open.splice(0, 1));
    else expect(open).toEqual([]);
  }
  expect([marks[0]?.[0], open]).toEqual(["other", []]);
}

/** Resumes with a model that blindly sends every write that it has no success for. */
async function resume(dir: string, format: WireFormatName, made: string) {
  const copy = folder();
  cpSync(dir, copy.dir, { recursive: true });
  const session = await folderSessions(copy.path("sessions")).open();
  const history = JSON.stringify(session.messages.filter(({ role }) => role === "tool"));
  const missing = ["a", "b", "c"].filter((item) => !history.includes(`\\"item\\":\\"${item}`));
  const { model, bodies } = await served(
    [{ text: "Going on.", ...together(...missing.map(add)) }, claim],
    { format },
  );
  const { tools, items } = ledger();
  tools.push(tool("propose_plan", []));
  const { results } = await turn(createAgent({ model, tools, session }), "Go on");
  await session.close();
  for (const body of bodies) expectAccepted(format, body);
  expect(session.messages).toEqual(repairConversation(session.messages));
  const all = [...made, ...items];
  const doubts = results.filter(({ outcome }) => outcome === "uncertain").length;
  expect(all).toEqual([...new Set(all)]);
  expect(doubts).toBeLessThanOrEqual(1);
  expect(all.length).toBeGreaterThanOrEqual(3 - doubts);
  return doubts;
}

const steps = ["a", "b", "c"].map((item) => ({ id: item, does: "", tool: "add", input: { item } }));

test.each([
  [
    "loop",
    [],
    [{ text: "First.", ...together(call("look"), add("a"), add("b")) }, add("c"), claim],
  ],
  ["workflow", ["workflow"], [call("propose_plan", { summary: "", steps }), claim]],
])(
  "killed at every point of a turn, the %s resumes in each format and writes nothing twice",
  async (name, preset, script) => {
    let doubts = 0;
    let kills = 0;
    for (; ; kills++) {
      const { dir, path } = folder({ items: "" });
      const { baseUrl } = await served(script);
      const child = spawn(process.execPath, [VICTIM, dir, baseUrl, String(kills + 1), ...preset], {
        stdio: "inherit",
      });
      const [status, signal] = await once(child, "close");
      if (status === 0) break;
      expect(signal).toBe("SIGKILL");
      const made = readFileSync(path("items"), "utf8");
      for (const found of await Promise.all(FORMATS.map((format) => resume(dir, format, made))))
        doubts += found;
    }
    console.info(
      `The ${name} was killed at ${kills} points; ${doubts / FORMATS.length} left a write uncertain.`,
    );
    // For each of three writes: once it is next in line, just before its effect and just after.
    expect(doubts).toBe(3 * 3 * FORMATS.length);
  },
);
