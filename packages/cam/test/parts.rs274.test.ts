import { fileURLToPath } from "node:url";
import type { Built } from "@datumkit/cad";
import { add, toWorld, type Vec3 } from "@datumkit/cad/engine";
import { buildFile } from "@datumkit/cad/node";
import { millPart } from "@datumkit/cam";
import { expect, test } from "vitest";
import { compareWithRs274 } from "./agreement.ts";
import { engine } from "./parts.ts";

const at = (path: string) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
const PROBES = 40;

test.each([
  ["examples/parts/flange.json", true],
  ["examples/parts/link-plate.yaml", true],
  ["examples/cam/clamp-plate.yaml", true],
  ["examples/parts/l-bracket.json", false],
  ["../shared/data/step/trimesh/featuretype.STEP", false],
  ["../shared/data/step/nist/nist_ctc_01_asme1_ap242.stp", false],
])(
  "rs274 accepts the program for %s, which leaves the exact part whole",
  async (path, isComplete) => {
    const built = (await buildFile(at(path), { engine })) as Built;
    const { gcode, simulation, setup } = await millPart(built);
    expect(simulation.issues.filter(({ severity }) => severity === "error")).toEqual([]);
    expect(simulation.isComplete).toBe(isComplete);
    expect(simulation.issues.length > 0).toBe(!isComplete);
    const { theirs, difference } = compareWithRs274(gcode);
    expect([theirs.accepts, theirs.message, difference]).toEqual([true, "", undefined]);

    // A ball that fits in the end of the tool must be clear of the kernel's own solid.
    const cuts = theirs.moves.filter(
      ({ kind, tool }) => kind !== "rapid" && setup.tools.get(tool)?.kind === "endmill",
    );
    const body = built.plan.bodies[0]?.name as string;
    let deepest = -Infinity;
    for (let index = 0; index < PROBES; index++) {
      const { to, tool } = cuts[
        Math.floor((index * cuts.length) / PROBES)
      ] as (typeof cuts)[number];
      const radius = (setup.tools.get(tool)?.diameter as number) / 2;
      const point = toWorld(setup.relief.frame, add(add(to, setup.origin), [0, 0, radius] as Vec3));
      deepest = Math.max(
        deepest,
        radius - (await built.part.distance({ point }, { body })).distance,
      );
    }
    console.log(
      `${path}: ${simulation.stats.lines} lines, ${simulation.left.volume} mm³ left, deepest ${deepest.toFixed(4)} mm`,
    );
    expect(Math.abs(deepest)).toBeLessThan(0.02);
  },
);

test.each(["grbl", "fanuc"] as const)("rs274 also accepts the %s post", async (post) => {
  const built = (await buildFile(at("examples/cam/clamp-plate.yaml"), { engine })) as Built;
  const { theirs, difference } = compareWithRs274((await millPart(built, { job: { post } })).gcode);
  expect([theirs.accepts, theirs.message, difference]).toEqual([true, "", undefined]);
});
