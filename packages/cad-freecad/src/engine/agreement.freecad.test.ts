import { type Built, buildDesign } from "@datumkit/cad";
import { occt } from "@datumkit/cad-occt";
import { seededRandom } from "@datumkit/core/testing";
import { afterAll, describe, expect, test } from "vitest";
import { randomFeatures } from "../../../cad-occt/test/random-parts.js";
import { INSTALLS } from "../../test/installs.js";
import { freecad } from "./engine.js";

const embedded = occt();
afterAll(() => embedded.close());

const MIRROR = { id: "last", op: "mirror", of: "f2", plane: { at: [20, 0, 0], normal: "x" } };
const ENDINGS = [
  MIRROR,
  { id: "last", op: "pattern", of: "f1", grid: { counts: [2], steps: [[4, 2, 0]] } },
  { id: "last", op: "pattern", of: "f2", polar: { count: 2, at: [20, 15, 0] } },
  { id: "last", op: "rotate", angle: 33, axis: [1, 2, 3] },
];

describe.for(INSTALLS)("%s", (path) => {
  const engine = freecad({ path });
  afterAll(() => engine.close());

  /** Whether the part is sound on the embedded engine. If it is, FreeCAD must agree. */
  async function agreesOn(features: object[]): Promise<boolean> {
    const design = { name: "part", features };
    const other = await buildDesign(design, { engine: embedded });
    if (!other.ok) return false;
    const own = (await buildDesign(design, { engine })) as Built;
    expect(own.diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
    expect(own.measurements.volume / (other as Built).measurements.volume).toBeCloseTo(1, 6);
    return true;
  }

  test("seeded parts of every primitive agree with the embedded engine", async () => {
    const random = seededRandom(5);
    let sound = 0;
    for (const ending of [...ENDINGS, ...ENDINGS, ...ENDINGS])
      if (await agreesOn([...randomFeatures(random, 4), ending])) sound++;
    expect(sound).toBeGreaterThan(5);
  });

  test("a turned primitive is copied to the right place after another turned one", async () => {
    const ring = { op: "torus", diameter: 13, tubeDiameter: 4, mode: "add" };
    const features = [
      { id: "block", op: "box", size: [40, 30, 10] },
      { id: "f2", ...ring, at: [8, 4, 8], axis: "-y" },
      { id: "f3", ...ring, at: [11, 20, 9], axis: "x" },
      MIRROR,
    ];
    expect(await agreesOn(features)).toBe(true);
  });
});
