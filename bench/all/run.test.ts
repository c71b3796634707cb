import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { mismatchOf } from "./job.ts";

const run = (...choices: string[]) =>
  promisify(execFile)(process.execPath, [join(import.meta.dirname, "run.ts"), ...choices]);

test("a call and a turn are measured through each interface that has them", async () => {
  const { stdout } = await run("edit", "agent", "--usual");
  const rows = stdout.split("\n").map((line) => line.split("|").map((cell) => cell.trim()));
  const measured = rows.filter((cells) => Number(cells[3]) > 0 && Number(cells[5]) > 50);
  expect(measured.map((cells) => cells[2]).join(" ")).toBe("library cli mcp http library cli http");
});

test("a wrong or missing figure is a mismatch", () => {
  const expected = { measurements: { volume: 100 } };
  expect(mismatchOf({ measurements: { volume: 100.0001, area: 1 } }, expected)).toBeUndefined();
  expect(mismatchOf({ measurements: { volume: 101 } }, expected)).toBe(
    ".measurements.volume is 101, not 100",
  );
  expect(mismatchOf({}, expected)).toBe(".measurements.volume is undefined, not 100");
});
