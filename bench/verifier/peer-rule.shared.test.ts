import { readFileSync } from "node:fs";
import { type Built, buildDesign, fromBuildSpec } from "@datumkit/cad";
import { occt } from "@datumkit/cad-occt";
import { afterAll, expect, it } from "vitest";
import type { Piece } from "./parts.ts";
import { peerAccepts } from "./peer-rule.ts";

const engine = occt();
afterAll(() => engine.close());

interface Recorded {
  id: string;
  spec: Piece[];
  built: Piece[];
  rays: number;
  raysOutOfTolerance: number;
  peerRuleVerdict: string;
}
const recorded: Recorded[] = JSON.parse(
  readFileSync(new URL("../../../shared/data/brlcad/wrong-models.json", import.meta.url), "utf8"),
);
const build = async (parts: Piece[]) =>
  (await buildDesign(fromBuildSpec({ name: "part", parts }), { engine })) as Built;

it.each(recorded)("the peer's rule says of $id what it said on real BRL-CAD", async (one) => {
  expect(await peerAccepts(one.spec, (await build(one.spec)).part, await build(one.built))).toEqual(
    {
      rays: one.rays,
      off: one.raysOutOfTolerance,
      accepts: one.peerRuleVerdict === "PASS",
    },
  );
});
