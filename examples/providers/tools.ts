// The registry that the other examples hand to a model. cadTools(project) takes its place in real use.
import { defineTool, Registry } from "@datumkit/core";
import * as z from "zod";

export const registry = new Registry([
  defineTool({
    name: "disc_mass",
    description: "The mass in grams of a disc, from its size in millimetres.",
    input: z.object({
      diameter: z.number().positive(),
      thickness: z.number().positive(),
      density: z.number().positive().default(7.85).describe("g/cm³; steel by default"),
    }),
    effects: [],
    run: ({ diameter, thickness, density }) => ({
      grams: Math.round((Math.PI * (diameter / 2) ** 2 * thickness * density) / 1000),
    }),
  }),
]);
