import type { Design } from "@datumkit/cad";
import { seededRandom } from "@datumkit/core/testing";
import { describe, expect, it } from "vitest";
import { BLOCK, FLANGE, temporaryProject } from "./parts.js";
import { randomFeatures } from "./random-parts.js";

const name = "part";
const design = (features: object[], rest = {}) => ({ name, features, ...rest }) as Design;
const hole = { id: "hole", op: "hole", diameter: 6, at: [20, 15, 10] };

describe("nothing else changed", () => {
  const boss = { id: "boss", op: "cylinder", diameter: 8, height: 15, at: [20, 15, 0] };
  const rim = { id: "rim", op: "chamfer", size: 1, edges: { on: { facing: "z", furthest: "z" } } };
  const recess = [
    {
      id: "outline",
      op: "sketch",
      face: { facing: "z", furthest: "z" },
      shapes: [{ type: "circle", diameter: 4, at: [8, 8] }],
    },
    { id: "recess", op: "pocket", sketch: "outline", depth: 3 },
  ];
  const thicken = { action: "update", id: "block", fields: { size: [40, 30, 14] } };

  it.each<[string, string, object[], object]>([
    [
      "pass",
      "a hole moves with its chamfer",
      [BLOCK, hole, { ...rim, edges: { of: "hole" } }],
      { action: "update", id: "hole", fields: { at: [10, 15, 10] } },
    ],
    ["pass", "a pocket follows its face", [BLOCK, ...recess], thicken],
    [
      "pass",
      "a shell follows its block",
      [BLOCK, { id: "s", op: "shell", thickness: 2, open: { facing: "z" } }],
      thicken,
    ],
    [
      "pass",
      "a pattern follows its hole",
      FLANGE,
      { action: "update", id: "bolt", fields: { diameter: 7 } },
    ],
    [
      "pass",
      "the body is moved",
      [BLOCK, hole],
      { action: "add", feature: { id: "m", op: "move", by: [99, 0, 0] } },
    ],
    ["pass", "a feature is removed", [BLOCK, boss], { action: "remove", id: "boss" }],
    [
      "fail",
      "a chamfer jumps to a new boss",
      [BLOCK, rim],
      { action: "add", feature: boss, before: "rim" },
    ],
    [
      "fail",
      "a hole stops at a new wall",
      [
        BLOCK,
        { ...hole, at: [20, 15, 40], through: "first" },
        { id: "post", op: "box", size: [4, 4, 30] },
      ],
      {
        action: "add",
        before: "hole",
        feature: { id: "roof", op: "box", size: [40, 30, 3], at: [0, 0, 27] },
      },
    ],
  ])("is %s when %s", async (unchanged, _, features, edit) => {
    const { call } = await temporaryProject();
    await call("cad_create", { design: design(features) });
    const result = await call("cad_edit", { name, edits: [edit] });
    expect(result).toMatchObject({ outcome: "succeeded", revision: 2, verdicts: { unchanged } });
    expect(result.diagnostics.map(({ code }) => code)).toEqual(
      unchanged === "fail" ? ["side-effect"] : [],
    );
  });
});

it("finds no side effect in seeded edits of parts whose features do not depend on each other", async () => {
  const random = seededRandom(8);
  const { call } = await temporaryProject();
  const flush = () => {
    const at = [random.pick([0, 10, 30, 40]), random.pick([0, 20]), random.pick([0, 5])];
    return {
      op: "box",
      at,
      size: [random.pick([10, 15]), 10, 10 - (at[2] as number)],
      mode: random.pick(["add", "cut"]),
    };
  };
  const any = () => (random.integer(0, 1) ? flush() : randomFeatures(random, 1)[1]);
  await call("cad_create", { design: design([BLOCK]) });
  const ids: string[] = [];
  const verdicts = [];
  for (let round = 0; round < 70; round++) {
    const id = ids.length > 4 ? random.pick(ids) : undefined;
    const edits = [
      id ? { action: "remove", id } : { action: "add", feature: { ...any(), id: `f${round}` } },
    ];
    const { outcome, verdicts: found } = await call("cad_edit", { name, edits });
    if (outcome !== "succeeded") continue;
    ids.splice(id ? ids.indexOf(id) : 0, id ? 1 : 0, ...(id ? [] : [`f${round}`]));
    verdicts.push(found?.unchanged);
  }
  expect(verdicts.length).toBeGreaterThan(30);
  expect(new Set(verdicts)).toEqual(new Set(["pass"]));
});
