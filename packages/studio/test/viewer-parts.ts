import { type Built, buildDesign, type Engine } from "@datumkit/cad";

/** A 60 × 40 × 10 block with two Ø6 holes, 30 mm apart, at y = 20. */
export const BLOCK = {
  name: "block",
  parameters: { height: 10 },
  features: [
    { id: "base", op: "box", size: [60, 40, "height"] },
    { id: "bore", op: "hole", diameter: 6, at: [15, 20, "height"] },
    { id: "pair", op: "pattern", of: ["bore"], grid: { counts: [2], steps: [[30, 0, 0]] } },
  ],
};

/** Builds a design that has to give a part. */
export async function built(design: object, engine: Engine): Promise<Built> {
  const result = await buildDesign(design, { engine });
  if (!result.part) throw new Error(JSON.stringify(result.diagnostics));
  return result;
}

/** The block with more features. */
export const blockWith = (...features: object[]) => ({
  ...BLOCK,
  features: [...BLOCK.features, ...features],
});
