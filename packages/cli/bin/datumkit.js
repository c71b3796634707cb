#!/usr/bin/env node
// Loading the commands would take longer than starting Node, so the build writes their help down.
if (process.argv.length === 3 && ["--help", "-h"].includes(process.argv[2])) {
  const { readFileSync } = process.getBuiltinModule("node:fs");
  console.log("%s", readFileSync(new URL("../dist/help.txt", import.meta.url), "utf8").trimEnd());
} else {
  await import("../dist/main.js");
}
