import { type Built, buildDesign } from "@datumkit/cad";
import { occt } from "@datumkit/cad-occt";
import { seededRandom } from "@datumkit/core/testing";
import { afterAll } from "vitest";

export const engine = occt();
afterAll(() => engine.close());

export async function build(features: object[], rest: object = {}): Promise<Built> {
  const built = await buildDesign({ name: "part", features, ...rest }, { engine });
  if (!built.part) throw new Error(JSON.stringify(built.diagnostics));
  return built;
}

export const block = (size = [60, 40, 10]) => ({ id: "block", op: "box", size });
export const hole = (id: string, diameter: number, at: number[], rest: object = {}) => ({
  id,
  op: "hole",
  diameter,
  at,
  ...rest,
});

/** A rectangular pocket, from its lowest corner, whose floor is at `at[2]`. */
export function pocket(id: string, at: number[], size: number[], radius = 0): object[] {
  const cut = { id, op: "box", at, size: [...size, 100], mode: "cut" };
  const edges = { of: id, parallelTo: "z", corner: "concave" };
  return radius ? [cut, { id: `${id}_round`, op: "fillet", radius, edges }] : [cut];
}

/** A plate with a step, a pocket with an island, and holes. `topAt` is its height by formula. */
export function randomPlate(seed: number) {
  const { between, pick } = seededRandom(seed);
  const [length, width, height] = [between(44, 56), between(28, 34), between(5, 11)];
  const [step, ledge] = [between(2, 7), height * between(0.4, 0.8)];
  const [left, front, long, wide] = [
    between(9, 11),
    between(3, 5),
    between(18, 22),
    between(17, 20),
  ];
  const [floor, corner, island] = [
    height * between(0.2, 0.7),
    pick([0, 2, 3.3, 4]),
    between(1, 2.5),
  ];
  const [middleX, middleY] = [left + long / 2, front + wide / 2];
  const holes = [
    { x: length - 5.5, y: 7, diameter: pick([3.3, 5, 6.6]), bottom: -Infinity },
    {
      x: length - 5.5,
      y: width - 8,
      diameter: between(5, 9),
      bottom: pick([-Infinity, height / 2]),
    },
  ];
  const features = [
    block([length, width, height]),
    ...pocket("step", [-1, -1, ledge], [step + 1, width + 2]),
    ...pocket("well", [left, front, floor], [long, wide], corner),
    {
      id: "island",
      op: "cylinder",
      diameter: 2 * island,
      height: height - floor,
      at: [middleX, middleY, floor],
    },
    ...holes.map(({ x, y, diameter, bottom }, index) =>
      hole(`hole${index}`, diameter, [x, y, height], bottom > 0 ? { depth: height - bottom } : {}),
    ),
  ];
  function topAt(x: number, y: number): number {
    if (x < 0 || y < 0 || x > length || y > width) return -Infinity;
    if (x < step) return ledge;
    for (const one of holes)
      if ((x - one.x) ** 2 + (y - one.y) ** 2 < (one.diameter / 2) ** 2) return one.bottom;
    const across = Math.max(0, Math.abs(x - middleX) - long / 2 + corner);
    const along = Math.max(0, Math.abs(y - middleY) - wide / 2 + corner);
    const isInWell = across ** 2 + along ** 2 <= corner ** 2;
    return isInWell && (x - middleX) ** 2 + (y - middleY) ** 2 > island ** 2 ? floor : height;
  }
  return { features, topAt };
}
