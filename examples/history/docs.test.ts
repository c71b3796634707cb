import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

const here = (name: string) => join(import.meta.dirname, name);

test("the manual's example merges both changes, and passes the manual's workflow", () => {
  const cwd = mkdtempSync(join(tmpdir(), "datumkit-test-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  cpSync(here("printable.yaml"), join(cwd, "parts/.datumkit/workflows/printable.yaml"));
  const printed = execFileSync(process.execPath, [here("review.ts")], { cwd, encoding: "utf8" });
  expect(printed).toBe(`${60 * 30 * 8}\n`);
  const manual = readFileSync(here("../../docs/history.md"), "utf8");
  for (const name of ["review.ts", "printable.yaml"])
    expect(manual).toContain(readFileSync(here(name), "utf8"));
});
