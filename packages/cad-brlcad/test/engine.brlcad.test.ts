import { writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  buildDesign,
  exportPart,
  fromBuildSpec,
  planDesign,
  withSecondOpinions,
} from "@datumkit/cad";
import { buildFile } from "@datumkit/cad/node";
import { conformanceCases } from "@datumkit/cad/testing";
import { seededRandom } from "@datumkit/core/testing";
import { describe, expect, it, onTestFinished } from "vitest";
import { modelOf } from "../src/csg/naming.js";
import { csgOf, textOfModel } from "../src/engine/design.js";
import { brlcad } from "../src/index.js";
import { EXAMPLES, EXPRESSIBLE, INEXPRESSIBLE, randomDesign } from "./designs.js";
import {
  built,
  desk,
  engine,
  putBox,
  putGroup,
  putRegion,
  reference,
  rowsOf,
  scratch,
  shared,
  workshop,
  wrongModels,
} from "./kit.js";

const { PI } = Math;

describe("conformance, with triangles for what CSG cannot express", () => {
  it.each(conformanceCases)("$name", async ({ run }) => {
    const faceted = brlcad({ reference, faceted: true });
    onTestFinished(() => faceted.bench.workshop.close());
    await run(faceted);
  });
});

it.each(EXPRESSIBLE)("builds %s, and its rays agree with the embedded engine", async (file) => {
  const build = await buildFile(join(EXAMPLES, file), { engine });
  expect(build).toMatchObject({ ok: true, crossCheck: { verdict: "pass" } });
  expect(build.part && build.crossCheck.deviation).toBeLessThan(1e-4);
  const copy = join(scratch(), "copy.G");
  writeFileSync(copy, await exportPart(build, "g"));
  const { volume = 0, uncertainty = 1e-6 } = (await buildFile(copy, { engine })).measurements ?? {};
  expect(Math.abs(volume / (build.measurements?.volume ?? 0) - 1)).toBeLessThan(uncertainty);
  const { engines } = await withSecondOpinions(
    await buildFile(join(EXAMPLES, file), { engine: reference }),
    [engine],
  );
  expect(engines).toMatchObject([
    { verdict: "pass", measurements: { uncertainty: expect.any(Number) } },
  ]);
});

it.each(INEXPRESSIBLE)("refuses %s by the name of a feature", async (file) => {
  const { diagnostics } = await buildFile(join(EXAMPLES, file), { engine });
  expect(diagnostics[0]).toMatchObject({ code: "unsupported", feature: expect.any(String) });
});

it("agrees with the embedded engine on random designs", async () => {
  const random = seededRandom(90);
  for (let round = 0; round < 40; round++) {
    const design = randomDesign(random);
    if ((await buildDesign(design, { engine: reference })).ok)
      expect((await built(design, engine)).crossCheck.verdict).toBe("pass");
  }
});

it("has no cap on the point of a cone", async () => {
  const { part } = await built(
    { name: "k", features: [{ id: "a", op: "cone", diameter: 25, topDiameter: 0, height: 9 }] },
    engine,
  );
  const found = await part.raytracer?.material([
    { body: "main", origin: [0.01, 0, 0], direction: [0, 0, 1] },
  ]);
  expect(found).toEqual([[[expect.closeTo(0, 5), expect.closeTo(9 - (0.01 * 9) / 12.5, 5)]]]);
});

it.each(rowsOf("nirt-batches"))(
  "measures the recorded $model as .g and as .asc",
  async ({ model }) => {
    const { closedFormVolume } = JSON.parse(String(shared(`models/${model}.truth.json`)));
    for (const name of [`${model}.g`, `${model}.asc`]) {
      const path = join(scratch(), name);
      writeFileSync(path, shared(`models/${name}`));
      const { measurements } = await buildFile(path, { engine });
      expect((measurements?.volume ?? 0) / closedFormVolume).toBeCloseTo(1, 6);
    }
  },
);

