import type * as z from "zod";
import { routes } from "../src/routes/index.js";
import { flange } from "./harness.js";

/** A value for each field that some route needs. The first that fits is taken. */
const VALUES: Record<string, unknown[]> = {
  access: ["write"],
  action: ["permission", "generate"],
  apiKey: ["sk-another-key"],
  body: ["Text", {}],
  branch: ["main"],
  description: ["Text"],
  design: [flange],
  edits: [[{ action: "set", parameter: "bolts", value: 4 }]],
  files: [[{ name: "part.json", data: "e30=" }]],
  format: ["step"],
  gcode: ["G21 G0 X1\nM2"],
  id: ["some"],
  input: [{ name: "flange" }],
  kind: ["face"],
  message: ["Text"],
  name: ["flange"],
  parameters: [{ bolts: 4 }],
  projectId: ["default"],
  prompt: ["Text"],
  provider: ["openai"],
  rating: ["up"],
  reply: ["once"],
  requestId: ["some"],
  sessionId: ["some"],
  text: ["Text"],
  title: ["Text"],
  tool: [{ diameter: 6 }],
  toolId: ["cad_inspect"],
};
const ALWAYS = ["projectId", "sessionId", "requestId", "reply", "input"];

/** A valid input for a route. It throws for a route whose fields it does not know. */
export function sampleOf(
  route: string,
  known: Record<string, unknown> = {},
): Record<string, unknown> {
  const { input } = routes[route as keyof typeof routes];
  const sample: Record<string, unknown> = {};
  for (const [name, schema] of Object.entries<z.ZodType>(input.shape)) {
    const fits = (value: unknown) => schema.safeParse(value).success;
    if (name in known) sample[name] = known[name];
    else if (ALWAYS.includes(name) || !fits(undefined))
      sample[name] = [...(VALUES[name] ?? []), 1, true].find(fits);
  }
  input.parse(sample);
  return sample;
}
