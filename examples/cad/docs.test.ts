import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildDesign, planDesign, readDocument } from "@datumkit/cad";
import { occt } from "@datumkit/cad-occt";
import { expect, onTestFinished, test } from "vitest";

const read = (path: string) => readFileSync(join(import.meta.dirname, path), "utf8");
const blocksOf = (path: string, language: string) =>
  [...read(path).matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"))].map(
    (match) => match[1] ?? "",
  );

test("the example in the package's README writes a washer", () => {
  const cwd = mkdtempSync(join(tmpdir(), "datumkit-test-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const output = execFileSync(
    process.execPath,
    [join(import.meta.dirname, "build-and-export.ts")],
    { cwd, encoding: "utf8" },
  );
  expect(Number.parseFloat(output)).toBeCloseTo(Math.PI * 1.6 * (8 ** 2 - 4.2 ** 2), 6);
  expect(readFileSync(join(cwd, "washer.step"), "utf8")).toContain("ISO-10303-21");
  expect(blocksOf("../../packages/cad/README.md", "ts")).toEqual([read("build-and-export.ts")]);
});

test("the manual's design meets the manual's requirements file", async () => {
  const engine = occt();
  onTestFinished(() => engine.close());
  const yaml = (path: string) =>
    readDocument(Buffer.from(blocksOf(path, "yaml")[0] ?? ""), "page.yaml");
  const design = (await yaml("../../docs/designs.md")) as object;
  expect(await buildDesign(design, { engine })).toMatchObject({ ok: true, diagnostics: [] });
  const requirements = await yaml("../../docs/verification.md");
  expect(await buildDesign({ ...design, requirements }, { engine })).toMatchObject({
    verdicts: { requirements: "pass" },
  });
});

test("the manual's sketches are valid", async () => {
  const sketches = blocksOf("../../docs/sketches.md", "json").filter(
    (block) => !block.includes('"file"'),
  );
  expect(sketches.length).toBeGreaterThan(2);
  for (const block of sketches) {
    const features = [
      { id: "stock", op: "box", size: [1, 1, 1] },
      { id: "drawn", op: "sketch", ...JSON.parse(block) },
    ];
    expect((await planDesign({ name: "page", features })).steps).toHaveLength(1);
  }
});

test("the README embeds the agent as its tested example does", () => {
  expect(blocksOf("../../README.md", "ts")).toEqual([read("../agent/embed.ts")]);
});
