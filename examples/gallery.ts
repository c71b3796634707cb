// Draws every example into docs/gallery. Usage: node gallery.ts
import { mkdir, readdir, writeFile } from "node:fs/promises";
import { join, parse } from "node:path";
import { renderView } from "@datumkit/cad";
import { buildFile } from "@datumkit/cad/node";
import { occt } from "@datumkit/cad-occt";

const docs = join(import.meta.dirname, "../docs");
const parts = join(import.meta.dirname, "parts");
const engine = occt();
const cells: string[] = [];
await mkdir(join(docs, "gallery"), { recursive: true });
for (const file of await readdir(parts)) {
  if (/^gauges\.|\.test\./.test(file)) continue;
  const build = await buildFile(join(parts, file), { engine });
  if (!build.ok || !build.part) throw new Error(`${file}: ${JSON.stringify(build.diagnostics)}`);
  const { name } = parse(file);
  const { png } = await renderView(build, { size: [360, 270], axes: false });
  await writeFile(join(docs, "gallery", `${name}.png`), png);
  const about = build.plan.design.description ?? "";
  cells.push(
    `| ![${name}](gallery/${name}.png) | [${file}](../examples/parts/${file}) | ${about} |`,
  );
}
await engine.close();
await writeFile(
  join(docs, "gallery.md"),
  `# Gallery

Build one with \`datumkit build examples/parts/FILE --out out\`. Each is tested against a formula or a standard.
\`npm run pnpm -- --filter examples run gallery\` makes this page.

| Part | Source | What it is |
|---|---|---|
${cells.join("\n")}
`,
);
