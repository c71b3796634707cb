import { defineTool, type Tool, type ToolPack, type WorkOptions } from "@datumkit/core";
import * as z from "zod";
import type { Built } from "../build.js";
import { fields } from "../design/fields.js";
import { parseValues } from "../design/quantities.js";
import { boundsOf } from "../geometry/bounds.js";
import { flatten } from "../geometry/curve.js";
import { toWorld } from "../geometry/frame.js";
import { angleBetween, distanceBetween, selection } from "../measure/between.js";
import { sectionPlaneOf } from "../measure/section.js";
import { expectOne, plane } from "../operations/operation.js";
import type { Project } from "../project/project.js";
import { rounded } from "../wording.js";
import { anyObject, anyPlane, name } from "./inputs.js";

const two = z.tuple([selection, selection]).optional();
const questionSchema = fields({ distance: two, angle: two, section: plane.optional() });
const twoObjects = z.array(anyObject).length(2).optional();

const measureFields = {
  distance: twoObjects.describe("The shortest gap between two selections."),
  angle: twoObjects.describe("Between two flat faces' outward normals; otherwise the acute angle."),
  section: anyPlane
    .optional()
    .describe(
      'The area and extent of material in a plane: "xz" (through its middle) or {at, normal}.',
    ),
};

/** A tool that measures a part, but for how that is named. */
export const measuring = {
  description:
    'Measure the solid. Each end of a distance or angle is {face: selector}, {edge: selector}, {body: name}, {point: [x,y,z]} or, for an angle, {direction: "z"}.',
  fields: measureFields,
  async answer(
    built: Built,
    asked: z.output<z.ZodObject<typeof measureFields>>,
    work: WorkOptions,
  ) {
    const { distance, angle, section } = parseValues(questionSchema, asked, built.plan.lookup);
    expectOne({ distance, angle, section });
    if (distance) return rounded({ ...(await distanceBetween(built, distance, work)) });
    if (angle) return rounded({ angle: await angleBetween(built, angle, work) });
    const frame = sectionPlaneOf(built, section ?? "xy");
    const sections = (await built.part.section(frame, work)).map(({ body, area, curves }) => {
      const points = curves.flatMap((curve) => flatten(curve, 1e-4));
      return {
        body,
        area,
        edges: curves.length,
        bounds: boundsOf(points.map((at) => toWorld(frame, at))),
      };
    });
    return rounded({ sections });
  },
};

/** `cad_measure`. */
export const measureTool = (project: Project, pack: ToolPack): Tool =>
  defineTool({
    name: "cad_measure",
    description: measuring.description,
    effects: [],
    pack,
    input: z.strictObject({ name, ...measureFields }),
    run: ({ name, ...asked }, work) =>
      project.inspect(name, work, ({ built }) => measuring.answer(built, asked, work)),
  });
