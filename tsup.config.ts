import { defineConfig } from "tsup";

// Shared by every package. Declarations come from tsc, which is far quicker than tsup's own pass.
export default defineConfig({
  format: "esm",
  target: "node20",
  clean: true,
  silent: true,
  removeNodeProtocol: false,
  loader: { ".md": "text", ".yaml": "text" },
  // A package's own "imports" differ by runtime, so they are resolved where it runs.
  external: [/^#/],
  esbuildPlugins: [
    {
      // "./file.ts?bundled" is the text of a script that sets the global `bundled` to its exports.
      name: "bundled-as-text",
      setup(build) {
        build.onLoad({ filter: /\.ts$/ }, async ({ path, suffix }) => {
          if (suffix !== "?bundled") return undefined;
          const { outputFiles } = await build.esbuild.build({
            entryPoints: [path],
            bundle: true,
            write: false,
            globalName: "bundled",
            target: "es2023",
          });
          return { contents: outputFiles[0]?.text, loader: "text" };
        });
      },
    },
  ],
});
