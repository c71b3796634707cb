import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

test("the example in the BRL-CAD package's README writes a washer", () => {
  const cwd = mkdtempSync(join(tmpdir(), "datumkit-test-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const example = join(import.meta.dirname, "brlcad.ts");
  execFileSync(process.execPath, [example], { cwd });
  expect(readFileSync(join(cwd, "washer.asc"), "utf8")).toContain("A {4.2 0 0}");
  const readme = readFileSync(
    join(import.meta.dirname, "../../packages/cad-brlcad/README.md"),
    "utf8",
  );
  expect(readme).toContain(readFileSync(example, "utf8"));
});
