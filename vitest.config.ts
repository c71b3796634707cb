import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defaultExclude, defineConfig } from "vitest/config";

const onPath = (program: string) =>
  (process.env.PATH ?? "").split(delimiter).some((folder) => existsSync(join(folder, program)));

// Other people's files are not in the repository, so a public runner has none.
const lacksSamples = Boolean(process.env.DATUMKIT_NO_SAMPLES);

// A file named `*.NEED.test.ts` runs only where that need is met.
const needs = {
  shared: {
    met: existsSync(new URL("../shared/data", import.meta.url)),
    what: "the sample files in ../shared/data",
    isOptional: lacksSamples,
  },
  llama: {
    met: onPath("llama-server") && existsSync(new URL("../shared/data/toy-model", import.meta.url)),
    what: "llama.cpp's llama-server on PATH, and ../shared/data/toy-model",
    isOptional: lacksSamples,
  },
  freecad: {
    met: Boolean(process.env.DATUMKIT_FREECAD) || onPath("freecadcmd"),
    what: "FreeCAD, named by DATUMKIT_FREECAD or on PATH",
  },
  // It has no package, so CI replays recordings of it instead.
  brlcad: {
    met: Boolean(process.env.DATUMKIT_BRLCAD),
    what: "BRL-CAD, named by DATUMKIT_BRLCAD",
    isOptional: true,
  },
  rs274: {
    met:
      Boolean(process.env.DATUMKIT_LINUXCNC) &&
      existsSync(new URL("../shared/data", import.meta.url)),
    what: "LinuxCNC's package, unpacked at DATUMKIT_LINUXCNC, and ../shared/data",
    isOptional: lacksSamples,
  },
  registry: {
    met: Boolean(process.env.DATUMKIT_INSTALLS) && onPath("chromium"),
    what: "chromium on PATH, and DATUMKIT_INSTALLS=1, as they install from npm's registry for some minutes",
  },
  curl: { met: onPath("curl"), what: "curl on PATH" },
  tmux: { met: onPath("tmux"), what: "tmux on PATH" },
  chromium: { met: onPath("chromium"), what: "chromium on PATH" },
};

const unmet = Object.entries(needs).filter(([, need]) => !need.met);
for (const [name, { what, ...need }] of unmet) {
  if (process.env.DATUMKIT_ALL_SUITES && !("isOptional" in need && need.isOptional)) {
    throw new Error(`The *.${name}.test.ts suites need ${what}.`);
  }
  console.warn(`Leaving out the *.${name}.test.ts suites, which need ${what}.`);
}

export default defineConfig({
  plugins: [
    {
      name: "markdown-as-text",
      transform: (text, id) =>
        /\.(md|yaml)$/.test(id) ? `export default ${JSON.stringify(text)}` : null,
    },
  ],
  test: {
    include: ["{packages,evals,examples,bench,checks}/**/*.test.ts"],
    exclude: [...defaultExclude, ...unmet.map(([name]) => `**/*.${name}.test.ts`)],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
  },
});
