import { mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { WorkingCopy } from "./working-copy.js";

const bytes = (text: string) => new TextEncoder().encode(text);
const textOf = (copy: WorkingCopy) => new TextDecoder().decode(copy.bytes);

async function start() {
  const [dir, home] = (await Promise.all(
    [0, 1].map(() => mkdtemp(join(tmpdir(), "datumkit-test-"))),
  )) as [string, string];
  onTestFinished(() => Promise.all([dir, home].map((one) => rm(one, { recursive: true }))).then());
  const file = join(dir, "a.doc");
  await writeFile(file, "first");
  return { dir, file, open: (path = "a.doc") => WorkingCopy.open(path, { dir, home }) };
}

test("edits outlive their process, and leave the folder alone until they are saved", async () => {
  const { dir, file, open } = await start();
  await (await (await open()).commit(bytes("second"), "edit")).commit(bytes("third"), "edit");
  const undone = await (await open()).undo();
  expect([textOf(undone), undone.standing, await readFile(file, "utf8")]).toEqual([
    "second",
    { revision: 4, saved: false },
    "first",
  ]);
  const { copy, backup = "" } = await undone.save();
  expect([
    await readdir(dir),
    await readFile(file, "utf8"),
    await readFile(backup, "utf8"),
  ]).toEqual([["a.doc"], "second", "first"]);
  expect(textOf(await copy.restore((await copy.backups())[0] ?? ""))).toBe("first");
});

test("of two writers one wins, and a file that changed outside is kept", async () => {
  const { file, open } = await start();
  const [one, other] = [await open(), await open()];
  await one.commit(bytes("mine"), "edit");
  await expect(other.commit(bytes("yours"), "edit")).rejects.toMatchObject({ code: "conflict" });
  await writeFile(file, "outside");
  const stale = await open();
  await expect(stale.save()).rejects.toMatchObject({ code: "conflict" });
  expect([stale.standing.changedOutside, await readFile(file, "utf8")]).toEqual([true, "outside"]);
  expect(textOf(await (await stale.reload()).undo())).toBe("mine");
});

test("a file with no edits is followed, and one outside the folder is refused", async () => {
  const { file, open } = await start();
  await (await (await open()).commit(bytes("second"), "edit")).save();
  await writeFile(file, "outside");
  expect(textOf(await open())).toBe("outside");
  await expect(open("../a.doc")).rejects.toThrow();
});
