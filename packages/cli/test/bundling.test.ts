import { build } from "esbuild";
import { expect, it } from "vitest";

it.each(["core", "providers", "agent", "cad", "cam", "server", "server/client"])(
  "@datumkit/%s bundles for a browser",
  async (name) => {
    const stdin = {
      contents: `export * from "@datumkit/${name}";`,
      resolveDir: import.meta.dirname,
    };
    const { errors, outputFiles } = await build({
      stdin,
      bundle: true,
      format: "esm",
      platform: "browser",
      write: false,
      logLevel: "silent",
    });
    expect(errors).toEqual([]);
    expect(outputFiles[0]?.text).not.toMatch(/from "node:/);
  },
);
