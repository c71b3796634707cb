import { DIALECTS, type Job, SIDES } from "@datumkit/cam";
import * as z from "zod";
import { described } from "../http/route.js";
import { drawingId, projectId } from "./fields.js";

/** The fields that say which part is meant. */
export const subject = {
  projectId,
  drawingId: drawingId.optional().describe("A design of the project."),
  design: described<object>("Or a design itself, which is built and not stored.").optional(),
};

/** The fields that say how a program is read. */
export const control = {
  post: z.enum(DIALECTS).optional(),
  diameters: z
    .record(z.string().regex(/^\d+$/), z.number().min(0))
    .optional()
    .describe("For G41 and G42 without a part: millimetres by tool number."),
  machine: z.string().max(200).optional().describe("An id of the project's library."),
};

/** The fields that say which part is milled, and how it is held. */
export const mounting = {
  ...subject,
  ...control,
  top: z.enum(SIDES).optional(),
  job: described<Job>("Stock, origin, tools and the like, in place of the stored ones.").optional(),
};
