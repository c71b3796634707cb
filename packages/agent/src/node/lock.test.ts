import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sleep } from "@datumkit/core";
import { expect, it, onTestFinished } from "vitest";
import { lock } from "./lock.js";

it("an abandoned lock goes to exactly one of those who find it", async () => {
  const dir = mkdtempSync(join(tmpdir(), "datumkit-lock-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  const path = join(dir, "file");
  for (let round = 0; round < 20; round++) {
    // This process's id with another start time is that of a dead one.
    writeFileSync(`${path}.lock`, `${process.pid} 0`);
    const tries = Array.from({ length: 8 }, (_, index) => sleep(index % 3).then(() => lock(path)));
    const held = (await Promise.all(tries)).filter((release) => release !== undefined);
    expect(held).toHaveLength(1);
    await held[0]?.();
    expect(readdirSync(dir)).toEqual([]);
  }
});
