import { referenceTopics } from "@datumkit/cad";
import { describe, expect, it } from "vitest";
import { attempt, BLOCK, cut, FLANGE } from "./parts.js";

const bore = { id: "bore", op: "hole", diameter: 6, at: [20, 15, 10] };
const pin = { id: "pin", op: "cylinder", diameter: 5, height: 10, at: [20, 15, 0], body: "pin" };
const files = {
  "block.json": new TextEncoder().encode(
    JSON.stringify({ name: "block", features: [BLOCK, bore] }),
  ),
};

async function resultOf(features: object[], requirement: object, rest = {}) {
  const { requirements, diagnostics } = await attempt(
    features,
    { requirements: [requirement], ...rest },
    files,
  );
  expect(requirements, JSON.stringify(diagnostics)).toHaveLength(1);
  return requirements[0];
}

const moved = [BLOCK, { ...bore, at: [20.05, 15, 10] }];
const thicker = [
  { ...BLOCK, size: [40, 30, 10.05] },
  { ...bore, at: [20, 15, 11] },
];
const nearMisses: Record<string, object[]> = {
  size: thicker,
  position: [BLOCK, bore, { id: "move", op: "move", by: [0, 0, 0.05] }],
  volume: [BLOCK, { ...bore, diameter: 6.05 }],
  mass: [{ ...BLOCK, size: [40, 33, 10] }, bore],
  solids: [BLOCK, bore, pin],
  angle: [BLOCK, { id: "turn", op: "rotate", angle: 1, axis: "y" }],
  points: [BLOCK, { ...bore, depth: 4.9 }],
  wall: [BLOCK, bore, cut([2, 2, 9.95], [5, 5, 1])],
  keep_in: [BLOCK, bore, cut([9.95, 10, 4], [3, 3, 9])],
  envelope: thicker,
  interference: [BLOCK, bore, { ...pin, diameter: 6.05 }],
  clearance: [BLOCK, bore, { ...pin, diameter: 5.1 }],
};

describe.each(referenceTopics().filter(({ kind }) => kind === "requirement"))(
  "$name",
  ({ name, text }) => {
    const example = JSON.parse(/```json(.*)```/s.exec(text())?.[1] ?? "");

    it("passes the reference's example", async () => {
      const features = [
        BLOCK,
        bore,
        ...(["interference", "clearance"].includes(name) ? [pin] : []),
      ];
      expect(await resultOf(features, example)).toMatchObject({ verdict: "pass" });
    });

    it("fails a near miss", async () => {
      expect(await resultOf(nearMisses[name] ?? moved, example)).toMatchObject({ verdict: "fail" });
    });
  },
);

describe("holes", () => {
  const heads = [
    BLOCK,
    { ...bore, at: [10, 15, 0], axis: "z", counterbore: { diameter: 10, depth: 3 } },
    {
      ...bore,
      id: "sunk",
      diameter: 4,
      at: [30, 15, 10],
      depth: 7,
      countersink: { diameter: 8, angle: 82 },
    },
  ];

  it.each<[string, object[], object]>([
    ["pass", FLANGE, { diameter: 9, count: 6, circle: { diameter: 75, angle: 0 } }],
    ["fail", FLANGE, { diameter: 9, count: 6, circle: { diameter: 75.1 } }],
    ["fail", FLANGE, { diameter: 9, count: 6, circle: { diameter: 75, angle: 30 } }],
    ["fail", FLANGE, { diameter: 9, axis: "x" }],
    [
      "pass",
      heads,
      { diameter: 6, through: true, axis: "z", counterbore: { diameter: 10, depth: 3 } },
    ],
    ["fail", heads, { diameter: 6, axis: "-z", counterbore: {} }],
    ["fail", heads, { diameter: 6, counterbore: { depth: 3.05 } }],
    [
      "pass",
      heads,
      { diameter: 4, through: false, depth: 7, countersink: { diameter: 8, angle: 82 } },
    ],
    ["fail", heads, { diameter: 4, through: true }],
    ["pass", heads, { count: 2 }],
    ["pass", heads, { count: 3 }],
    ["fail", heads, { count: 1 }],
    ["pass", heads, { diameter: 10, through: false, count: 1 }],
    ["fail", heads, { diameter: 10, count: 0 }],
    [
      "pass",
      [BLOCK, { ...bore, depth: 8, counterbore: { diameter: 9, depth: 2 } }],
      { through: false, count: 1 },
    ],
  ])("%s: case %#", async (verdict, features, fields) => {
    expect(await resultOf(features, { check: "holes", ...fields })).toMatchObject({ verdict });
  });

  it("are not bosses, fillets or the ends of a slot", async () => {
    const features = [
      BLOCK,
      { id: "boss", op: "cylinder", diameter: 6, height: 15, at: [6, 6, 0] },
      cut([20, 5, 4], [15, 10, 6]),
      { id: "round", op: "fillet", radius: 3, edges: { of: "cut", parallelTo: "z" } },
      {
        id: "slot",
        op: "sketch",
        shapes: [{ type: "slot", from: [10, 24], to: [30, 24], width: 4 }],
      },
      { id: "slotted", op: "extrude", sketch: "slot", through: true, mode: "cut" },
    ];
    expect(await resultOf(features, { check: "holes", count: 0, partial: true })).toMatchObject({
      verdict: "pass",
    });
  });
});

describe("the thinnest wall", () => {
  it.each<[string, object[], number]>([
    ["between a hole and a side", [BLOCK, { ...bore, at: [3.4, 11, 10] }], 0.4],
    [
      "between two holes, askew",
      [BLOCK, bore, { ...bore, id: "next", at: [20 + 0.6 * 6.7, 15 + 0.8 * 6.7, 10] }],
      0.7,
    ],
    ["under a small pocket", [BLOCK, cut([7, 7, 0.3], [1, 1, 20])], 0.3],
    [
      "between two inside corners",
      [BLOCK, cut([5, 5, 0], [10, 10, 10]), cut([15.3, 15.4, 0], [9, 9, 10], "other")],
      0.5,
    ],
  ])("is found %s", async (_, features, thickness) => {
    const result = await resultOf(features, { check: "wall", min: 1 });
    expect(result).toMatchObject({ verdict: "fail", measured: expect.closeTo(thickness, 3) });
    expect(result?.where).toHaveLength(2);
  });

  it("is looked for behind the faces of the body that is named", async () => {
    const shim = { id: "shim", op: "box", size: [10, 10, 0.5], at: [50, 0, 0], body: "shim" };
    const wall = { check: "wall", min: 1, body: "shim", behind: { furthest: "z" } };
    expect(await resultOf([BLOCK, shim], wall)).toMatchObject({
      verdict: "fail",
      measured: expect.closeTo(0.5, 3),
    });
  });
});

it("calls a mass without a density unverified, and blocks on it", async () => {
  const requirements = [{ check: "mass", value: 94.2 }];
  expect(await attempt([BLOCK], { requirements })).toMatchObject({
    ok: false,
    verdicts: { requirements: "unverified" },
  });
  expect(
    await attempt([BLOCK], { requirements, bodies: { main: { material: "Steel" } } }),
  ).toMatchObject({ ok: true });
});
