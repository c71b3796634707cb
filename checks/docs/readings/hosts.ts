import { once } from "node:events";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { openProject } from "@datumkit/cad/node";
import { openHistory } from "@datumkit/history";
import { expect } from "vitest";
import { textOf } from "../pages.js";
import type { Reading } from "../reader.js";
import { engine } from "./designs.js";

/** The pages on what keeps and shows a project. */
export const HOSTS: Record<string, Reading> = {
  "docs/viewer.md"(reader) {
    const page = textOf("examples/viewer/index.html");
    const test = "packages/studio/test/viewer.chromium.test.ts";
    reader.leaveTo(test, "examples/viewer", ({ text }) => text === page);
    reader.shown("viewer/serve.ts");
  },

  async "docs/history.md"(reader) {
    reader.save("parts/.datumkit/workflows/printable.yaml", reader.shown("history/printable.yaml"));
    expect(await reader.node(reader.example("history/review.ts"))).toBe(`${60 * 30 * 8}\n`);

    // Both branches change both parameters.
    const { dir } = reader.folder;
    const project = await openProject({ dir, engine });
    const history = openHistory(project, { dir });
    const commit = async (width: number, height: number) => {
      const features = [{ id: "block", op: "box", size: ["width", 30, "height"] }];
      await project.create({ name: "plate", parameters: { width, height }, features });
      await history.commit({ message: "Size the plate" });
    };
    await commit(40, 5);
    await history.start({ branch: "wider" });
    await commit(60, 6);
    await history.switch({ branch: "main" });
    await commit(50, 8);
    await reader.shell();
    const { built } = await project.open("plate");
    expect(built.measurements.volume).toBeCloseTo(60 * 30 * 6.35, 6);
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
