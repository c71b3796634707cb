import { readFileSync } from "node:fs";
import { DatumkitError, type Model, sleep, textOf, toBase64 } from "@datumkit/core";
import { scriptedModel } from "@datumkit/core/testing";
import { describe, expect, it } from "vitest";
import { calling, collect, flange, flangeVolume, only, serve } from "./harness.js";

const sessionId = "one";
const message = "Go on";

describe("a turn", () => {
  it("makes the flange, and its state holds what was streamed", async () => {
    const { client, call } = await serve({
      model: [
        { text: "Making it. ", ...calling("cad_create", { design: flange }) },
        { text: "It holds." },
      ],
    });
    const events = await collect(client.chat({ sessionId, message: "A flange" }));
    expect(events.map(({ id }) => id)).toEqual(events.map((_event, index) => index + 1));
    const [made] = only(events, "tool_result");
    expect(made).toMatchObject({
      ok: true,
      mutationApplied: true,
      callId: only(events, "tool_call")[0]?.callId,
    });
    expect(made?.result.measurements).toMatchObject({ volume: expect.closeTo(flangeVolume(), 3) });
    expect(events.at(-1)).toMatchObject({ type: "done", ok: true, text: "It holds.", waiting: 0 });
    expect(await call("POST /api/ai/sessions/state", { sessionId })).toMatchObject({
      busy: false,
      title: "A flange",
      projectId: "default",
      text: "Making it. It holds.",
      events,
    });
    expect((await call("GET /api/ai/sessions")).sessions).toMatchObject([
      { sessionId, busy: false },
    ]);
    expect((await call("GET /api/ai/sessions", { projectId: "other" })).sessions).toEqual([]);
  });

  it("is no success while a requirement fails, whatever the model says", async () => {
    const design = { ...flange, parameters: { ...flange.parameters, bolts: 5 } };
    const { client } = await serve({
      model: [calling("cad_create", { design }), ...Array(4).fill({ text: "Done!" })],
    });
    const events = await collect(client.chat({ message }));
    expect(only(events, "tool_diagnostic")[0]).toMatchObject({
      severity: "error",
      mutationApplied: true,
    });
    expect(events.at(-1)).toMatchObject({ type: "done", ok: false, reason: "checks-failed" });
  });

  it.each([
    ["config", undefined],
    ["provider", []],
  ])("ends in an error of the kind %s", async (kind, model) => {
    const { client } = await serve({ model });
    expect((await collect(client.chat({ message }))).at(-1)).toMatchObject({
      type: "error",
      kind,
      wasSent: kind === "provider",
    });
  });

  it("forgets in its state what a broken answer had streamed", async () => {
    let calls = 0;
    const whole = scriptedModel([{ text: "Whole" }]);
    const model: Model = {
      ...whole,
      async *stream(request) {
        if (calls++ > 0) return yield* whole.stream(request);
        yield { type: "text-delta", text: "Hal" };
        throw new DatumkitError("provider", "It broke off.", { interrupted: true });
      },
    };
    const { client, call } = await serve({ model });
    await collect(client.chat({ sessionId, message }));
    expect((await call("POST /api/ai/sessions/state", { sessionId })).text).toBe("Whole");
  });

  it("sends the project's context only if asked, and the caller's always", async () => {
    const { client, invoke, requests, write } = await serve({
      model: [{ text: "a" }, { text: "b" }],
    });
    write("default/AGENTS.md", "Always use aluminium.");
    await invoke("cad_create", { design: flange });
    for (const includeContext of [false, true])
      await collect(
        client.chat({ message, includeContext, mode: "gcode", context: "Line 7 is selected." }),
      );
    const [bare, full] = requests.map(({ messages }) => JSON.stringify(messages));
    expect(bare).toMatch(/G-code.*Line 7/);
    expect(bare).not.toMatch(/aluminium|flange/);
    expect(full).toMatch(/aluminium/);
    expect(full).toMatch(/flange.*Line 7/);
    expect(requests[0]?.system).toBe(requests[1]?.system);
  });

  it("has no tools in a server with several projects and no default, until it names one", async () => {
    const { root } = await serve();
    const projects = { first: `${root}/default`, second: `${root}/other` };
    const { client, call, requests } = await serve({
      root,
      host: { projects },
      model: [{ text: "Hello" }],
    });
    await collect(client.chat({ message }));
    expect(requests[0]?.tools?.map(({ name }) => name)).toEqual(["ask_user"]);
    await expect(call("GET /api/ai/actions")).rejects.toMatchObject({ status: 400 });
  });

  it("keeps keys out of its events and files", async () => {
    const key = "sk-a-very-secret-key";
    const server = await serve({
      host: { env: { OPENAI_API_KEY: key } },
      model: [calling("echo", { key }), { text: key }],
    });
    const events = await collect(server.client.chat({ message: `My key is ${key}` }));
    expect(JSON.stringify(events)).toContain("My key is [hidden]");
    expect(JSON.stringify(events)).not.toContain(key);
    for (const name of Object.keys(server.files()))
      expect(readFileSync(server.path(name), "utf8")).not.toContain(key);
  });
});

