import { join } from "node:path";
import { buildDesign, exportWithReceipt, withSecondOpinions } from "@datumkit/cad";
import { buildFile } from "@datumkit/cad/node";
import { seededRandom } from "@datumkit/core/testing";
import { expect, it } from "vitest";
import { brlcad, openMged } from "../src/index.js";
import { EXAMPLES, EXPRESSIBLE, randomDesign } from "./designs.js";
import { built, desk, reference } from "./kit.js";

const folder = join(EXAMPLES, "no-such-folder");
const absent = brlcad({ reference, folder });
const engine = { ...reference, formats: absent.formats };
const BLOCK = { name: "block", features: [{ id: "block", op: "box", size: [4, 5, 6] }] };
const ASC = { format: "asc", path: "part.asc" };

it("says what to install, and what works without it", async () => {
  const error = {
    code: "config",
    hint: expect.stringMatching(/brlcad\.org.*DATUMKIT_BRLCAD.*--format asc/),
  };
  await expect(buildDesign(BLOCK, { engine: absent })).rejects.toMatchObject(error);
  await expect(openMged("a.g", { folder })).rejects.toMatchObject(error);
  await expect(
    exportWithReceipt(await built(BLOCK, engine), { format: "g", path: "a.g" }),
  ).rejects.toMatchObject(error);
  expect(await desk({ engine: absent }).run("tops")).toMatchObject({
    outcome: "refused",
    ...error,
  });
});

it("does not count an absent engine as a second opinion", async () => {
  const { build, engines } = await withSecondOpinions(await built(BLOCK), [absent]);
  expect(engines).toMatchObject([{ engine: "brlcad", verdict: "unverified" }]);
  expect(build).toMatchObject({ ok: true, diagnostics: [{ code: "no-second-opinion" }] });
});

it.each(EXPRESSIBLE)("writes %s as text whose primitives are the part", async (file) => {
  const { receipt } = await exportWithReceipt(
    await buildFile(join(EXAMPLES, file), { engine }),
    ASC,
  );
  expect(receipt.readBack.message).toMatch(
    /not installed.*checked on the engine occt, and \d\d+ rays/,
  );
});

it("does so for random designs", async () => {
  const random = seededRandom(9);
  let written = 0;
  for (let round = 0; round < 12; round++) {
    const build = await buildDesign(randomDesign(random), { engine });
    if (build.ok)
      written += Number((await exportWithReceipt(build, ASC)).receipt.readBack.verdict === "pass");
  }
  expect(written).toBeGreaterThan(8);
});

it("refuses a fillet by name, or takes triangles when asked", async () => {
  const design = {
    ...BLOCK,
    features: [...BLOCK.features, { id: "soft", op: "fillet", radius: 1, edges: "all" }],
  };
  await expect(exportWithReceipt(await built(design, engine), ASC)).rejects.toMatchObject({
    diagnostics: [{ code: "unsupported", feature: "soft" }],
  });
  const { formats } = brlcad({ reference, folder, faceted: true });
  const { outputs } = await exportWithReceipt(await built(design, { ...reference, formats }), ASC);
  expect(new TextDecoder().decode(outputs[0].bytes)).toContain(" bot mode volume ");
});
