import { seededRandom } from "@datumkit/core/testing";
import { describe, expect, it } from "vitest";
import { Fault } from "../diagnostic.js";
import { planDesign } from "./plan.js";
import { readDocument } from "./text.js";

const design = { name: "Stück", features: [{ id: "block", op: "box", size: [40, "3 cm", 10] }] };
const texts = {
  "part.json": JSON.stringify(design, undefined, 2),
  "PART.YML": "name: Stück\nfeatures:\n  - id: block\n    op: box\n    size: [40, 3 cm, 10]\n",
};
const read = (text: string, name: string) => readDocument(new TextEncoder().encode(text), name);

describe.each(Object.entries(texts))("%s", (name, text) => {
  it.each(["\n", "\r\n", "\r"])("reads the same with a byte order mark and %j", async (ending) => {
    expect(await read(`\ufeff${text.replaceAll("\n", ending)}`, name)).toEqual(design);
  });

  it("gives a plan or a fault with a hint, however it is damaged", async () => {
    const random = seededRandom(4);
    for (let round = 0; round < 400; round++) {
      const at = random.integer(0, text.length);
      const damaged =
        text.slice(0, at) +
        random.pick([...'{}[],:"-#&*!0e. \n', "null"]) +
        text.slice(at + random.integer(0, 3));
      const outcome = await read(damaged, name)
        .then(planDesign)
        .catch((error) => error);
      if (outcome instanceof Fault) expect(outcome.diagnostics[0]?.hint, damaged).toMatch(/\w/);
      else expect(outcome, damaged).toHaveProperty("steps");
    }
  });
});
