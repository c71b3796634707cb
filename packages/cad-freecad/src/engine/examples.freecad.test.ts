import { readdirSync } from "node:fs";
import { join } from "node:path";
import { type Built, compareParts } from "@datumkit/cad";
import { buildFile } from "@datumkit/cad/node";
import { occt } from "@datumkit/cad-occt";
import { afterAll, describe, expect, test } from "vitest";
import { EXAMPLES, INSTALLS } from "../../test/installs.js";
import { freecad } from "./engine.js";

/** Comparing coils takes fine meshes of every turn, so these have few. */
const SHORTER: Record<string, Record<string, number>> = {
  "spring.json": { length: 8 },
  "bolt-and-nut.js": { threaded: 3, nut: 3 },
};
const embedded = occt();
afterAll(() => embedded.close());

describe.for(INSTALLS)("%s", (path) => {
  const engine = freecad({ path });
  afterAll(() => engine.close());

  test.for(readdirSync(EXAMPLES).filter((name) => !/^gauges\.|\.test\./.test(name)))(
    "%s agrees with the embedded engine",
    async (name) => {
      const [own, other] = (await Promise.all(
        [engine, embedded].map((engine) =>
          buildFile(join(EXAMPLES, name), { engine, parameters: SHORTER[name] }),
        ),
      )) as [Built, Built];
      expect(own.diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
      expect(Math.abs(own.measurements.volume / other.measurements.volume - 1)).toBeLessThan(1e-6);
      expect((await compareParts(own.part, other.part)).differences).toEqual([]);
    },
  );
});
