import { chmodSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { call, claim, latch, listen, served } from "../../agent/test/kit.js";
import { exited, Folder, flange, flangeVolume, serveModel } from "./harness.js";

async function piped(
  folder: Folder,
  args: string[],
  lines: string[],
  env?: Record<string, string>,
) {
  const child = folder.start(args, env);
  child.stdin.end(lines.join("\n"));
  const [stdout, stderr, status] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    exited(child),
  ]);
  return { status, stdout, stderr };
}

test("with no model, chat says how to get going and doctor names what is missing", async () => {
  const folder = new Folder();
  const { status, stderr } = await piped(folder, ["chat"], []);
  expect(status).toBe(2);
  expect(stderr).toMatch(/datumkit login anthropic.*--provider ollama.*LLM_BASE_URL/s);
  mkdirSync(folder.path(".datumkit"));
  folder.write(".datumkit/policy.json", "{");
  const { checks, ...doctor } = await folder.json(["doctor"]);
  expect(doctor).toEqual({ status: 2, ok: false });
  const statuses = Object.fromEntries(
    checks.map(({ name, status }: Record<string, string>) => [name, status]),
  );
  expect(statuses).toMatchObject({ engine: "ok", model: "missing", settings: "broken" });
});

test("ask uses .env once trusted, a stored key, AGENTS.md, a skill and attachments", async () => {
  const folder = new Folder();
  const keys: unknown[] = [];
  const { baseUrl, bodies } = await served([claim]);
  const port = await listen(async (request, response) => {
    keys.push(request.headers.authorization);
    const answer = await fetch(baseUrl, { method: "POST", body: await text(request) });
    response.writeHead(200, { "content-type": "text/event-stream" }).end(await answer.text());
  });
  folder.write(".env", `\ufeffLLM_BASE_URL=http://127.0.0.1:${port}/v1\r\nLLM_MODEL=scripted\r\n`);
  folder.write("AGENTS.md", "There are {{design_count}} designs. Use brass.");
  const files = [
    "--attach",
    folder.write("note.txt", "NOTE, sk-stored-key"),
    "--attach",
    folder.write("Vendor.STEP", "ISO"),
  ];
  expect(await folder.run(["ask", "Hello"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("datumkit trust"),
  });
  await folder.run(["trust"]);
  await piped(folder, ["login", `http://127.0.0.1:${port}/v1`], ["sk-stored-key", ""]);
  expect(await folder.json(["ask", "/gear 20 teeth", ...files])).toMatchObject({
    status: 0,
    ok: true,
  });
  expect(keys).toEqual(["Bearer sk-stored-key"]);
  expect(bodies[0]).toMatch(
    /0 designs. Use brass.*NOTE.*attachments\/\w+\/Vendor.STEP.*diametral pitch/,
  );
  const { tools } = JSON.parse(String(bodies[0]));
  expect(tools.length).toBeLessThanOrEqual(15);
  expect(Buffer.byteLength(JSON.stringify(tools))).toBeLessThanOrEqual(16_000);
  for (const kind of [".datumkit/sessions", ".datumkit/logs"]) {
    const stored = readdirSync(folder.path(kind)).map((name) =>
      readFileSync(folder.path(`${kind}/${name}`), "utf8"),
    );
    expect(stored.join("")).toContain("NOTE, [hidden]");
  }
});

test("ask, killed in a turn, resumes and answers for the design that it had made", async () => {
  const folder = new Folder();
  const asked = latch();
  const { baseUrl } = await served((_body, step) => {
    if (step === 2) asked.open();
    return step === 1
      ? call("cad_create", { design: flange })
      : step === 2
        ? new Promise(() => {})
        : claim;
  });
  const env = { LLM_BASE_URL: baseUrl };
  const child = folder.start(["ask", "A flange"], env);
  await asked.opened;
  child.kill("SIGKILL");
  await exited(child);
  const result = await folder.json(["ask", "Go on", "--resume"], env);
  expect(result).toMatchObject({
    status: 0,
    files: [folder.path("flange.step")],
    designs: [{ revision: 1 }],
  });
  expect(result.designs[0].measurements.volume).toBeCloseTo(flangeVolume(), 2);
  expect(await folder.json(["sessions", "--remove", result.session])).toMatchObject({
    status: 0,
    sessions: [],
  });
});

test("chat obeys its commands, and a queued message answers no prompt", async () => {
  const folder = new Folder();
  const habit = call("remember_habit", { text: "x" });
  const { env, requests } = await serveModel("chat", [
    { text: "Seen\x1b[2J." },
    call("cad_create", { design: flange }),
    claim,
    habit,
    claim,
  ]);
  folder.write("a b.gif", "GIF89a");
  // It stands in for the clipboard's program, and gives a picture only if no key has reached it.
  chmodSync(
    folder.path(
      folder.write("wl-paste", '#!/bin/sh\n[ -z "$LLM_API_KEY" ] && printf "\\211PNG\\r\\n"'),
    ),
    0o755,
  );
  const lines = [
    "/paste",
    '/image "a b.gif" What is it?',
    "/model other",
    "/plan A flange",
    "/trace",
    "/act Remember",
    "yes, and more",
    "/trace",
    "/skills",
    "/prompts title",
    "/reload",
    "/compact",
    "/title Flange work",
    "/nope",
    "/help",
  ];
  const { stdout, status } = await piped(folder, ["chat"], lines, { ...env, PATH: folder.dir });
  expect(JSON.stringify(requests[0])).toMatch(
    process.platform === "linux" ? /image\/png.*image\/gif/ : /image\/gif/,
  );
  expect(requests[1]).toMatchObject({ model: "other" });
  const shown = [
    "Seen[2J.",
    "Nothing can be changed in plan mode",
    "│ step",
    "(no answer)",
    "> yes, and more",
    "/fastener-hole",
    "six words",
    "Skills: 8.",
    "Summarised",
    "Title: Flange work",
    "no command or skill /nope",
    "/undo [design]",
  ];
  for (const text of shown) expect(stdout).toContain(text);
  expect(stdout.split("\n").filter(({ length }) => length >= 80)).toEqual([]);
  expect(status).toBe(0);
});

test("chat measures what a broken-off turn left, and prints one JSON value", async () => {
  const oneHole = { ...flange, features: flange.features.slice(0, 3) };
  const { baseUrl } = await served([
    call("cad_create", { design: oneHole }),
    { error: { status: 400, message: "No." } },
  ]);
  const { status, stdout, stderr } = await piped(
    new Folder(),
    ["chat", "--json"],
    ["A flange", "/help"],
    { LLM_BASE_URL: baseUrl },
  );
  expect([status, JSON.parse(stdout)]).toMatchObject([
    1,
    { ok: false, designs: [{ name: "flange", ok: false }] },
  ]);
  expect(stderr).toContain("requirements: fail");
});
