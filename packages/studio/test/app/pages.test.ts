import { readFileSync } from "node:fs";
import { memorySources, planDesign } from "@datumkit/cad";
import { readWritten } from "@datumkit/cad/toolkit";
import { studioPages } from "@datumkit/studio/node";
import { expect, test } from "vitest";

const pages = await studioPages();
const get = (path: string, method = "GET") =>
  pages(new Request(`http://127.0.0.1${path}`, { method }));

test("only the app's own files are served, and only to be read", async () => {
  expect((await get("/"))?.headers.get("content-type")).toContain("text/html");
  for (const path of ["/../viewer.js", "/%2e%2e%2fviewer.js", "/examples", "/constructor"])
    expect(await get(path), path).toBeUndefined();
  expect(await get("/", "POST")).toBeUndefined();
});

test("each example has its picture, and every file that it needs", async () => {
  const examples: { name: string; files: { name: string; text: string }[] }[] = await (
    await get("/examples.json")
  )?.json();
  expect(examples.map(({ name }) => name)).toContain("countershaft");
  for (const { name, files } of examples) {
    const bytes = files.map((file) => [file.name, new TextEncoder().encode(file.text)] as const);
    const [[ownName, own]] = bytes as [(typeof bytes)[number]];
    const sources = memorySources(Object.fromEntries(bytes));
    const plan = await planDesign(await readWritten(own, ownName), { sources });
    expect(plan.design.name).toBe(name);
    expect((await get(`/examples/${name}.png`))?.status).toBe(200);
  }
});

test("the licences of the bundled libraries are shipped", () => {
  const notices = readFileSync(
    new URL("../../dist/THIRD-PARTY-NOTICES.txt", import.meta.url),
    "utf8",
  );
  for (const name of ["three", "preact", "markdown-it", "lucide", "eventsource-parser"])
    expect(notices).toMatch(new RegExp(`^${name} \\d[^]{1,200}Copyright`, "m"));
});
