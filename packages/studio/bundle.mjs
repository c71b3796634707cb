// Bundles what runs in a browser. Every library is inside, so the package depends on none of them.
import { build } from "esbuild";
import { writeMcpApp } from "./mcp-app-files.mjs";

const browser = {
  bundle: true,
  format: "esm",
  target: "es2023",
  minify: true,
  logOverride: { "ignored-bare-import": "silent" },
};

await writeMcpApp(browser);
await build({ ...browser, entryPoints: ["src/viewer/index.ts"], outfile: "dist/viewer.js" });
