// Builds the MCP App. Its page becomes a module, so that serving it needs no file system.
import { readFile, writeFile } from "node:fs/promises";
import { build } from "esbuild";

/** Writes the page, with its script bundled by the given options, and the module that serves it. */
export async function writeMcpApp(browser) {
  const { outputFiles } = await build({
    ...browser,
    entryPoints: ["src/mcp-app/page.ts"],
    write: false,
  });
  const frame = await readFile("src/mcp-app/page.html", "utf8");
  const page = frame.replace("</script>", (end) => outputFiles[0].text + end);
  await writeFile("dist/mcp-app-page.js", `export default ${JSON.stringify(page)};\n`);
  await build({
    bundle: true,
    format: "esm",
    target: "node20",
    external: ["@datumkit/*", "#mcp-app-page"],
    entryPoints: ["src/mcp-app/index.ts"],
    outfile: "dist/mcp-app.js",
  });
}
