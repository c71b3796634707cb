import { seededRandom } from "@datumkit/core/testing";
import { describe, expect, test } from "vitest";
import { resolveParameters } from "../expressions/parameters.js";
import { runScript } from "./run.js";

const START = 'const d = createDesign("part"); const { a, b } = d.parameters({ a: 3, b: 5 });\n';

async function parametersOf(script: string) {
  const { design, diagnostics } = await runScript(START + script);
  expect(diagnostics).toEqual([]);
  return design?.parameters ?? {};
}

test("random arithmetic follows the parameters as JavaScript itself computes it", async () => {
  const random = seededRandom(7);
  const term = (depth: number): string => {
    if (depth === 0) return random.pick(["a", "b", "2", "0.5", "(-3)", "Math.PI"]);
    const [x, y] = [term(depth - 1), term(random.integer(0, depth - 1))];
    return random.pick([
      ...["+", "-", "*", "/"].flatMap((sign) => [`${x} ${sign} ${y}`, `(${x})${sign}(${y})`]),
      `-(${x})`,
      `(${x}) ** 2`,
      `(${x}) % 7`,
      `Math.${random.pick(["min", "max", "hypot"])}(${x}, ${y})`,
      `Math.${random.pick(["sin", "cos", "atan", "abs"])}(${x})`,
    ]);
  };
  const [a, b] = [7.3, -1.9];
  const cases = Array.from({ length: 400 }, () => term(3))
    .map((code) => ({ code, value: new Function("a", "b", `return ${code}`)(a, b) as number }))
    .filter(({ value }) => Math.abs(value) < 1e6);
  const calls = cases.map(
    ({ code }, index) => `try { d.parameters({ p${index}: ${code} }) } catch {}`,
  );
  const parameters = await parametersOf(calls.join("\n"));
  let compared = 0;
  for (const [index, { code, value }] of cases.entries()) {
    const written = parameters[`p${index}`] as string;
    // JavaScript carries on past a division by zero, and expressions refuse it.
    let found: number;
    try {
      found = resolveParameters({ a, b, written }).lookup("written").value;
    } catch {
      continue;
    }
    expect(found, `${code} as ${written}`).toBeCloseTo(value, 6);
    compared++;
  }
  expect(compared).toBeGreaterThan(0.95 * cases.length);
});

test("assignments, templates and text keep their meaning", async () => {
  const parameters = await parametersOf(`
    let sum = 0; for (let i = 0; i < 100; i++) sum += a;
    const point = { x: a, list: [1, b] }; let index = 0;
    point.x *= 2 + 1; point.list[++index] -= /* gap */ a
    point["x"] /= b;
    const fallback = (value) => value === undefined ? 1 : value === "through" ? 2 : value ?? 3;
    d.parameters({
      sum, x: point.x, item: point.list[1], index,
      template: \`\${a + b} * 2\`, added: \`\${a} * 2\` + 1, inch: "1/4 in" * 2, unit: a + "1 cm",
      joined: a + " - 1" + " * 2", ["a" + 1]: fallback(b), ["n" + index + 1]: "1" + 2,
    });`);
  const { lookup } = resolveParameters({ ...parameters, a: 10, b: 4 });
  const expected = {
    sum: 1000,
    x: 7.5,
    item: -6,
    index: 1,
    template: 28,
    added: 21,
    inch: 12.7,
    unit: 20,
    joined: 8,
    a1: 4,
    n11: 12,
  };
  for (const [name, value] of Object.entries(expected))
    expect(lookup(name).value, name).toBe(value);
});

const BOX = "d.box({ size: [1, 2, 3] })";
test.each(
  Object.entries({
    "fences and prose": `Here it is:\r\n\`\`\`js\r\nconst d = createDesign("part");\r\n${BOX}\r\n\`\`\`\r\nEnjoy!`,
    "a TypeScript module": `\uFEFFimport { createDesign, type Formula } from "@datumkit/cad";
    interface Size { x: number }
    export const d = createDesign("part");
    function add<T>(_: T): void { ${BOX}! as unknown }
    add<Size>({ x: 1 }); export default d.toJSON();`,
    "a return": `createDesign("draft"); const d = createDesign("part"); ${BOX}; return d // last`,
    "an exported function": `export default async function () { const d = createDesign("part"); await ${BOX}; return d }`,
    CommonJS: `const { createDesign } = require("@datumkit/cad"); const d = createDesign("part"); ${BOX}; module.exports = d`,
    "a variable called module": `const module = 1, d = createDesign("part"); d.box({ size: [module, 2, 3] })`,
    "a plain document":
      'return { name: "part", features: [{ id: "box1", op: "box", size: [1, 2, 3] }] }',
  }),
)("accepts %s", async (_name, script) => {
  expect(await runScript(script)).toMatchObject({
    diagnostics: [],
    design: { name: "part", features: [{ id: "box1", op: "box", size: [1, 2, 3] }] },
  });
});

