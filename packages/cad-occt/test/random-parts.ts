import type { Random } from "@datumkit/core/testing";

/** A block with primitives added, cut and drilled anywhere, at any angle. Not every one is sound. */
export function randomFeatures(random: Random, count: number): object[] {
  const between = (min: number, max: number) => Number(random.between(min, max).toFixed(2));
  const place = () => [between(0, 40), between(0, 30), between(2, 12)];
  const way = () =>
    random.pick(["x", "-y", "z", [between(-1, 1), between(-1, 1), between(0.2, 1)]]);
  const mode = () => random.pick(["add", "cut"]);
  const drilled = () => ({
    op: "hole",
    diameter: between(1, 6),
    at: [between(1, 39), between(1, 29), 40],
    through: "all",
  });
  const makers = [
    () => ({
      op: "box",
      center: place(),
      size: [between(4, 15), between(4, 15), between(8, 20)],
      mode: mode(),
    }),
    () => ({
      op: "cylinder",
      at: place(),
      axis: way(),
      diameter: between(3, 9),
      height: between(9, 30),
      mode: mode(),
    }),
    () => ({
      op: "cone",
      at: place(),
      axis: way(),
      diameter: between(5, 12),
      topDiameter: between(0, 4),
      height: 20,
      mode: mode(),
    }),
    () => ({ op: "sphere", at: place(), diameter: between(10, 16), mode: mode() }),
    () => ({
      op: "torus",
      at: place(),
      axis: way(),
      diameter: between(12, 20),
      tubeDiameter: between(2, 5),
      mode: "add",
    }),
    () => ({ op: "wedge", at: place(), size: [9, 8, 12], top: [between(0, 5), 3], mode: mode() }),
    drilled,
    drilled,
  ];
  const features = Array.from({ length: count }, (_, index) => ({
    id: `f${index}`,
    ...random.pick(makers)(),
  }));
  return [{ id: "block", op: "box", size: [40, 30, 10] }, ...features];
}
