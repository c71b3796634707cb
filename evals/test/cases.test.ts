import { buildDesign, describeDiagnostic, exportPart, planDesign } from "@datumkit/cad";
import { occt } from "@datumkit/cad-occt";
import { afterAll, describe, expect, test } from "vitest";
import { type Case, loadCases, type Solution, TIERS } from "../src/cases.js";
import { score } from "../src/scoring/score.js";

const engine = occt();
afterAll(() => engine.close());
const cases = await loadCases();

const steps = new Map<string, Uint8Array>();

/** The checks that a solution's STEP file fails. One that does not build is a fault of the case. */
async function failuresOf({ truth }: Case, { design, reply }: Solution, after: object[] = []) {
  const features = [...design.features, ...after];
  const key = JSON.stringify(features);
  if (!steps.has(key)) {
    const built = await buildDesign({ name: design.name, features }, { engine });
    expect(built.ok, built.diagnostics.map(describeDiagnostic).join()).toBe(true);
    steps.set(key, await exportPart(built, "step"));
  }
  const { assumptions } = await planDesign(design);
  const evidence = { step: steps.get(key), reply, assumptions, problems: [] };
  return (await score(truth, evidence, engine)).filter(({ passed }) => !passed);
}

function elsewhere({ truth }: Case, seed: number): object[] {
  const turn = {
    id: "turned",
    op: "rotate",
    angle: 23 + 17 * (seed % 19),
    axis: [1, 2 - (seed % 5), 3],
  };
  return [
    ...(truth.proportions ? [{ id: "scaled", op: "scale", factor: 0.37 }] : []),
    ...(truth.placement === "free" ? [turn] : []),
    { id: "moved", op: "move", by: [-31, 7.5, 120] },
  ];
}

test("there are at least 40 parts, in every tier, and each case has a wrong model", () => {
  expect(new Set(cases.map(({ file }) => file)).size).toBeGreaterThanOrEqual(40);
  expect(new Set(cases.map(({ tier }) => tier))).toEqual(new Set(TIERS));
  expect(cases.filter(({ wrong }) => wrong.length === 0)).toEqual([]);
});

describe.each(cases.map((one) => [one.id, one] as const))("%s", (_, one) => {
  test("passes its right model", async () => {
    expect(await failuresOf(one, one.right)).toEqual([]);
  });

  test("passes it elsewhere, unless its place is fixed", async () => {
    const after = elsewhere(one, one.right.design.name.length);
    const failures = await failuresOf(one, one.right, after);
    expect(failures.length > 0, JSON.stringify(failures)).toBe(one.truth.placement === "fixed");
  });

  test.each(one.wrong)("fails when $why", async (wrong) => {
    expect(await failuresOf(one, wrong)).not.toEqual([]);
  });
});
