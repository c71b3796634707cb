import { exportPart } from "@datumkit/cad";
import { conformanceCases } from "@datumkit/cad/testing";
import { expect, it } from "vitest";
import { BLOCK, built, engine } from "./parts.js";

it.each(conformanceCases)("$name", ({ run }) => run(engine));

it("refuses to export a misspelt body", async () => {
  const block = await built([BLOCK]);
  await expect(exportPart(block, "step", { bodies: ["mian"] })).rejects.toThrow("mian");
});
