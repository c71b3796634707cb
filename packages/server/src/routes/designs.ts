import type { DesignResult, Edit, Receipt } from "@datumkit/cad";
import { SCENE_MEDIA_TYPE } from "@datumkit/cad/scene";
import { SIDES } from "@datumkit/cam";
import { DatumkitError, fromBase64, toBase64 } from "@datumkit/core";
import * as z from "zod";
import type { Designs } from "../designs/designs.js";
import type { Milling } from "../designs/milling.js";
import type { DesignView, RevisionSummary } from "../designs/view.js";
import type { Call } from "../http/call.js";
import { described, raw, route } from "../http/route.js";

const project = { projectId: z.string() };
const design = { ...project, name: z.string().max(200) };
const revision = z.int().min(1);
const which = { ...design, revision: revision.optional().describe("Defaults to the latest.") };
const expectedRevision = z
  .int()
  .min(0)
  .optional()
  .describe("Unless the design is at this revision, it is a conflict. 0 means a new design.");
const setup = z.strictObject({
  ...design,
  expectedRevision,
  top: z.enum(SIDES).optional().describe("The side that is up. Defaults to the best."),
});

const summaries = z.array(
  described<RevisionSummary>("A revision's name, number, time, author, summary and volume."),
);
const written = described<DesignResult>(
  "The outcome, with the revision, measurements, verdicts and diagnostics. A refused write is an outcome too.",
);
const scene = raw(SCENE_MEDIA_TYPE);

type Method = keyof Designs;
type ResultOf<Name extends Method> = Awaited<ReturnType<Designs[Name]>>;

/** The handler that passes a request on to one method of the project's designs. */
function passTo<Name extends Method>(method: Name) {
  return async (
    { projectId, ...input }: { projectId: string } & Parameters<Designs[Name]>[0],
    call: Call,
  ): Promise<ResultOf<Name>> => {
    const designs = await call.service(projectId, "designs");
    return designs[method](input as never, call.work) as never;
  };
}

function sceneFrom<Name extends "scene" | "preview" | "toolpaths">(method: Name) {
  const draw = passTo(method);
  return async (...given: Parameters<typeof draw>) =>
    new Response((await draw(...given)) as Uint8Array<ArrayBuffer>, {
      headers: { "content-type": SCENE_MEDIA_TYPE },
    });
}

function fileOf({ name, data }: { name: string; data: string }) {
  try {
    return { name, bytes: fromBase64(data) };
  } catch (cause) {
    const message = `The data of ${JSON.stringify(name)} is not base64.`;
    throw new DatumkitError("invalid-input", message, { hint: "Encode the file's bytes.", cause });
  }
}

/** The routes through which a person works on designs. They write as the user. */
export const designRoutes = {
  "GET /api/projects/:projectId/designs": route({
    summary: "List the designs, the last changed first.",
    input: z.strictObject(project),
    output: z.object({ designs: summaries }),
    handle: async (input, call) => ({ designs: await passTo("list")(input, call) }),
  }),
  "POST /api/projects/:projectId/designs": route({
    summary: "Create a design, or replace the one of its name as a new revision.",
    input: z.strictObject({ ...project, design: z.looseObject({}), expectedRevision }),
    output: written,
    handle: passTo("create"),
  }),
  "POST /api/projects/:projectId/imports": route({
    summary: "Make a design of a STEP, STL or design file, or of a script.",
    input: z.strictObject({
      ...project,
      files: z
        .array(z.strictObject({ name: z.string().min(1).max(255), data: z.string() }))
        .min(1)
        .max(200)
        .describe("In base64. The first is opened, and may refer to the others."),
      units: z.string().optional().describe("For an STL file: mm, cm, m, in or ft."),
      ifTaken: z.enum(["refuse", "replace", "rename"]).default("refuse"),
      author: z.enum(["user", "model"]).default("user").describe("Whose its requirements are."),
    }),
    output: written,
    isUpload: true,
    handle: (input, call) => passTo("import")({ ...input, files: input.files.map(fileOf) }, call),
  }),
  "GET /api/projects/:projectId/designs/:name": route({
    summary: "Read a revision, built and checked.",
    input: z.strictObject(which),
    output: described<DesignView>(
      "The design, with its parameters, verdicts, measurements, requirements, assumptions and diagnostics.",
    ),
    handle: passTo("read"),
  }),
  "GET /api/projects/:projectId/designs/:name/revisions": route({
    summary: "List a design's revisions, newest first.",
    input: z.strictObject({
      ...design,
      offset: z.int().min(0).default(0),
      limit: z.int().min(1).max(1000).default(50),
    }),
    output: z.object({ revisions: summaries }),
    handle: async (input, call) => ({ revisions: await passTo("revisions")(input, call) }),
  }),
  "POST /api/projects/:projectId/designs/:name/edits": route({
    summary: "Make all of the edits, or none.",
    input: z.strictObject({
      ...design,
      edits: z.array(described<Edit>("An edit, as cad_edit takes it.")),
      expectedRevision,
    }),
    output: written,
    handle: passTo("edit"),
  }),
  "POST /api/projects/:projectId/designs/:name/revert": route({
    summary: "Undo, redo or restore a numbered revision. Each adds a revision.",
    input: z.strictObject({
      ...design,
      to: z.union([z.enum(["undo", "redo"]), revision]),
      expectedRevision,
    }),
    output: written,
    handle: passTo("revert"),
  }),
  "GET /api/projects/:projectId/designs/:name/scene": route({
    summary: "Get what the viewer draws of a revision.",
    input: z.strictObject({
      ...which,
      against: revision.optional().describe("Shows the material added and removed since this one."),
    }),
    output: scene,
    handle: sceneFrom("scene"),
  }),
  "POST /api/projects/:projectId/designs/:name/preview": route({
    summary: "Get the scene with other values for some parameters. Nothing is checked or stored.",
    input: z.strictObject({
      ...which,
      parameters: z.record(z.string(), z.union([z.number(), z.string()])),
    }),
    output: scene,
    handle: sceneFrom("preview"),
  }),
  "GET /api/projects/:projectId/designs/:name/selector": route({
    summary: "Get the selector that names one face or edge of a revision's scene.",
    input: z.strictObject({
      ...design,
      revision,
      kind: z.enum(["face", "edge"]),
      index: z.int().min(0),
    }),
    output: described<ResultOf<"selector">>("The selector, and a few words about it."),
    handle: passTo("selector"),
  }),
  "POST /api/projects/:projectId/designs/:name/export": route({
    summary: "Get a revision as a file with its receipt, if no check stands in the way.",
    input: z.strictObject({
      ...which,
      format: z.string(),
      override: z
        .string()
        .max(1000)
        .optional()
        .describe("A person's reason to export in spite of the checks. It goes into the receipt."),
    }),
    output: z.object({
      name: z.string(),
      data: z.string().describe("In base64."),
      receipt: described<Receipt>("What was known of the part when the file was made."),
    }),
    async handle(input, call) {
      const { fileName, bytes, receipt } = await passTo("export")(input, call);
      return { name: fileName, data: toBase64(bytes), receipt };
    },
  }),
  "POST /api/projects/:projectId/designs/:name/milling": route({
    summary: "Plan a milling program, and simulate it.",
    input: setup,
    output: described<Milling>(
      "The set-up, operations and findings, with the G-code if it passed.",
    ),
    handle: passTo("mill"),
  }),
  "POST /api/projects/:projectId/designs/:name/toolpaths": route({
    summary: "Get the scene with a milling program's toolpaths.",
    input: setup,
    output: scene,
    handle: sceneFrom("toolpaths"),
  }),
};
