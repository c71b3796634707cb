import { chmodSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createExecutor } from "@datumkit/core";
import { describe, expect, it } from "vitest";
import { lock } from "../src/transport/lock.js";
import { desk, putBox, putGroup, putRegion } from "./kit.js";
import { replay } from "./replay.js";

replay("commands");

const CUBE = [putBox("cube.s", [0, 0, 0], [10, 10, 10]), putRegion("cube.r", "l cube.s")];
async function withCube() {
  const made = desk();
  await made.from(...CUBE);
  return made;
}

describe("a raw command", () => {
  it("needs a person, unless it only reads", async () => {
    const { tools } = await withCube();
    const { execute } = createExecutor(tools);
    const ask = (name: string, command: string, rest = {}) =>
      execute({ name, input: { path: "model.g", commands: [command], ...rest } });
    const read = (command: string) => ask("brlcad_inspect", command, { what: "command" });
    expect((await ask("brlcad_command", "title new")).code).toBe("denied");
    expect((await read("title")).outputs).toEqual(["test"]);
    for (const command of [
      "title new",
      "bb -c box.s cube.r",
      "attr set cube.r a b",
      '"kill" cube.r',
      "db kill cube.r",
    ])
      expect((await read(command)).message).toContain("may change");
  });

  it("gets a restore point, which gives back exactly the earlier file", async () => {
    const { run, call, inspect, file, saved } = await withCube();
    const bytes = readFileSync(file);
    const { restorePoint, changes } = await run(
      "units in",
      "killtree cube.r",
      "in ball.s sph 0 0 0 1",
    );
    expect(changes).toEqual({ added: "ball.s", removed: "cube.r, cube.s", settings: true });
    expect((await saved()).objects.get("ball.s")?.values?.A).toEqual([25.4, 0, 0]);
    expect((await inspect("backups")).backups).toEqual([expect.any(String), restorePoint]);
    await call("file", { action: "restore", backup: restorePoint });
    expect((await saved()).bytes).toEqual(bytes);
  });

  it.each([
    ["in ball.s sph 0 0 0", /more arguments: Enter radius.*Usage: in/],
    ["in ball.s sph 0 0 0 1 2", /more numbers/],
    ["in ball.s sph 0 0 nan 1", /not a finite number/],
    ["in cube.s sph 0 0 0 1", /already exists/],
    ["in a/b.s sph 0 0 0 1", /cannot name an object/],
    ["in a[pwd].s sph 0 0 0 1", /Tcl is not evaluated/],
    ["put a.s ell V {0 0 0", /never closed/],
    ["r new.r u cube.s - cube.z", /no object .*cube.z.*Did you mean/],
    ["r new.r u cube.s ^ cube.s", /for a union/],
    ["kill cube*", /Wildcards/],
    ["kill cube.s", /refers to .*cube.s.*, which does not exist/],
    ["killtree cube.s", /did nothing/],
    ["in twist.s arb8 0 0 0 9 0 0 9 9 3 0 9 0 0 0 8 9 0 8 9 9 8 0 9 8", /from flat/],
    ["search . -exec kill {} ;", /-exec/],
    ['nirt -e "dest out.txt"', /rays/],
    ["in map.s ebm f other.bw 4 4 1", /reads another file/],
    ["exec ls", /not one of the MGED commands/],
  ])("is refused with its cause, and changes nothing: %s", async (command, said) => {
    const result = await (await withCube()).run(command);
    expect(result).toMatchObject({ outcome: "refused", revision: 1, saved: true });
    expect(JSON.stringify(result.diagnostics)).toMatch(said);
  });

  it("is taken back with the rest when a later one fails", async () => {
    const { run, inspect } = await withCube();
    expect((await run("cp cube.s other.s", "mv nothing else")).diagnostics).toMatchObject([
      { path: "commands[1]" },
    ]);
    expect((await inspect("tree")).total).toBe(2);
  });

  it("has the installed MGED's own help", async () => {
    const { inspect } = desk();
    expect((await inspect("help")).categories.combining).toContain("comb");
    expect((await inspect("help", { topic: "combining" })).commands.r).toContain("region");
    expect((await inspect("help", { topic: "bb" })).help).toMatch(/^Usage: bb/);
  });
});

