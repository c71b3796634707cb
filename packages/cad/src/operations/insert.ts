import * as z from "zod";
import { fields, oneOrMore } from "../design/fields.js";
import { designName } from "../design/names.js";
import { angle, Deferred, written } from "../design/quantities.js";
import type { Reference } from "../design/sources.js";
import { evaluate } from "../expressions/evaluate.js";
import { expressionOf } from "../expressions/parameters.js";
import { compose, IDENTITY, rotation, translation } from "../geometry/transform.js";
import { at, axis, defineOperation, expectOne, mode } from "./operation.js";

const anyValue = written.transform(
  (source) => new Deferred((lookup) => evaluate(expressionOf(source), lookup).value),
);

/** Another design, placed in this one. */
export const insert = defineOperation({
  op: "insert",
  summary:
    "Places another design, which must meet its own requirements. It becomes a body named after this feature, as in an assembly, unless body or mode is given.",
  fields: {
    design: designName.optional().describe("A design of the project. Or give part or file."),
    part: designName.optional().describe("A part of the library."),
    file: z.string().min(1).optional().describe("A design's file."),
    parameters: z.record(z.string(), anyValue).default({}).describe("Values for its parameters."),
    rotate: oneOrMore(fields({ axis, angle }))
      .optional()
      .describe("Turns about its origin, in order."),
    at: at("Where its origin goes."),
    mode: mode.unwrap().optional().describe("Merges it with the body."),
  },
  example: [
    { id: "left", op: "insert", file: "flange.json", parameters: { bolts: 6 }, at: [0, 0, 50] },
  ],
  async plan({ id, body, design, part, file, parameters, rotate = [], at, mode }, planner) {
    expectOne({ design, part, file });
    const kind: Reference["kind"] = design ? "design" : part ? "part" : "file";
    const plan = await planner.planPart({ kind, name: design ?? part ?? file ?? "" }, parameters);
    const turns = rotate.map((turn) => rotation([0, 0, 0], turn.axis, turn.angle));
    const transform = compose(turns.reduce(compose, IDENTITY), translation(at));
    const merges = mode !== undefined || (body !== undefined && planner.bodies.has(body));
    for (const source of plan.bodies) {
      const shape = { kind: "part" as const, steps: plan.steps, body: source.name };
      if (merges) {
        planner.addShape(shape, mode ?? "add", transform);
        continue;
      }
      const name = plan.bodies.length > 1 ? `${body ?? id}.${source.name}` : (body ?? id);
      const item = source.item ?? { design: plan.design.name, body: source.name, parameters };
      planner.addBody(name, { ...source, item }, shape, transform);
    }
  },
});