describe("a client that reconnects", () => {
  const script = [
    { text: "One", ...calling("tally") },
    { text: "Two", ...calling("wait", { ms: 50 }) },
    { text: "Three" },
  ];

  it("gets exactly what came after any event, and no tool runs again", async () => {
    const { client, url, token, ran } = await serve({ model: script });
    const events = await collect(client.chat({ sessionId, message }));
    for (let after = 0; after <= events.length; after++) {
      expect(await collect(client.events({ sessionId, after }))).toEqual(events.slice(after));
      const again = await fetch(`${url}/api/ai/chat/stream`, {
        method: "POST",
        headers: { authorization: `Bearer ${token}`, "last-event-id": String(after) },
        body: JSON.stringify({ sessionId, message }),
      });
      const data = [...(await again.text()).matchAll(/^data: (.*)$/gm)].map(([, json = ""]) =>
        JSON.parse(json),
      );
      expect(data).toEqual(events.slice(after));
    }
    expect(ran()).toEqual(["tally"]);
    await expect(collect(client.events({ sessionId, after: 1000 }))).rejects.toMatchObject({
      status: 409,
    });
  });

  it.each(["fails", "ends"])(
    "sees each event once when its connection %s in the middle of one",
    async (how) => {
      const { client, clientOf, ran } = await serve({ model: script });
      let connections = 0;
      const flaky = clientOf({
        async fetch(request) {
          const response = await fetch(request);
          let left = connections++ === 0 ? 20 : 900;
          const cut = new TransformStream<Uint8Array, Uint8Array>({
            async transform(bytes, stream) {
              stream.enqueue(bytes.subarray(0, left));
              left -= bytes.length;
              if (left > 0) return;
              await sleep(10);
              if (how === "ends") stream.terminate();
              else stream.error(new TypeError("terminated"));
            },
          });
          return new Response(response.body?.pipeThrough(cut), response);
        },
      });
      const events = await collect(flaky.chat({ sessionId, message }));
      expect(events).toEqual(await collect(client.events({ sessionId })));
      expect(connections).toBeGreaterThan(3);
      expect(ran()).toEqual(["tally"]);
    },
  );

  it("finds that the turn went on without it, with heartbeats in the silence", async () => {
    const { client, url, token } = await serve({
      model: [calling("wait", { ms: 400 }), { text: "After" }],
      limits: { heartbeatMs: 20 },
    });
    for await (const event of client.chat({ sessionId, message }))
      if (event.type === "tool_call") break;
    const response = await fetch(`${url}/api/ai/sessions/events?sessionId=one`, {
      headers: { authorization: `Bearer ${token}` },
    });
    expect(await response.text()).toMatch(/\n\nevent: heartbeat\n.*"type":"done".*"ok":true/s);
  });
});

