import { invalid, suggest } from "@datumkit/cad/engine";
import { anyObject, fields, identifier, oneOf, parseWith } from "@datumkit/cad/toolkit";
import * as z from "zod";
import type { Job } from "../plan/job.js";

const editSchema = oneOf("action", [
  fields({ action: z.literal("set"), fields: anyObject }),
  fields({ action: z.literal("add"), operation: anyObject, before: identifier.optional() }),
  fields({ action: z.literal("update"), id: identifier, fields: anyObject.default({}) }),
  fields({ action: z.literal("remove"), id: identifier }),
]);

/** One change to a job. In `fields`, null removes a field, which leaves it to be chosen. */
export type JobEdit = z.input<typeof editSchema>;

type Fields = Record<string, unknown>;

const merged = (base: object | undefined, changes: Fields): Fields =>
  Object.fromEntries(Object.entries({ ...base, ...changes }).filter(([, value]) => value !== null));

/**
 * The job with the edits made, not yet validated, and the ids of the operations that they touched.
 * An edit to an operation first writes out those that `suggested` gives, if the job has none.
 */
export async function applyJobEdits(
  before: Job,
  edits: readonly JobEdit[],
  suggested: (job: Job) => Promise<Fields[]>,
) {
  let job: Fields = before;
  const touched = new Set<unknown>();
  for (const [index, edit] of parseWith(z.array(editSchema).min(1).max(1000), edits, [
    "edits",
  ]).entries()) {
    const path = `edits[${index}]`;
    if (edit.action === "set") {
      if ("top" in edit.fields)
        throw invalid(
          "Each side has a set-up of its own.",
          'Give "top" beside the edits, and not in them.',
          { path },
        );
      job = merged(job, edit.fields);
      if (Array.isArray(edit.fields.operations))
        for (const operation of edit.fields.operations) touched.add(operation?.id);
      continue;
    }
    const operations = Array.isArray(job.operations) ? [...job.operations] : await suggested(job);
    const placeOf = (id: string) => {
      const place = operations.findIndex((one) => one?.id === id);
      if (place >= 0) return place;
      throw invalid(
        `There is no operation "${id}".`,
        suggest(
          id,
          operations.map((one) => String(one?.id)),
        ),
        { path },
      );
    };
    if (edit.action === "add") {
      for (let count = 1; edit.operation.id === undefined; count++) {
        const id = `${edit.operation.op}${count}`;
        if (operations.every((one) => one?.id !== id)) edit.operation.id = id;
      }
      // Once the profile is cut, only tabs hold the part.
      const profile = operations.findIndex((one) => one?.op === "profile");
      operations.splice(
        edit.before ? placeOf(edit.before) : profile < 0 ? operations.length : profile,
        0,
        edit.operation,
      );
    } else if (edit.action === "update")
      operations[placeOf(edit.id)] = merged(operations[placeOf(edit.id)], edit.fields);
    else operations.splice(placeOf(edit.id), 1);
    touched.add(edit.action === "add" ? edit.operation.id : edit.id);
    job = { ...job, operations };
  }
  return { job: job as Job, touched };
}
