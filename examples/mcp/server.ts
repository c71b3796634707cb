import { defineTool } from "@datumkit/core";
import { serveMcp } from "@datumkit/mcp";
import * as z from "zod";

const tapDrill = defineTool({
  name: "tap_drill",
  description: "The drill for a metric thread, in mm.",
  input: z.object({ diameter: z.number().positive(), pitch: z.number().positive() }),
  effects: [],
  run: ({ diameter, pitch }) => ({ drill: diameter - pitch }),
});

await serveMcp([tapDrill], { name: "workshop" });
