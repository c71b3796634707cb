import { DatumkitError } from "@datumkit/core";
import * as z from "zod";
import { designName } from "../design/names.js";
import { parseWith } from "../design/problems.js";
import type { Design } from "../design/schema.js";
import { type Diagnostic, invalid } from "../diagnostic.js";
import type { Measurements } from "../engine/engine.js";
import { suggest } from "../wording.js";
import type { Shelf } from "./storage.js";

const REVISION_FORMAT = 1;
const author = z.enum(["user", "model"]);
const isObject = (value: unknown) => typeof value === "object" && value !== null;

/** A revision as it is stored. */
export const revisionSchema = z.object({
  format: z.literal(REVISION_FORMAT),
  revision: z.int(),
  time: z.string(),
  author,
  summary: z.string(),
  design: z.custom<Design>(isObject),
  /** For each of the design's requirements: who stated it, and its values then, as JSON. */
  requirements: z.array(z.object({ owner: author, values: z.string() })),
  /** The values of requirements that a model stated and later changed or dropped. */
  relaxed: z.array(z.string()),
  /** The hash of everything that the design read, by the chain of references that led to it. */
  sources: z.record(z.string(), z.string().regex(/^[\da-f]{64}$/)),
  measurements: z.custom<Measurements>(isObject),
  /** Whether the change left alone what it was not about. */
  unchanged: z.object({
    verdict: z.enum(["pass", "fail", "unverified"]),
    diagnostics: z.array(z.custom<Diagnostic>(isObject)),
  }),
  /** The revisions that undo and redo go to. */
  undo: z.int().optional(),
  redo: z.int().optional(),
  /** Marks the name as free again. The revisions before it stay on disk. */
  deleted: z.boolean().optional(),
});

/** Who is making a change. The host says so; it never comes from a tool's input. */
export type Author = z.infer<typeof author>;

/** One stored state of a design. */
export type Revision = z.infer<typeof revisionSchema>;

/** A revision before it has its place in the history. */
export type Draft = Omit<Revision, "format" | "revision" | "time">;

/** Reads a revision, and refuses one that is damaged or from a newer release. */
export async function readRevision(shelf: Shelf, name: string, number: number): Promise<Revision> {
  const text = new TextDecoder().decode(await shelf.read(name, number));
  let record: { format?: number } | undefined;
  try {
    record = JSON.parse(text);
    return revisionSchema.parse(record);
  } catch (cause) {
    const isNewer = Number(record?.format) > REVISION_FORMAT;
    const problem = isNewer ? "was stored by a newer release" : "is damaged";
    throw new DatumkitError("storage", `Revision ${number} of "${name}" ${problem}.`, {
      hint: isNewer
        ? "Upgrade datumkit."
        : "Restore its file, or move it away to go back one revision.",
      cause,
    });
  }
}

/** One of the revisions up to the latest, by its number. */
export async function revisionOf(
  shelf: Shelf,
  { design: { name }, revision }: Revision,
  number: number,
): Promise<Revision> {
  if (Number.isInteger(number) && number >= 1 && number <= revision)
    return readRevision(shelf, name, number);
  throw invalid(
    `There is no revision ${number}.`,
    `The revisions of "${name}" run from 1 to ${revision}.`,
  );
}

/** The latest revision under a name, if there is any. */
export async function findHead(shelf: Shelf, name: string): Promise<Revision | undefined> {
  const number = await shelf.head(parseWith(designName, name, ["name"]));
  return number > 0 ? readRevision(shelf, name, number) : undefined;
}

/** The revision that takes a design out of the project. Nothing is required of what is not there. */
export function removalOf(head: Revision, author: Author, summary: string): Draft {
  const place = { undo: head.revision, redo: undefined };
  return { ...head, ...place, author, summary, requirements: [], relaxed: [], deleted: true };
}

/** The latest revisions of everything on a shelf that has not been deleted. */
export async function allHeads(shelf: Shelf): Promise<Revision[]> {
  const heads = await Promise.all((await shelf.names()).map((name) => findHead(shelf, name)));
  return heads.filter((head): head is Revision => head !== undefined && !head.deleted);
}

/** The latest revision under a name, which must exist. `noun` says what the shelf holds. */
export async function requireHead(shelf: Shelf, name: string, noun: string): Promise<Revision> {
  const head = await findHead(shelf, name);
  if (head && !head.deleted) return head;
  const names = (await allHeads(shelf)).map(({ design }) => design.name);
  throw new DatumkitError("not-found", `There is no ${noun} "${name}".`, {
    hint: suggest(name, names),
  });
}

/** Stores the revision after `head`. If someone else has done so first, that is a conflict. */
export async function commit(
  shelf: Shelf,
  head: Pick<Revision, "revision"> | undefined,
  draft: Draft,
): Promise<Revision> {
  const { name } = draft.design;
  const revision = (head?.revision ?? 0) + 1;
  const record: Revision = {
    ...draft,
    format: REVISION_FORMAT,
    revision,
    time: new Date().toISOString(),
  };
  if (await shelf.append(name, revision, new TextEncoder().encode(JSON.stringify(record))))
    return record;
  throw new DatumkitError(
    "conflict",
    `Someone else made revision ${revision} of "${name}" first.`,
    {
      hint: "Nothing was changed. Inspect the design, then try again.",
    },
  );
}
