import {
  defineTool,
  type ImagePart,
  type Tool,
  type ToolPack,
  toBase64,
  type WorkOptions,
} from "@datumkit/core";
import * as z from "zod";
import type { Built } from "../build.js";
import { fields } from "../design/fields.js";
import { parseValues, point, type Values } from "../design/quantities.js";
import type { Edge, Face } from "../engine/topology.js";
import { withBodies } from "../formats/exporter.js";
import { type Bounds, boundsOf, grown, sizeOf, unionOf } from "../geometry/bounds.js";
import { norm } from "../geometry/vector.js";
import { selection, targetOf } from "../measure/between.js";
import { sectionPlaneOf } from "../measure/section.js";
import { boundsOfBodies } from "../mesh/bodies.js";
import { plane } from "../operations/operation.js";
import { type Picture, VIEWS, type View } from "../pictures/scene.js";
import { renderView } from "../pictures/view.js";
import type { Project } from "../project/project.js";
import { describeFace } from "../selectors/describe.js";
import { faceSelector } from "../selectors/schema.js";
import { selectFaces } from "../selectors/select.js";
import { counted, rounded } from "../wording.js";
import { anyObject, anyPlane, name } from "./inputs.js";

const askedSchema = fields({
  section: plane.optional(),
  highlight: faceSelector.optional(),
  region: fields({ min: point, max: point }).optional(),
  zoom: selection.optional(),
});

/** A box around a selection, with some of its surroundings. */
async function regionOf(
  built: Built,
  zoom: Values<typeof selection>,
  work: WorkOptions,
): Promise<Bounds> {
  const target = await targetOf(built, zoom, work);
  if ("body" in target) return boundsOfBodies(withBodies(built, [target.body]));
  if ("point" in target)
    return grown(boundsOf([target.point]), norm(sizeOf(built.measurements.bbox)) / 20);
  const { faces, edges } = await built.part.topology(work);
  const bounds =
    "faces" in target
      ? unionOf(target.faces.map((index) => (faces[index] as Face).bounds))
      : boundsOf(target.edges.flatMap((index) => (edges[index] as Edge).points));
  return grown(bounds, norm(sizeOf(bounds)) / 20);
}

async function legendOf({ part }: Built, labelled: number[], work: WorkOptions) {
  const { faces } = await part.topology(work);
  return Object.fromEntries(
    labelled.map((index) => [`F${index + 1}`, describeFace(faces[index] as Face)]),
  );
}

/** A picture as a result carries it. */
export function imageOf({ png }: Pick<Picture, "png">): ImagePart {
  return { type: "image", mediaType: "image/png", data: toBase64(png) };
}

const viewFields = {
  view: z
    .union([z.enum([...Object.keys(VIEWS), "sheet"]), z.array(z.number()).length(3)])
    .optional()
    .describe("Or the direction to look from. sheet gives six views."),
  section: anyPlane
    .optional()
    .describe(
      '"xy", "xz" or "yz" through the middle, or {at, normal}. Cuts away the normal\'s side.',
    ),
  labels: z.boolean().optional().describe("Number the faces, as cad_inspect does."),
  highlight: anyObject.optional().describe("A face selector."),
  zoom: anyObject.optional().describe("{face: selector}, {edge}, {body}, {point} or {min, max}."),
  bodies: z.array(z.string()).optional(),
  style: z.enum(["shaded", "lines", "silhouette"]).optional(),
  perspective: z.boolean().optional(),
  size: z.array(z.number()).length(2).optional().describe("In pixels."),
  background: z.string().optional().describe("#rrggbb"),
};

/** A tool that draws a part, but for how that is named. */
export const viewing = {
  fields: viewFields,
  async answer(
    built: Built,
    { view, size, section, highlight, zoom, ...options }: z.output<z.ZodObject<typeof viewFields>>,
    work: WorkOptions,
  ) {
    const { plan, part } = built;
    const isBox = zoom && ("min" in zoom || "max" in zoom);
    const asked = parseValues(
      askedSchema,
      { section, highlight, [isBox ? "region" : "zoom"]: zoom },
      plan.lookup,
    );
    const cut = asked.section
      ? sectionPlaneOf(withBodies(built, options.bodies), asked.section)
      : undefined;
    const faces =
      asked.highlight &&
      (await selectFaces(await part.topology(work), [plan.bind(asked.highlight)]));
    const { png, labelled, unlabelled } = await renderView(built, {
      ...options,
      ...work,
      view: view as View | "sheet" | undefined,
      size: size as [number, number] | undefined,
      section: cut,
      highlight: faces,
      region: asked.zoom ? await regionOf(built, asked.zoom, work) : asked.region,
    });
    return {
      ...(cut && { section: rounded({ at: cut.origin, normal: cut.z }) }),
      ...(faces && { highlighted: faces.length }),
      ...(options.labels && { faces: await legendOf(built, labelled, work) }),
      ...(unlabelled > 0 && {
        message: `There was no room to label ${counted(unlabelled, "more face")}. Use zoom or highlight.`,
      }),
      attachments: [imageOf({ png })],
    };
  },
};

/** `cad_view`. */
export const viewTool = (project: Project, pack: ToolPack): Tool =>
  defineTool({
    name: "cad_view",
    description:
      "Look at a design. Z is up and the front faces -Y. Take figures from cad_measure, not from the picture.",
    effects: [],
    pack,
    input: z.strictObject({ name, ...viewFields }),
    run: ({ name, ...asked }, work) =>
      project.inspect(name, work, ({ built }) => viewing.answer(built, asked, work)),
  });
