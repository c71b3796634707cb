import { once } from "node:events";
import { readFileSync } from "node:fs";
import { get, type IncomingMessage } from "node:http";
import { text } from "node:stream/consumers";
import { sleep } from "@datumkit/core";
import { seededRandom } from "@datumkit/core/testing";
import type { SessionEvent } from "@datumkit/server/client";
import { describe, expect, it } from "vitest";
import { exited, Folder, flange, flangeVolume } from "./harness.js";
import { connect } from "./mcp-client.js";
import { gather, serveAnswers, startServer } from "./server.js";

const said = (events: SessionEvent[]) =>
  events.map((event) => (event.type === "delta" ? event.text : "")).join("");

describe("datumkit serve", () => {
  it("takes a token from the environment, serves further projects, and ends cleanly", async () => {
    const token = "a-token-of-my-own-choice";
    const { child, client, ...printed } = await startServer(
      new Folder(),
      { DATUMKIT_TOKEN: token },
      ["--add", `more=${new Folder().dir}`],
    );
    expect(printed).toEqual({ url: expect.stringMatching(/^http:\/\/127\.0\.0\.1:\d+$/), token });
    expect((await client.call("GET /api/projects")).projects.map(({ id }) => id)).toEqual([
      "default",
      "more",
    ]);
    expect(await new Folder().json(["serve", "--port", new URL(printed.url).port])).toMatchObject({
      status: 2,
    });
    child.kill("SIGTERM");
    expect(await exited(child)).toBe(0);
  });

  it("loses and repeats no event in 200 sessions at once, of which half reconnect", async () => {
    const [sessions, pieces] = [200, 50];
    let open = 0;
    const env = await serveAnswers(async function* ({ content }) {
      const [name] = /session-\d+/.exec(content) ?? [];
      open++;
      yield "";
      while (open < sessions) await sleep(20);
      for (let piece = 0; piece < pieces; piece++)
        yield await sleep(1).then(() => `${name}.${piece} `);
    });
    const { client } = await startServer(new Folder(), env);
    const run = async (_unused: unknown, index: number) => {
      const sessionId = `session-${index}`;
      const events: SessionEvent[] = [];
      for await (const event of client.chat({ sessionId, message: sessionId }))
        if (events.push(event) === 5 + (index % 40) && index % 2) break;
      await gather(client.events({ sessionId, after: events.at(-1)?.id }), events);
      expect(events.map(({ id }) => id)).toEqual(events.map((_event, at) => at + 1));
      expect(said(events)).toBe(
        Array.from({ length: pieces }, (_piece, at) => `${sessionId}.${at} `).join(""),
      );
      expect(events.at(-1)).toMatchObject({ type: "done", ok: true, sessionId });
    };
    await Promise.all(Array.from({ length: sessions }, run));
  });

  it("lets 100 readers stall on 8 MB of events within a 200 MB heap, and each can still read on", async () => {
    const env = await serveAnswers(async function* () {
      for (let piece = 0; piece < 4000; piece++) yield "word ".repeat(200);
    });
    const { client, url, token } = await startServer(new Folder(), {
      ...env,
      NODE_OPTIONS: "--max-old-space-size=200",
    });
    const turn = client.chat({ sessionId: "long", message: "Talk" });
    await turn.next();
    const stall = async () => {
      const request = get(`${url}/api/ai/sessions/events?sessionId=long`, {
        headers: { authorization: `Bearer ${token}` },
      });
      return (await once(request, "response"))[0] as IncomingMessage;
    };
    const readers = await Promise.all(Array.from({ length: 100 }, stall));
    const { id } = (await gather(turn)).at(-1) as SessionEvent;
    expect((await text(readers[0] as IncomingMessage)).match(/^id: /gm)).toHaveLength(id);
    for (const reader of readers) reader.destroy();
    expect((await client.call("GET /api/ai/status")).ready).toBe(true);
  });

  it("has every acknowledged revision, session and event after kill -9, and runs nothing again", async () => {
    const [folder, random] = [new Folder(), seededRandom(5)];
    const block = {
      name: "block",
      parameters: { height: 1 },
      features: [{ id: "block", op: "box", size: [10, 10, "height"] }],
    };
    let [asked, isOver] = [0, false];
    const env = await serveAnswers(() => {
      if (isOver) return { text: "Stopped" };
      const edits = [{ action: "set", parameter: "height", value: 1 + ++asked }];
      return { text: "Next", calls: [{ name: "cad_edit", input: { name: "block", edits } }] };
    });
    await folder.call("cad_create", { design: block });
    const seen = new Map<string, SessionEvent[]>();
    for (let round = 0; round < 4; round++) {
      const { child, client } = await startServer(folder, env);
      const events: SessionEvent[] = [];
      const sessionId = `round-${round}`;
      seen.set(sessionId, events);
      const reading = gather(client.chat({ sessionId, message: "Edit" }), events).catch(() => {});
      while (!events.some(({ type }) => type === "tool_result")) await sleep(5);
      await client.call("POST /api/ai/chat/queue", { sessionId, message: "Acknowledged" });
      await sleep(random.between(0, 80));
      child.kill("SIGKILL");
      await Promise.all([exited(child), reading]);
    }
    isOver = true;

    const { client } = await startServer(folder, env);
    expect((await client.call("GET /api/ai/sessions")).total).toBe(4);
    for (const [sessionId, events] of seen) {
      const stored = await gather(client.events({ sessionId }));
      expect(stored.slice(0, events.length)).toEqual(events);
      expect(stored).toContainEqual(
        expect.objectContaining({ type: "queued", message: "Acknowledged" }),
      );
      expect(stored.slice(-2)).toMatchObject([
        { code: "interrupted", waiting: 1 },
        { code: "interrupted", waiting: 0 },
      ]);
      for (const event of events) {
        if (event.type !== "tool_result") continue;
        const record = JSON.parse(
          readFileSync(
            folder.path(
              `.datumkit/designs/block/${String(event.result.revision).padStart(6, "0")}.json`,
            ),
            "utf8",
          ),
        );
        expect(event.result.measurements).toMatchObject({
          volume: expect.closeTo(100 * record.design.parameters.height, 3),
        });
      }
    }
    const inspect = () =>
      client.call("POST /api/ai/actions/invoke", {
        toolId: "cad_inspect",
        input: { name: "block" },
      });
    const { revision } = await inspect();
    expect(
      (await gather(client.chat({ sessionId: "round-3", message: "Stop" }))).at(-1),
    ).toMatchObject({ type: "done" });
    expect((await inspect()).revision).toBe(revision);
  });
});

