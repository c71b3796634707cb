import { DatumkitError } from "@datumkit/core";
import * as z from "zod";

/** A project's id. */
export const projectId = z
  .string()
  .min(1)
  .max(200)
  .optional()
  .describe("Defaults to the server's default project.");

/** A session's id, which the client may choose. */
export const sessionId = z.string().min(1).max(200);

/** A design's name. */
export const drawingId = z.string().min(1).max(200);

/** A model other than the usual one. */
export const model = z
  .union([
    z.string().min(1).max(200),
    z.strictObject({
      provider: z.string().max(100).optional(),
      model: z.string().max(200).optional(),
    }),
  ])
  .optional()
  .describe("A model's id at the usual provider, or { provider, model } of a configured one.");

/** The fields that say which session is meant. */
export const session = {
  sessionId,
  projectId: projectId.describe("If it is given, the session has to be this project's."),
};

/** The input of a route that takes none. */
export const nothing = z.strictObject({});

/** The address of a server. */
export const baseUrl = z
  .url({ protocol: /^https?$/, error: "Give an http or https address" })
  .max(2000)
  .refine((url) => !/^\w+:\/*[^/]*@/.test(url), "Take out the user name and password");

/** A field that the request's action cannot do without. */
export function needed<Given extends { action: string }, Field extends keyof Given & string>(
  given: Given,
  field: Field,
): NonNullable<Given[Field]> {
  const value = given[field];
  if (value !== undefined) return value as NonNullable<Given[Field]>;
  throw new DatumkitError("invalid-input", `The action ${given.action} needs ${field}.`, {
    hint: `Give ${field}.`,
  });
}
