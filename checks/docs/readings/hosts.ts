import { once } from "node:events";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { expect } from "vitest";
import { textOf } from "../pages.js";
import type { Reading } from "../reader.js";

/** The pages on what keeps and shows a project. */
export const HOSTS: Record<string, Reading> = {
  "docs/viewer.md"(reader) {
    const page = textOf("examples/viewer/index.html");
    const test = "packages/studio/test/viewer.chromium.test.ts";
    reader.leaveTo(test, "examples/viewer", ({ text }) => text === page);
    reader.shown("viewer/serve.ts");
  },
};

/** The pages that need curl. */
export const WITH_CURL: Record<string, Reading> = {
  async "docs/server.md"(reader) {
    reader.example("server/workbench.js");
    const server = reader.start(process.execPath, [reader.example("server/serve.ts")]);
    const [line] = await once(createInterface(server.stdout as Readable), "line");
    const { url, token } = JSON.parse(line);
    const env = { DATUMKIT_URL: url, DATUMKIT_TOKEN: token };
    expect(await reader.node(reader.example("server/client.ts"), { env })).toBe("Finished.");
    expect(await reader.shell({ env })).toMatch(/"type":"done".*"ok":true/);
  },
};
