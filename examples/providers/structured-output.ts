// A typed object from a sentence.
import type { Model } from "@datumkit/core";
import { generateObject } from "@datumkit/providers";
import * as z from "zod";

const Plate = z.object({ width: z.number(), length: z.number(), holes: z.int().default(0) });

export async function readPlate(model: Model, description: string) {
  const { object } = await generateObject(model, Plate, `In millimetres: ${description}`);
  return object;
}
