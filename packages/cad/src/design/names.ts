import * as z from "zod";
import { isPi } from "../expressions/evaluate.js";
import { isName } from "../expressions/parse.js";
import { written } from "./quantities.js";

const SEGMENT = /^(?![.\s])[^\p{C}/\\:*?"<>|]{1,80}(?<![.\s])$/u;
const DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

/** A design's name. It becomes a file name, so it is one path segment that every system takes. */
export const designName = z
  .string()
  .refine(
    (name) =>
      SEGMENT.test(name) && !DEVICE.test(name) && new TextEncoder().encode(name).length < 200,
    'This cannot be a file name.\nUse up to 80 characters, without / \\ : * ? " < > | and with no dot or space at either end.',
  );

/** Parameters by name. */
export const parameterValues = z.record(
  z
    .string()
    .refine(
      (name) => isName(name) && !isPi(name) && name !== "__proto__",
      "This cannot name a parameter.\nUse letters, digits and _, starting with a letter. pi is taken.",
    ),
  written,
);

/** A design's name that is like a file's. */
export function designNameOf(file: string): string {
  const name = file
    .replace(/\.[^.]*$/, "")
    .replace(/[^\p{L}\p{N}_-]+/gu, "_")
    .slice(0, 40);
  return designName.safeParse(name).data ?? "part";
}