describe("datumkit mcp --url", () => {
  it("lets an outside agent make the flange through a bridge token, until that is revoked", async () => {
    const served = new Folder();
    const { client, url } = await startServer(served);
    const { token, id } = await client.call("POST /api/ai/bridge/tokens", { access: "write" });
    const agent = await connect(new Folder(), "legacy", { args: ["--url", url, "--token", token] });
    expect((await agent.client.listTools()).tools.map(({ name }) => name)).toEqual(
      expect.arrayContaining(["cad_create", "history_edit"]),
    );
    expect((await agent.call("cad_create", { design: flange })).measurements.volume).toBeCloseTo(
      flangeVolume(),
      3,
    );
    expect(
      (await agent.client.callTool({ name: "cad_view", arguments: { name: "flange" } })).content,
    ).toContainEqual(expect.objectContaining({ type: "image" }));
    expect((await served.call("cad_inspect", { name: "flange" })).revision).toBe(1);
    await client.call("DELETE /api/ai/bridge/tokens/:id", { id });
    expect(await agent.edit({ action: "set", parameter: "bolts", value: 4 })).toMatchObject({
      outcome: "refused",
      code: "auth",
    });
    expect(await served.run(["mcp", "--url", url], { DATUMKIT_TOKEN: token })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("revoked"),
    });
  });

  it.each([
    [["--url", "http://127.0.0.1:1"], /needs a token/],
    [["--token", "dkb_1"], /--url/],
    [["--url", "http://127.0.0.1:1", "--http"], /cannot be used with/],
  ])("refuses %j", async (args, words) => {
    expect(await new Folder().run(["mcp", ...args])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(words),
    });
  });
});
