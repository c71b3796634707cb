// Bundles what runs in a browser. Every library is inside, so the package depends on none of them.
import { build } from "esbuild";
import { writeAppFiles } from "./app-files.mjs";
import { writeMcpApp } from "./mcp-app-files.mjs";
import { noteLibraries, writeNotices } from "./notices.mjs";

const browser = {
  bundle: true,
  format: "esm",
  target: "es2023",
  minify: true,
  plugins: [noteLibraries],

  logOverride: { "ignored-bare-import": "silent" },
};

await writeMcpApp(browser);
await build({ ...browser, entryPoints: ["src/viewer/index.ts"], outfile: "dist/viewer.js" });
await build({
  ...browser,
  entryPoints: [
    { in: "src/app/main.tsx", out: "app" },
    { in: "src/app/styles/index.css", out: "app" },
  ],
  outdir: "dist/app",
  jsx: "automatic",
  jsxImportSource: "preact",
});
await writeAppFiles();

await writeNotices();
