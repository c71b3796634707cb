import { imageOf } from "@datumkit/cad";
import { defineTool, type Tool, type ToolPack } from "@datumkit/core";
import * as z from "zod";
import { placementAt } from "../database/graph.js";
import { LIGHTINGS, type Lighting } from "../pictures/lighting.js";
import { render, type Shot, VIEWS } from "../pictures/render.js";
import type { Desk } from "./desk.js";

const shot = z.strictObject({
  view: z.enum(Object.keys(VIEWS) as (keyof typeof VIEWS)[]).optional(),
  azimuth: z.number().min(-360).max(360).optional(),
  elevation: z.number().min(-90).max(90).optional(),
  lighting: z.enum(Object.keys(LIGHTINGS) as Lighting[]).optional(),
});
/** The most pixels across a sheet. */
const WIDEST = 2048;

function shotOf({ view, azimuth, elevation, lighting = "studio" }: z.output<typeof shot>): Shot {
  const [turn, rise] = VIEWS[view ?? "iso"];
  const aim = { azimuth: azimuth ?? turn, elevation: elevation ?? rise };
  const isNamed = azimuth === undefined && elevation === undefined;
  const from = isNamed ? (view ?? "iso").replace("_", " ") : `${aim.azimuth}/${aim.elevation}`;
  return { ...aim, lighting, caption: `${from} ${lighting}` };
}

/** `brlcad_render`. */
export const renderTool = (desk: Desk, pack: ToolPack): Tool =>
  defineTool({
    name: "brlcad_render",
    description:
      'Raytrace a BRL-CAD database, or one object. Z is up and the front faces -Y; azimuth 0 looks from +X. studio lamps turn with the view, model lamps do not. "previews" gives a lettered sheet of quick small pictures to choose from.',
    effects: desk.options.listener ? ["external"] : [],
    pack,
    input: z.strictObject({
      path: desk.path,
      object: z.string().optional(),
      ...shot.shape,
      previews: z.array(shot).min(1).max(26).optional(),
      size: z.int().min(32).max(WIDEST).optional().describe("In pixels."),
      quality: z.enum(["clean", "draft"]).optional(),
      ambient: z.number().min(0).max(1).optional(),
      ambientSamples: z.int().min(0).max(256).optional().describe("Darkens creases."),
    }),
    run: ({ path, object, previews, size, quality, ambient, ambientSamples, ...own }, work) =>
      desk.on({ path }, work, async ({ document }) => {
        const scope = object === undefined ? undefined : placementAt(document, object);
        const shots = previews?.map((one, index) => {
          const made = shotOf({ ...own, ...one });
          return { ...made, caption: `${String.fromCharCode(65 + index)}: ${made.caption}` };
        }) ?? [{ ...shotOf(own), caption: undefined }];
        const isDraft = (quality ?? (previews ? "draft" : "clean")) === "draft";
        const widest = Math.floor(WIDEST / Math.ceil(Math.sqrt(shots.length)));
        const look = {
          size: Math.min(widest, size ?? (previews ? 192 : 640)),
          isDraft,
          ambient,
          samples: ambientSamples ?? (own.lighting === "ambient" && !isDraft ? 8 : 0),
        };
        const png = await render(desk.workshop, document, { scope, shots, look }, work);
        return {
          previews: previews && shots.map(({ caption }) => caption),
          attachments: [imageOf({ png })],
        };
      }),
  });
