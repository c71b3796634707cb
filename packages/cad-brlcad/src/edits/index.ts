import { oneOf, parseWith } from "@datumkit/cad";
import { Fault } from "@datumkit/cad/engine";
import type { WorkOptions } from "@datumkit/core";
import * as z from "zod";
import type { Document } from "../database/binary.js";
import { add } from "./add.js";
import { build } from "./build.js";
import { combine } from "./combine.js";
import { Draft, type EditKind, type Setting } from "./draft.js";
import { move } from "./move.js";
import { copy, remove, rename, set } from "./organise.js";
import { separate } from "./separate.js";

const KINDS = [add, combine, move, remove, rename, copy, set, build, separate];
const byAction = new Map(
  KINDS.map((kind) => [(kind.schema.shape.action as z.ZodLiteral).value, kind]),
);
const schemas = KINDS.map(({ schema }) => schema) as [z.ZodObject, ...z.ZodObject[]];
const editsSchema = z.array(oneOf("action", schemas));

/** A database after some edits, all of which must succeed, and what they report. */
export async function edited(
  setting: Setting,
  document: Document,
  given: unknown,
  work: WorkOptions,
) {
  const draft = new Draft(setting, document, work);
  const reports: unknown[] = [];
  const edits = parseWith(editsSchema, given, ["edits"]);
  for (const [index, edit] of edits.entries()) {
    try {
      const report = await (byAction.get(edit.action as string) as EditKind).apply(edit, draft);
      if (report) reports.push(report);
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      const pathOf = (own?: string) => `edits[${index}]${own ? `: ${own}` : ""}`;
      throw new Fault(error.diagnostics.map((one) => ({ ...one, path: pathOf(one.path) })));
    }
  }
  const summary = [...new Set(edits.map(({ action }) => action))].join(", ");
  return { next: await draft.settled(), intent: draft, reports, summary };
}
