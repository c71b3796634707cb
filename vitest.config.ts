import { existsSync } from "node:fs";
import { defaultExclude, defineConfig } from "vitest/config";

// A file named `*.NEED.test.ts` runs only where that need is met.
const needs = {
  shared: {
    met: existsSync(new URL("../shared/data", import.meta.url)),
    what: "the sample files in ../shared/data",
  },
};

const unmet = Object.entries(needs).filter(([, need]) => !need.met);
for (const [name, { what }] of unmet) {
  if (process.env.DATUMKIT_ALL_SUITES) {
    throw new Error(`The *.${name}.test.ts suites need ${what}.`);
  }
  console.warn(`Leaving out the *.${name}.test.ts suites, which need ${what}.`);
}

export default defineConfig({
  plugins: [
    {
      name: "markdown-as-text",
      transform: (text, id) =>
        id.endsWith(".md") ? `export default ${JSON.stringify(text)}` : null,
    },
  ],
  test: {
    include: ["{packages,examples}/**/*.test.ts"],
    exclude: [...defaultExclude, ...unmet.map(([name]) => `**/*.${name}.test.ts`)],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
  },
});
