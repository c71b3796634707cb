// Fails when a package imports one that it must not know about, or when code that has to run in
// a browser imports a Node module.
import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join, sep } from "node:path";
import ts from "typescript";
import { root } from "./toolchain.mjs";

const mayImport = {
  cli: readdirSync(join(root, "packages")),
  studio: ["cad", "core", "server"],
  server: ["agent", "cad", "cam", "core", "history"],
  history: ["cad", "core"],
  cam: ["cad", "core"],
  "cad-brlcad": ["cad", "core"],
  "cad-freecad": ["cad", "core"],
  "cad-occt": ["cad", "core"],
  cad: ["core"],
  agent: ["core"],
  mcp: ["core"],
  providers: ["core"],
  core: [],
};
const webOnly = new Set(["core", "providers", "agent", "cad", "cam", "server", "studio"]);

function fault(folder, file, specifier) {
  const sibling = specifier.match(/^@datumkit\/([^/]+)/)?.[1];
  if (sibling && !mayImport[folder].includes(sibling)) return "imports against the direction";
  const depth = file.split(sep).length - 1;
  if (specifier.startsWith("../".repeat(depth + 1))) return "reaches outside its sources";
  const needsNode = isBuiltin(specifier) || /\/node(\/|$)/.test(specifier);
  if (needsNode && webOnly.has(folder) && !file.startsWith(`node${sep}`)) {
    return "needs Node outside src/node";
  }
}

const faults = [];
for (const folder of readdirSync(join(root, "packages"))) {
  if (!mayImport[folder]) throw new Error(`Add packages/${folder} to the table in this script.`);
  const sources = join(root, "packages", folder, "src");
  for (const file of readdirSync(sources, { recursive: true })) {
    if (!/\.tsx?$/.test(file) || file.endsWith(".test.ts")) continue;
    const { importedFiles } = ts.preProcessFile(readFileSync(join(sources, file), "utf8"));
    for (const { fileName } of importedFiles) {
      const reason = fault(folder, file, fileName);
      if (reason) faults.push(`packages/${folder}/src/${file} ${reason}: ${fileName}`);
    }
  }
}
console.log(faults.join("\n") || "Imports point the right way.");
process.exitCode = faults.length > 0 ? 1 : 0;