describe("a save", () => {
  it("backs the file up, and undo and restore go back", async () => {
    const { run, call, file, saved } = await withCube();
    const bytes = readFileSync(file);
    await run("title second");
    const { backup } = await call("file", { action: "save" });
    await run("title third");
    await call("file", { action: "undo" });
    expect((await saved()).title).toBe("second");
    await call("file", { action: "restore", backup });
    expect((await saved()).bytes).toEqual(bytes);
  });

  it("yields to another writer, a change outside, a read-only file and a stale revision", async () => {
    const { run, call, file, dir, from } = await withCube();
    await run("title second");
    const save = (rest = {}) => call("file", { action: "save", ...rest });
    const release = await lock(file);
    expect((await save()).outcome).toBe("conflict");
    await release();
    expect((await save({ expectedRevision: 1 })).outcome).toBe("conflict");
    chmodSync(file, 0o444);
    expect((await save()).outcome).toBe("conflict");
    chmodSync(file, 0o644);
    await from();
    const theirs = readFileSync(file);
    expect((await save()).outcome).toBe("conflict");
    expect((await save({ to: "../out.g" })).outcome).toBe("refused");
    await save({ to: "mine.g" });
    expect([readFileSync(file), existsSync(join(dir, "mine.g"))]).toEqual([theirs, true]);
  });
});

describe("reading", () => {
  it("reports each kind of ill health, and the true depth of an overlap", async () => {
    const { from, inspect } = desk();
    await from(
      ...CUBE,
      putBox("next.s", [7, 0, 0], [17, 10, 10]),
      putBox("spare.s", [0, 0, 0], [1, 1, 1]),
      putRegion("next.r", "l next.s"),
      putRegion("void.r", "- {l cube.s} {l cube.s}"),
      putGroup("hen", "u {l egg} {l cube.r}"),
      putGroup("egg", "l hen"),
      putGroup("all", "u {u {l cube.r} {l next.r}} {l ghost}"),
    );
    const { ok, counts, diagnostics } = await inspect("health");
    expect({ ok, counts }).toEqual({
      ok: false,
      counts: { "missing-member": 1, cycle: 2, "nothing-left": 1, overlap: 1, "unused-solid": 1 },
    });
    expect(JSON.stringify(diagnostics)).toContain("300 mm³, 3 mm deep");
    expect((await inspect("health", { object: "cube.r" })).ok).toBe(true);
  });

  it("counts what three regions share once", async () => {
    const { from, inspect } = desk();
    await from(
      ...[0, 2, 4].flatMap((x) => [
        putBox(`${x}.s`, [x, 0, 0], [x + 10, 10, 10]),
        putRegion(`${x}.r`, `l ${x}.s`),
      ]),
    );
    expect((await inspect("measure")).measurements.volume).toBeCloseTo(1400, 5);
  });

  it("traces a ray from inside a part", async () => {
    const { hits } = await (await withCube()).inspect("rays", {
      rays: [
        { from: [4, 5, 5], direction: [2, 0, 0] },
        { from: [11, 5, 5], direction: [1, 0, 0] },
      ],
    });
    expect(hits).toEqual([
      [{ part: "cube.r", enters: [4, 5, 5], leaves: [10, 5, 5], length: 6 }],
      [],
    ]);
  });

  it("draws a lettered sheet", async () => {
    const { previews, attachments } = await (await withCube()).call("render", {
      size: 48,
      previews: [{ view: "top" }, { lighting: "model" }],
    });
    const png = Buffer.from(attachments[0].data, "base64");
    expect([previews, png.readUInt32BE(16)]).toEqual([["A: top studio", "B: iso model"], 96]);
  });

  it("names the cause for a file that is damaged, missing or outside", async () => {
    const { file, inspect } = await withCube();
    writeFileSync(file, readFileSync(file).subarray(0, -9));
    expect((await inspect("summary")).message).toContain("is damaged");
    expect((await inspect("summary", { path: "none.g" })).code).toBe("not-found");
    expect((await inspect("summary", { path: "../model.g" })).message).toContain("outside");
  });
});
