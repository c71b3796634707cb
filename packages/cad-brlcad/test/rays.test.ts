import { join } from "node:path";
import { buildDesign, exportPart, withSecondOpinions } from "@datumkit/cad";
import { buildFile } from "@datumkit/cad/node";
import { expect, it } from "vitest";
import { readDatabase } from "../src/index.js";
import { EXAMPLES } from "./designs.js";
import { built, engine, reference } from "./kit.js";
import { replay } from "./replay.js";

replay("rays");

it("builds the flange, whose rays agree with its faces, and writes it as a .g file", async () => {
  const build = await buildFile(join(EXAMPLES, "flange.json"), { engine });
  expect(build).toMatchObject({ ok: true, crossCheck: { verdict: "pass" } });
  expect(build.part && build.crossCheck.deviation).toBeLessThan(1e-4);
  const { objects } = readDatabase(await exportPart(build, "g"));
  expect([...objects.values()].filter(({ type }) => type === "tgc")).toHaveLength(8);
});

it("calls a part unsound when the other engine has built something else", async () => {
  const block = { id: "block", op: "box", size: [20, 20, 5] };
  const wrong: typeof reference = {
    ...reference,
    build: async () =>
      (await built({ name: "b", features: [{ ...block, size: [20, 20, 5.005] }] })).part,
  };
  // That is within the tolerance of the predicted rays, but not of BRL-CAD's.
  const first = await buildDesign({ name: "b", features: [block] }, { engine: wrong });
  expect(first.ok).toBe(true);
  const sampleless = {
    ...engine,
    build: async (...inputs: Parameters<typeof engine.build>) => {
      const part = await engine.build(...inputs);
      return {
        ...part,
        raytracer: part.raytracer && { ...part.raytracer, sample: async () => [...part.bodies] },
      };
    },
  };
  const { build } = await withSecondOpinions(first, [sampleless]);
  expect(build).toMatchObject({ ok: false, diagnostics: [{ code: "engines-differ" }] });
});
