import { compareParts } from "@datumkit/cad";
import { add, cross, dot, scale, subtract, type Vec3, vectorAt } from "@datumkit/cad/engine";
import { expect, test } from "vitest";
import { built } from "./parts.js";

const [RADIUS, PITCH] = [8, 5];
const coil = (wire: number, leftHanded = false) => ({
  id: "coil",
  op: "helix",
  ...{ wire, diameter: 2 * RADIUS, pitch: PITCH, turns: 1.5, leftHanded },
});

/** From the nearest point of the wire's middle line to a point. */
function fromMiddle(point: Vec3, hand: number): Vec3 {
  const rise = PITCH / (2 * Math.PI);
  const bearing = hand * Math.atan2(point[1], point[0]);
  let angle = bearing + 2 * Math.PI * Math.round((point[2] - rise * bearing) / PITCH);
  let offset = point;
  for (let step = 0; step < 8; step++) {
    const [cosine, sine] = [RADIUS * Math.cos(angle), RADIUS * Math.sin(angle)];
    const tangent: Vec3 = [-sine, hand * cosine, rise];
    offset = subtract(point, [cosine, hand * sine, rise * angle]);
    angle += dot(offset, tangent) / dot(tangent, tangent);
  }
  return offset;
}

test.each([1, -1])(
  "a cut spring's mesh covers its face, within its deviation (%i)",
  async (hand) => {
    const cut = { id: "cut", op: "split", plane: { at: [0, 0, 6], normal: "z" } };
    const { part } = await built([coil(2, hand < 0), cut]);
    const patches = await part.patches();
    const index = patches.findIndex(({ shape }) => shape.type === "freeform");
    const [{ positions, triangles } = { positions: [], triangles: [] }] = await part.patchMeshes([
      index,
    ]);
    let [area, furthest, inward] = [0, 0, 0];
    for (let first = 0; first < triangles.length; first += 3) {
      const [a, b, c] = [0, 1, 2].map((corner) =>
        vectorAt(positions, triangles[first + corner] as number),
      ) as [Vec3, Vec3, Vec3];
      const normal = cross(subtract(b, a), subtract(c, a));
      const outward = fromMiddle(scale(add(add(a, b), c), 1 / 3), hand);
      area += Math.hypot(...normal) / 2;
      furthest = Math.max(furthest, Math.abs(Math.hypot(...outward) - 1));
      inward += Number(dot(normal, outward) < 0.9 * Math.hypot(...normal));
    }
    expect(inward).toBe(0);
    expect(patches[index]?.shape).toMatchObject({ deviation: 0.004 });
    expect(furthest).toBeLessThan(0.004);
    expect(area / ((await part.topology()).faces[index]?.area as number)).toBeCloseTo(1, 2);
  },
);

test("a thicker wire adds its ring's area along the coil", async () => {
  const [thin, thick] = [await built([coil(2)]), await built([coil(2.2)])];
  const { added, removed } = await compareParts(thin.part, thick.part);
  const length = 1.5 * Math.hypot(2 * Math.PI * RADIUS, PITCH);
  expect(added / (Math.PI * (1.1 ** 2 - 1) * length)).toBeCloseTo(1, 1);
  expect(removed).toBeLessThan(0.01 * added);
});
