import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

test("the example in the FreeCAD package's README thickens and drills a plate", () => {
  const cwd = mkdtempSync(join(tmpdir(), "datumkit-test-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const example = join(import.meta.dirname, "freecad.ts");
  const env = { ...process.env, DATUMKIT_HOME: join(cwd, ".home") };
  const output = execFileSync(process.execPath, [example], { cwd, env, encoding: "utf8" });
  expect(JSON.parse(output).bodies).toMatchObject([
    { volume: expect.closeTo(8 * (2400 - 25 * Math.PI), 2) },
  ]);
  const readme = join(import.meta.dirname, "../../packages/cad-freecad/README.md");
  expect(readFileSync(readme, "utf8")).toContain(readFileSync(example, "utf8"));
});