describe("verifying a file against a design", () => {
  async function verdictOn(spec: object[], parts: object[]) {
    const plan = await planDesign(fromBuildSpec({ name: "part", parts }));
    const model = modelOf("part", await csgOf({ plan, engine: reference }, false, {}));
    const { file, inspect } = desk();
    writeFileSync(file, await workshop.compile(textOfModel("part", model), {}));
    return (await inspect("verify", { design: { name: "part", parts: spec } })).verdict;
  }

  it.each(wrongModels())("judges $id rightly", async ({ spec, built, isWrong }) =>
    expect(await verdictOn(spec, built)).toBe(isWrong ? "fail" : "pass"),
  );

  it("finds a 0.1 mm bubble in a 300 mm plate", async () => {
    const plate = { name: "plate", shape: "box", size: [300, 300, 6] };
    const bubble = {
      name: "bubble",
      shape: "sphere",
      op: "subtract",
      center: [71, -33, 1],
      radius: 0.05,
    };
    expect(await verdictOn([plate], [plate, bubble])).toBe("fail");
  });
});

describe("a primitive that only BRL-CAD knows", () => {
  // A paraboloid holds half of the cylinder around it.
  const BOWL = [
    "put bowl.s epa V {0 0 0} H {0 0 10} A {1 0 0} r_1 5 r_2 5",
    putRegion("bowl.r", "l bowl.s"),
  ];

  it("is sampled, and the true figures lie within the stated uncertainty", async () => {
    const { from, inspect } = desk();
    await from(...BOWL);
    const { volume, uncertainty, bbox, bboxUncertainty } = (await inspect("measure")).measurements;
    expect(Math.abs((125 * PI) / volume - 1)).toBeLessThan(uncertainty);
    expect(uncertainty).toBeLessThan(0.05);
    expect(10 - bbox.max[2]).toBeLessThanOrEqual(bboxUncertainty);
  });

  it("keeps to its uncertainty over 300 regions, thin and thick", async () => {
    const { from, inspect } = desk();
    const heights = Array.from({ length: 300 }, (_, index) => 0.2 + (index % 10));
    await from(
      ...heights.flatMap((height, at) => [
        `put ${at}.s epa V {${20 * at} 0 0} H {0 ${0.6 * height} ${0.8 * height}} A {1 0 0} r_1 5 r_2 5`,
        putRegion(`${at}.r`, `l ${at}.s`),
      ]),
    );
    const { volume, uncertainty } = (await inspect("measure")).measurements;
    const expected = heights.reduce((sum, height) => sum + 12.5 * PI * height, 0);
    expect(Math.abs(expected / volume - 1)).toBeLessThan(uncertainty);
    expect(uncertainty).toBeLessThan(0.1);
  });

  it("counts once where it is placed three times over", async () => {
    const { from, inspect } = desk();
    await from(...BOWL, putRegion("second.r", "l bowl.s"), putRegion("third.r", "l bowl.s"));
    const { volume, uncertainty } = (await inspect("measure")).measurements;
    expect(Math.abs((125 * PI) / volume - 1)).toBeLessThan(Math.min(0.05, uncertainty));
  });

  it("is found to overlap, and slid clear, by rays alone", async () => {
    const { from, inspect, edit } = desk();
    await from(
      ...BOWL,
      putBox("lid.s", [-20, -20, 8], [20, 20, 12]),
      putRegion("lid.r", "l lid.s"),
      putGroup("all", "u {l lid.r} {l bowl.r}"),
    );
    expect(await inspect("health")).toMatchObject({
      counts: { overlap: 1 },
      unverified: [expect.any(String)],
    });
    const { reports } = await edit({ action: "separate" });
    expect(reports[0].moves).toEqual([{ moved: "all/bowl.r", by: [0, 0, expect.closeTo(-2, 2)] }]);
  });
});

it("slides a ball out of another by just enough", async () => {
  const { edit } = desk();
  const ball = (name: string, diameter: number, at: number[]) => [
    { action: "add", name: `${name}.s`, feature: { op: "sphere", diameter, at } },
    { action: "combine", name: `${name}.r`, of: [`${name}.s`] },
  ];
  const { reports } = await edit(...ball("big", 20, [0, 0, 0]), ...ball("small", 10, [9, 5, 0]), {
    action: "separate",
  });
  expect(reports[0].moves).toEqual([
    { moved: "small.r", by: [expect.closeTo(Math.sqrt(200) - 9, 1), 0, 0] },
  ]);
});
