import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

const here = (name: string) => join(import.meta.dirname, name);

test("the manual's example mills the manual's plate", () => {
  const cwd = mkdtempSync(join(tmpdir(), "datumkit-test-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  copyFileSync(here("clamp-plate.yaml"), join(cwd, "clamp-plate.yaml"));
  expect(execFileSync(process.execPath, [here("mill.ts")], { cwd, encoding: "utf8" })).toBe(
    "true true []\n",
  );
  expect(readFileSync(join(cwd, "clamp-plate.ngc"), "utf8")).toContain("STOCK 130 X 90 X 12");
  const manual = readFileSync(here("../../docs/cam.md"), "utf8");
  for (const name of ["mill.ts", "clamp-plate.yaml"])
    expect(manual).toContain(readFileSync(here(name), "utf8"));
});
