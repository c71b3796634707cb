import { defineTool, type Tool, type ToolPack, type WorkOptions } from "@datumkit/core";
import * as z from "zod";
import { billOfMaterials, describeBodies, massOf } from "../measure/bodies.js";
import { type Listing, listEdges, listFaces, listingOf, pageOf } from "../measure/listing.js";
import type { Opened, Project } from "../project/project.js";
import { describeHoles } from "../requirements/holes.js";
import { rounded } from "../wording.js";
import { anyObject, name, whole } from "./inputs.js";

/** A design's overview shows this many features, requirements and bodies. */
const SHOWN = 40;

interface Asked {
  project: Project;
  where: unknown;
  work: WorkOptions;
}

/** What can be listed of any part. */
export const partListings = {
  faces: async ({ built }, { where, work }) =>
    listFaces(built.plan, await built.part.topology(work), where),
  edges: async ({ built }, { where, work }) =>
    listEdges(built.plan, await built.part.topology(work), where),
  holes: async ({ built }, { work }) => listingOf(await built.part.holes(work)),
  bodies: ({ built }) => listingOf(describeBodies(built)),
} satisfies Record<
  string,
  (opened: Pick<Opened, "built">, asked: Omit<Asked, "project">) => Listing | Promise<Listing>
>;

/** The fields that narrow and page a listing. */
export const pageFields = {
  where: anyObject
    .optional()
    .describe('A selector that narrows faces or edges, such as {"surface": "cylinder"}.'),
  search: z.string().optional().describe("Words that each entry must hold."),
  offset: whole(0).optional(),
  limit: whole(1, 200).optional(),
};

const listings = {
  features: ({ head }) => listingOf(head.design.features),
  ...partListings,
  bom: ({ built }) => listingOf(billOfMaterials(built)),
  async revisions({ head }, { project }) {
    const all = await project.revisions(head.design.name, { limit: 1000 });
    return listingOf(
      all.map(({ revision, time, author, summary, measurements: { volume } }) => {
        return { revision, time, author, summary, volume };
      }),
    );
  },
} satisfies Record<string, (opened: Opened, asked: Asked) => Listing | Promise<Listing>>;

async function overview({ head, built, result }: Opened, work: WorkOptions) {
  const { features } = head.design;
  const bodies = describeBodies(built);
  return {
    ...result,
    holes: describeHoles(await built.part.holes(work)),
    ...rounded({ ...massOf(built), ...(bodies.length > 1 && { bodies: bodies.slice(0, SHOWN) }) }),
    design: { ...head.design, features: features.slice(0, SHOWN) },
    ...(Math.max(features.length, bodies.length) > SHOWN && {
      message: `It has ${features.length} features and ${bodies.length} bodies; "list" pages through them.`,
    }),
  };
}

/** `cad_inspect`. */
export const inspectTool = (project: Project, pack: ToolPack): Tool =>
  defineTool({
    name: "cad_inspect",
    description:
      "Read a design: its document, measurements, holes, mass and checks. With list, a page of its features, faces (largest first) or edges (each with a selector to use), holes, bodies, bill of materials or revisions. Without a name, lists the designs.",
    effects: [],
    pack,
    input: z.strictObject({
      name: name.optional(),
      list: z.enum(Object.keys(listings) as (keyof typeof listings)[]).optional(),
      ...pageFields,
    }),
    async run({ name, list, where, ...page }, work) {
      if (name === undefined) {
        const heads = await project.list();
        const designs = heads.map(({ design: { name, description }, revision }) => ({
          name,
          description,
          revision,
        }));
        return pageOf(listingOf(designs), page);
      }
      return project.inspect(name, work, async (opened) => {
        if (!list) return overview(opened, work);
        const found = await pageOf(await listings[list](opened, { project, where, work }), page);
        return rounded(found);
      });
    },
  });
