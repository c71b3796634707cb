import { appendFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { seededRandom } from "@datumkit/core/testing";
import { expect, it, onTestFinished } from "vitest";
import { openJournal } from "./journal.js";

function scratch(): string {
  const dir = mkdtempSync(join(tmpdir(), "datumkit-journal-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  return join(dir, "events.jsonl");
}

it("gives the lines after any count, through reopenings and torn ends", async () => {
  const [path, random] = [scratch(), seededRandom(3)];
  const all: string[] = [];
  for (let round = 0; round < 12; round++) {
    const journal = await openJournal(path);
    for (let batch = 0; batch < 10; batch++) {
      const lines = Array.from(
        { length: random.pick([1, 2, 30]) },
        (_line, index) =>
          `${all.length + index}${"é𝄞".repeat(random.pick([0, 5, 5, 200, 200, 15_000]))}`,
      );
      await journal.append(lines, false);
      all.push(...lines);
      const skipped = random.pick([...all.keys()]);
      const page = await journal.read(skipped);
      expect(page.length).toBeGreaterThan(0);
      expect(page.join().length).toBeLessThan(2 ** 17);
      expect(page).toEqual(all.slice(skipped, skipped + page.length));
      expect(await journal.read(all.length)).toEqual([]);
    }
    await journal.close();
    appendFileSync(path, '{"id":"torn');
  }
});

it("refuses a file of a later format", async () => {
  const path = scratch();
  writeFileSync(path, '{"format":2,"type":"events"}\n');
  await expect(openJournal(path)).rejects.toThrow(/newer datumkit/);
});
