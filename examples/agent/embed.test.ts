import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { exited, Folder, flange, NODE, serveModel } from "../../packages/cli/test/harness.ts";

const source = readFileSync(new URL("embed.ts", import.meta.url), "utf8");
const oneHole = { ...flange, features: flange.features.slice(0, 3) };

test.each([
  [flange, 0, "cad_create: succeeded\nFinished."],
  [oneHole, 1, "cad_create: partial\nFinished."],
])("the example's exit status follows the measured part (%#)", async (design, status, shown) => {
  const create = { calls: [{ name: "cad_create", input: { design } }] };
  const { env } = await serveModel("anthropic", [create, { text: "Finished." }]);
  // It is plain JavaScript too. Read from here it finds the packages, and then works elsewhere.
  const program = `process.chdir(${JSON.stringify(new Folder().dir)});\n${source}`;
  const child = spawn(NODE, ["--input-type=module", "--eval", program], {
    cwd: import.meta.dirname,
    env,
  });
  expect(await Promise.all([text(child.stdout), exited(child)])).toEqual([
    expect.stringContaining(shown),
    status,
  ]);
});

test("it has at most 20 lines, and the manual shows it as it is", () => {
  expect(source.trimEnd().split("\n").length).toBeLessThanOrEqual(20);
  expect(readFileSync(new URL("../../docs/agent.md", import.meta.url), "utf8")).toContain(source);
});
