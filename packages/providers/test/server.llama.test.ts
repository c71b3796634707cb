import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Message } from "@datumkit/core";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { createCatalogue, createModel, testConnection } from "../src/index.js";
import { box, image, pdf, step } from "./conversation.js";
import { hello, outcomeOf } from "./harness.js";

const apiKey = "key-of-this-test";
const folder = mkdtempSync(join(tmpdir(), "datumkit-llama-"));
let server: ChildProcess | undefined;
let baseUrl = "";

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

beforeAll(async () => {
  const maker = new URL("../../../../shared/data/toy-model/make-gguf.mjs", import.meta.url);
  execFileSync(process.execPath, [fileURLToPath(maker)], { cwd: folder });
  const port = await freePort();
  const flags = `-m toy.gguf --host 127.0.0.1 --port ${port} --api-key ${apiKey} --offline --jinja -c 4096 -np 1 -t 1 --no-webui`;
  server = spawn("llama-server", flags.split(" "), { cwd: folder, stdio: "ignore" });
  baseUrl = `http://127.0.0.1:${port}/v1`;
  await vi.waitUntil(
    () =>
      fetch(`${baseUrl}/health`).then(
        ({ ok }) => ok,
        () => false,
      ),
    60_000,
  );
});

afterAll(() => {
  server?.kill("SIGKILL");
  rmSync(folder, { recursive: true });
});

describe.each(["llama.cpp", "anthropic", "openai"])("llama.cpp's server, as %s", (provider) => {
  const model = (key = apiKey) =>
    createModel({ provider, model: "toy", baseUrl, apiKey: key, thinking: "on" });
  const ask = (messages: readonly Message[]) =>
    outcomeOf(model(), { system: "Be exact.", messages, tools: [box] });
  // The toy model always makes this call.
  const answered = { error: undefined, calls: [{ name: "box", input: { w: 42 } }] };

  test("makes a call, and reads its result", async () => {
    const first = await ask(hello.messages);
    expect(first).toMatchObject({ ...answered, retries: [] });
    const [call, finish] = [first.calls[0], first.finish];
    if (!call || !finish) throw first.error;
    const content = [{ type: "text" as const, text: "#".repeat(500) }];
    const result = { type: "tool-result" as const, id: call.id, name: call.name, content };
    const second = await ask([
      ...hello.messages,
      finish.message,
      { role: "tool", content: [result] },
    ]);
    expect(second).toMatchObject({ ...answered, retries: [] });
    // The toy model's tokens are bytes, so the prompt's size shows that the result reached it.
    expect(second.finish?.usage.inputTokens).toBeGreaterThan(finish.usage.inputTokens + 500);
    expect(second.finish?.usage.cacheReadTokens).toBeGreaterThan(0);
  });

  test("takes another model's history, with text, broken arguments and a lost result", async () => {
    const history: Message[] = [
      ...hello.messages,
      { role: "assistant", content: "Which size?" },
      ...step("functions.box:0", [], "{w: 1"),
      ...step("lost", []).slice(0, 2),
    ];
    expect(await ask(history)).toMatchObject({ ...answered, retries: [] });
  });

  test.each([
    ["a message", [{ role: "user", content: [image] }] satisfies Message[]],
    ["a result", step("a", [image])],
  ])("gets a note for a picture in %s, which it cannot take", async (_where, messages) => {
    const outcome = await ask(messages);
    expect(outcome).toMatchObject(answered);
    expect(outcome.retries.at(-1)?.without).toBe("pictures");
  });

  test("gets a note for a PDF", async () => {
    const sizeWith = async (content: (typeof pdf)[]) =>
      (await ask(step("a", content))).finish?.usage.inputTokens ?? 0;
    expect(await sizeWith([pdf])).toBeGreaterThan((await sizeWith([])) + 80);
  });

  test("reports an overflow and a wrong key, without retrying", async () => {
    const overflow = await ask([{ role: "user", content: "#".repeat(5000) }]);
    expect(overflow).toMatchObject({ error: { code: "context-overflow" }, retries: [] });
    expect(await testConnection(model("wrong"))).toMatchObject({ ok: false, code: "auth" });
    expect(await testConnection(model())).toMatchObject({ ok: true });
  });

  test("stops at the token limit with no half call", async () => {
    const outcome = await outcomeOf(model(), {
      ...hello,
      tools: [box],
      thinking: "off",
      maxOutputTokens: 4,
    });
    const whole = outcome.calls.filter((call) => JSON.stringify(call.input) === '{"w":42}');
    expect([outcome.error, outcome.calls]).toEqual([undefined, whole]);
  });

  test("lists its model", async () => {
    const { models } = await createCatalogue({ provider, baseUrl, apiKey }).list();
    expect(models.map((listed) => listed.id)).toEqual(["toy.gguf"]);
  });
});