test.each([
  ["d.box({ size: [1, 2 3] })", "does not parse"],
  ["const a = 1", "already been declared"],
  ['throw "too thin"', "too thin"],
  ["null.x", "TypeError"],
  ["d.cylindre({})", 'Did you mean "cylinder"'],
  ['d.box("base", {})', "takes one object"],
  ["d.box({ size: [1, {}.x * 2, 1] })", "holds NaN"],
  ["d.box({ size: [1, a * {}.x, 1] })", "combined with undefined"],
  ["for (let i = 0; i < a; i++) {}", "pattern"],
  ["if (a - 3) {}", '"a - 3" follows'],
  ["const same = a === 3", '"a" follows'],
  ["Array(b).fill(0)", '"b" follows'],
  ["(async () => { throw new Error('lost') })()", "lost"],
  ["Promise.resolve().then(function again() { Promise.resolve().then(again) })", "no files"],
  ['require("node:fs")', "cannot import"],
])("%s fails at its line", async (code, words) => {
  const { design, diagnostics } = await runScript(
    `\`\`\`ts\n${START}const c: number = a +\n 1;\n${code}\n\`\`\``,
  );
  expect(design).toBeUndefined();
  expect(diagnostics).toMatchObject([{ line: 5, path: "line 5" }]);
  expect(`${diagnostics[0]?.message} ${diagnostics[0]?.hint}`).toContain(words);
});

test("has nothing of the host, and a log of bounded length", async () => {
  const { log } = await runScript(`${START}
    console.log(typeof process, typeof fetch, typeof setTimeout, a * 2, { at: [b] });
    for (let i = 0; i < 1e4; i++) console.log("more");`);
  expect(log).toMatch(/^undefined undefined undefined a \* 2 \{"at":\["b"\]\}\nmore/);
  expect(log.length).toBeLessThan(4100);
});

describe("a greedy script ends at its limit, and the next works", () => {
  test.each([
    ["while (true) try { for (;;); } catch {}", "stopped after", 2],
    ['/(a+)+$/.test("a".repeat(50) + "b")', "stopped after", 2],
    ['for (;;) "x".repeat(3e7).indexOf("y")', "stopped after", undefined],
    ["const again = () => again() + 1; again()", "too deeply", 2],
    ['JSON.parse("[".repeat(1e6))', "too deeply", undefined],
    [
      "let deep = []; for (let i = 1e5; i--;) deep = [deep]; JSON.stringify(deep)",
      "too deeply",
      undefined,
    ],
    [`${"(".repeat(9e4)}1${")".repeat(9e4)}`, "too deeply", undefined],
    ["const all = []; for (;;) all.push(new Uint8Array(1e7))", "128 MB", 2],
    ['let text = "x"; for (;;) text = [text, text].join("")', "128 MB", 2],
    [
      "globalThis.list = null; for (;;) list = { list, a, b, c: [1, 2, 3, 4, 5, 6, 7, 8] }",
      "128 MB",
      undefined,
    ],
    ['d.box({ id: "x".repeat(6e6) })', "over 5 MB", undefined],
    [" ".repeat(200_000), "characters long", undefined],
  ])("case %#", async (code, words, line) => {
    const timeoutMs = words === "stopped after" ? 200 : 60_000;
    expect((await runScript(START + code, { timeoutMs })).diagnostics).toMatchObject([
      { code: "script-limit", message: expect.stringContaining(words), ...(line && { line }) },
    ]);
  });

  test("the next", async () => {
    expect(await parametersOf("")).toEqual({ a: 3, b: 5 });
  });
});

test("the host's timers run during an endless script, and can cancel it", async () => {
  const options = { signal: AbortSignal.timeout(600), timeoutMs: 600_000 };
  await expect(runScript("for (;;);", options)).rejects.toMatchObject({ code: "aborted" });
});
