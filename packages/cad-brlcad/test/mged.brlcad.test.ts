import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createExecutor } from "@datumkit/core";
import { describe, expect, it, onTestFinished } from "vitest";
import { CATEGORIES } from "../src/commands/catalogue.js";
import { documentOf } from "../src/database/binary.js";
import { changesBetween, namesIn } from "../src/database/changes.js";
import { wordsOf } from "../src/database/tcl.js";
import { openMged } from "../src/index.js";
import { frameOf } from "../src/transport/frames.js";
import { Mged } from "../src/transport/mged.js";
import { desk, putBox, putRegion, scratch, workshop } from "./kit.js";
import { listening } from "./listening.js";

async function opened(timeoutMs = 20_000) {
  const dir = scratch();
  const path = join(dir, "a.g");
  const mged = await openMged(path, { timeoutMs });
  onTestFinished(() => mged.close());
  await mged.send(wordsOf("in a.s sph 0 0 0 50"));
  return { dir, path, mged };
}

describe("stock MGED", () => {
  it("neither hangs nor runs anything", async () => {
    const { dir, mged } = await opened();
    const mark = join(dir, "mark");
    for (const text of ["in b.s sph 0 0", "mater a.s", "inside a.s", "3ptarb"])
      expect((await mged.send(wordsOf(text))).outcome).toBe("refused");
    for (const words of [
      ["title", "open {"],
      ["in", `[exec touch ${mark}]`, "sph", "0", "0", "0", "1"],
      ["search", ".", "-exec", "exec", "touch", mark, ";"],
      ["search", ".", `-name a.s -exec exec touch ${mark} ;`],
      ["nirt", "-e", `dest ${mark}`, "a.s"],
      ["nirt", "-e", `dest |touch ${mark}`, "a.s"],
    ])
      await expect(mged.send(words)).rejects.toMatchObject({
        diagnostics: [{ code: "invalid-input" }],
      });
    const title = `2 * 3 [exec touch ${mark}]; $env(HOME) "é"`;
    await mged.send(["title", title]);
    expect((await mged.send(["title"])).text).toBe(title);
    expect(readdirSync(dir).sort()).toEqual([".a.g.lock", "a.g"]);
  });

  it("has every command of the catalogue, and none waits for its arguments", async () => {
    const { mged } = await opened();
    for (const verb of [...CATEGORIES.keys()].filter((verb) => verb !== "gqa")) {
      const { outcome, code } = await mged.send([verb]);
      expect([verb, outcome === "uncertain" || code === "unknown-command"]).toEqual([verb, false]);
    }
  });

  it("is replaced after a timeout, with all that it had acknowledged", async () => {
    const { mged } = await opened(1500);
    await mged.send(wordsOf("r a.r u a.s"));
    expect(await mged.send(wordsOf("gqa -Av -g 0.01-0.01 a.r"))).toMatchObject({
      outcome: "uncertain",
      code: "timeout",
    });
    expect((await mged.send(["exists", "a.r"])).text).toBe("1");
  });

  it("keeps a second writer out until it is closed", async () => {
    const { path, mged } = await opened();
    await expect(openMged(path)).rejects.toMatchObject({ code: "conflict" });
    await mged.close();
    await (await openMged(path)).close();
  });
});

/** The real listener where it has been built, and else frames passed on to a stock MGED. */
async function serve(file: string): Promise<number> {
  const program = join(process.env.DATUMKIT_BRLCAD ?? "", "mcpcad_test_server");
  if (existsSync(program)) {
    const server = spawn(program, ["0", file], { stdio: ["ignore", "pipe", "ignore"] });
    onTestFinished(() => void server.kill("SIGKILL"));
    return Number(/:(\d+)/.exec(String(await once(server.stdout, "data")))?.[1]);
  }
  const mged = new Mged(workshop, file);
  onTestFinished(() => mged.close());
  return listening(async (request, socket) => {
    const { outcome, text } = await mged.send(wordsOf(request));
    socket.write(frameOf(`${outcome === "succeeded" ? "OK" : "ERR 1"}\n${text}`));
  });
}

it("edits a running MGED, shows the result, and restores exactly the earlier objects", async () => {
  const { from, file } = desk();
  await from(
    putBox("cube.s", [0, 0, 0], [10, 10, 10]),
    putRegion("cube.r", "l cube.s"),
    "attr set cube.r note mine",
  );
  const read = () => documentOf(readFileSync(file));
  const before = read();
  const { edit, run, call, inspect, tools } = desk({ listener: { address: await serve(file) } });
  const ball = { action: "add", name: "ball.s", feature: { op: "sphere", diameter: 4 } };
  expect(
    (await createExecutor(tools).execute({ name: "brlcad_edit", input: { edits: [ball] } })).code,
  ).toBe("denied");

  const first = await edit(
    ball,
    { action: "combine", name: "cube.r", op: "subtract", of: ["cube.r", "ball.s"] },
    { action: "copy", object: "cube.r", to: "twin.r" },
    { action: "move", object: "twin.r", by: [20, 0, 0] },
  );
  expect(first.measurements.volume).toBeCloseTo(2 * (1000 - (4 * Math.PI) / 3), 5);
  expect(await inspect("command", { commands: ["who"] })).toMatchObject({ outputs: ["twin.r"] });
  expect(await run("r x.r u cube.s - missing")).toMatchObject({
    outcome: "refused",
    code: "not-found",
  });
  expect((await run("units in", "title other", "mvall cube.s block.s")).outcome).toBe("succeeded");
  expect(read()).toMatchObject({ unit: 25.4, title: "other" });

  expect((await call("file", { action: "restore", backup: first.restorePoint })).outcome).toBe(
    "succeeded",
  );
  expect(namesIn(changesBetween(before, read()))).toEqual([]);
});