describe("follow-ups", () => {
  it("run in order on the same stream, up to a limit", async () => {
    const { client, call } = await serve({
      model: [
        calling("ask_user", { question: "Ready?" }),
        { text: "1" },
        { text: "2" },
        { text: "3" },
      ],
      limits: { maxQueued: 2 },
    });
    const queue = (message: string) => call("POST /api/ai/chat/queue", { sessionId, message });
    const events = await collect(client.chat({ sessionId, message: "first" }), async (event) => {
      if (event.type !== "question_request") return;
      expect([(await queue("second")).ahead, (await queue("third")).ahead]).toEqual([1, 2]);
      await expect(queue("fourth")).rejects.toMatchObject({ status: 429 });
      await expect(collect(client.chat({ sessionId, message }))).rejects.toMatchObject({
        status: 409,
      });
      const { queued } = await call("POST /api/ai/sessions/control", {
        sessionId,
        action: "status",
      });
      expect(queued.map(({ message }) => message)).toEqual(["second", "third"]);
      await call("POST /api/ai/sessions/control", {
        sessionId,
        action: "reject",
        requestId: event.requestId,
      });
    });
    expect(only(events, "turn_start").map(({ message }) => message)).toEqual([
      "first",
      "second",
      "third",
    ]);
    expect(only(events, "done").map(({ text, waiting }) => [text, waiting])).toEqual([
      ["1", 2],
      ["2", 1],
      ["3", 0],
    ]);
    await expect(
      call("POST /api/ai/chat/queue", { sessionId: "typo", message }),
    ).rejects.toMatchObject({ status: 404 });
  });

  it("are dropped by an abort, after which the session goes on", async () => {
    const { client, call } = await serve({
      model: [calling("wait", { ms: 1e6 }), { text: "Again" }],
    });
    const events = await collect(client.chat({ sessionId, message }), async ({ type }) => {
      if (type !== "progress") return;
      await call("POST /api/ai/chat/queue", { sessionId, message });
      expect(await call("POST /api/ai/chat/abort", { sessionId })).toEqual({ aborted: true });
      expect((await call("POST /api/ai/sessions/state", { sessionId })).busy).toBe(false);
    });
    expect(only(events, "error").map(({ kind, waiting }) => [kind, waiting])).toEqual([
      ["aborted", 1],
      ["aborted", 0],
    ]);
    expect(await call("POST /api/ai/chat/abort", { sessionId })).toEqual({ aborted: false });
    expect((await collect(client.chat({ sessionId, message }))).at(-1)).toMatchObject({
      text: "Again",
    });
  });

  it("and chores keep the design, mode and model of the turn before them", async () => {
    const chosen: unknown[] = [];
    const edits = [{ action: "set", parameter: "bolts", value: 6 }];
    const end = { text: "End" };
    const model = scriptedModel([
      end,
      calling("cad_edit", { name: "spare", edits }),
      calling("cad_edit", { name: "flange", edits }),
      end,
      calling("tally"),
      end,
    ]);
    const { client, call, invoke, ran } = await serve({
      models: {
        get: async (choice) => {
          chosen.push(choice);
          return model;
        },
      },
    });
    for (const name of ["flange", "spare"])
      await invoke("cad_create", { design: { ...flange, name } });
    await collect(
      client.chat({
        sessionId,
        message,
        drawingId: "flange",
        permissionMode: "approve",
        model: "local",
      }),
    );
    const { after } = await call("POST /api/ai/chat/queue", { sessionId, message });
    const events = await collect(client.events({ sessionId, after }), async (event) => {
      if (event.type !== "permission_request") return;
      await call("POST /api/ai/sessions/control", { sessionId, action: "consolidate" });
      await call("POST /api/ai/permission/reply", {
        sessionId,
        requestId: event.requestId,
        reply: "reject",
      });
    });
    expect(only(events, "tool_result").map(({ result }) => result.code)).toEqual([
      "blocked",
      "denied",
      "blocked",
    ]);
    expect([chosen, ran()]).toEqual([Array(3).fill({ model: "local" }), []]);
  });

  it("start one turn when two arrive at once for a new session", async () => {
    const { client } = await serve({ model: [calling("wait", { ms: 300 }), { text: "Only" }] });
    const results = await Promise.allSettled(
      [1, 2].map(() => collect(client.chat({ sessionId, message }))),
    );
    expect(results.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  });
});

describe("a turn that is bound", () => {
  it("to a design acts on no other, by any tool", async () => {
    const spare = { ...flange, name: "spare" };
    const edits = [{ action: "set", parameter: "thickness", value: 10 }];
    const calls = [
      { name: "cad_create", input: { design: { ...flange, name: "third" } } },
      { name: "cad_edit", input: { name: "spare", edits } },
      { name: "call_tool", input: { name: "cad_inspect", input: { name: "spare" } } },
      { name: "cad_script", input: { script: 'createDesign("spare").box({ size: [1, 1, 1] });' } },
      { name: "call_tool", input: { name: "tally", input: {} } },
      { name: "cad_edit", input: { name: "flange", edits } },
    ];
    const { client, invoke, ran } = await serve({
      model: [{ calls }, ...Array(4).fill({ text: "No" })],
    });
    for (const design of [flange, spare]) await invoke("cad_create", { design });
    const results = only(
      await collect(client.chat({ message, drawingId: "flange" })),
      "tool_result",
    );
    expect(results.map(({ ok }) => ok)).toEqual([false, false, false, false, false, true]);
    expect(results[3]?.result.message).toContain('only "flange" may be changed');
    expect([(await invoke("cad_inspect", { name: "spare" })).revision, ran()]).toEqual([1, []]);
    for (const [place, status] of [
      [{ drawingId: "none" }, 404],
      [{ drawingId: "flange", projectId: "other" }, 404],
      [{ drawingId: "../x" }, 400],
    ] as const)
      await expect(collect(client.chat({ message, ...place }))).rejects.toMatchObject({ status });
  });

  it("to a specialist changes only what that may", async () => {
    const { client, ran, requests } = await serve({
      model: [calling("tally"), { text: "I cannot." }],
    });
    const [result] = only(
      await collect(client.chat({ message, agent: "reviewer" })),
      "tool_result",
    );
    expect([result?.result.code, result?.mutationApplied, ran()]).toEqual(["blocked", false, []]);
    expect(JSON.stringify(requests[0]?.messages)).toContain("You are the reviewer");
  });
});

describe("attachments", () => {
  const png = toBase64(Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10));

  it("reach the model, or the project if they are CAD files", async () => {
    const { client, requests, files } = await serve({ model: [{ text: "Seen" }] });
    const attachments = [
      { name: "view.PNG", data: png },
      { name: "pasted", data: `data:image/png;base64,${png}` },
      { name: "notes.txt", data: "\ufeffWall: 2 mm" },
      { name: "../../out.STEP", data: "ISO-10303-21;" },
    ];
    await collect(client.chat({ message, attachments, includeContext: false }));
    const [sent] = requests[0]?.messages ?? [];
    expect(JSON.stringify(sent).match(/image\/png/g)).toHaveLength(2);
    expect(sent && sent.role === "user" && textOf(sent)).toContain("\nWall: 2 mm");
    expect(Object.keys(files()).filter((name) => /(?<!written.*)STEP$/.test(name))).toEqual([
      expect.stringMatching(/^default\/attachments\/\w{8}\/out\.STEP$/),
    ]);
  });

  it("are decoded when they are base64 without saying so, and G-code reaches the tools", async () => {
    const { client, files, path } = await serve({ model: [{ text: "Seen" }] });
    const contents = {
      "a.stl": "solid a\nendsolid a\n",
      "b.svg": "<svg />",
      "c.nc": "G21\nG90\nG0X10Y10Z10\nM2\n",
    };
    const attachments = [
      { name: "a.stl", data: btoa(contents["a.stl"]) },
      { name: "b.svg", data: `data:image/svg+xml,${encodeURIComponent(contents["b.svg"])}` },
      { name: "c.nc", data: contents["c.nc"] },
    ];
    await collect(client.chat({ message, attachments }));
    const kept = Object.keys(files()).filter((name) => /attachments\/\w+\/[^/]+$/.test(name));
    expect(
      Object.fromEntries(
        kept.map((name) => [name.split("/").at(-1), readFileSync(path(name), "utf8")]),
      ),
    ).toEqual(contents);
  });

  it.each([
    [/not base64/, [{ name: "a.png", data: "%%%", encoding: "base64" as const }]],
    [
      /not UTF-8/,
      [
        {
          name: "a.zip",
          data: toBase64(Uint8Array.of(0x50, 0x4b, 0, 0)),
          encoding: "base64" as const,
        },
      ],
    ],
    [/5 MiB/, [{ name: "a.png", data: png.slice(0, 8) + "A".repeat(8e6) }]],
    [/attachments/, Array(6).fill({ name: "a.txt", data: "a" })],
  ])("are refused with the reason %s, and no session starts", async (reason, attachments) => {
    const { client, call } = await serve({ model: [] });
    await expect(collect(client.chat({ message, attachments }))).rejects.toThrow(reason);
    expect((await call("GET /api/ai/sessions")).total).toBe(0);
  });
});
