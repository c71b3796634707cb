import type { ReadSource } from "@datumkit/cad";
import { type Diagnostic, Fault, listed } from "@datumkit/cad/engine";
import { anyObject, fields, oneOf, parseWith } from "@datumkit/cad/toolkit";
import type { WorkOptions } from "@datumkit/core";
import * as z from "zod";
import type { Facts } from "../bridge/protocol.js";
import { append } from "./append.js";
import { builtOf, needsHistory } from "./measuring.js";
import { type Found, isOwn, type OpenDocument } from "./open-document.js";
import { applyRemove } from "./removal.js";
import { applySet } from "./setting.js";
import { expectInPlace, verified } from "./verification.js";

const editSchema = oneOf("action", [
  fields({ action: z.literal("add"), feature: anyObject }),
  fields({
    action: z.literal("set"),
    object: z.string().optional(),
    property: z.string().optional(),
    constraint: z.union([z.string(), z.int()]).optional(),
    parameter: z.string().optional(),
    value: z.unknown().refine((value) => value !== undefined, '"value" is missing.\nAdd it.'),
    unbind: z.boolean().optional(),
  }),
  fields({ action: z.literal("remove"), object: z.string() }),
  fields({ action: z.literal("require"), requirement: anyObject }),
]);

/** One edit of a FreeCAD document. */
export type DocumentEdit = z.input<typeof editSchema>;

/** A result names at most this many objects. */
const SHOWN = 30;

/** Parses a list of edits. */
export const parseEdits = (edits: unknown) =>
  parseWith(z.array(editSchema).min(1).max(20_000), edits, ["edits"]);

/** Some edits in a few words, for a list of what can be undone. */
export function titleOf(edits: ReturnType<typeof parseEdits>): string {
  const titles = edits.flatMap((edit) => {
    if (edit.action === "require") return [];
    if (edit.action === "add") return `add ${edit.feature.id}`;
    return `${edit.action} ${(edit.action === "set" && edit.parameter) || edit.object}`;
  });
  return listed(titles, 3);
}

/** Checks a document that has been changed, and says what has come of it. */
export async function concluded(
  document: OpenDocument,
  before: readonly Facts[],
  requirements: readonly Record<string, unknown>[],
  work: WorkOptions,
  checkedPieces?: ReadonlyMap<string, number>,
) {
  const allowsPieces = (name: string, solids: number) =>
    solids <= (checkedPieces?.get(name) ?? 0) ||
    requirements.some(
      ({ check, body = name, count }) =>
        check === "solids" && body === name && Number(count) >= solids,
    );
  const bodies = await verified(document, before, allowsPieces);
  const built =
    requirements.length > 0
      ? await builtOf(
          document,
          { requirements: [...requirements], isTraced: needsHistory(requirements) },
          work,
        )
      : undefined;
  const unmet =
    built?.diagnostics.filter(
      ({ severity, code }) => severity === "error" && code !== "invalid-solid",
    ) ?? [];
  if (unmet.length > 0) throw new Fault(unmet);
  const old = new Set(before.map(({ name }) => name));
  const created = document.facts.filter((item) => !old.has(item.name) && isOwn(item));
  const removed = before.filter((item) => !document.get(item.name) && isOwn(item));
  return {
    bodies: bodies.slice(0, SHOWN),
    ...(created.length > 0 && {
      created: created.slice(0, SHOWN).map(({ name, label, type }) => ({ name, label, type })),
    }),
    ...(removed.length > 0 && { removed: removed.slice(0, SHOWN).map(({ label }) => label) }),
    ...(built && { requirements: built.requirements }),
  };
}

/** Applies edits in order. Features that follow each other are planned together. */
export async function applyEdits(
  document: OpenDocument,
  before: readonly Facts[],
  edits: ReturnType<typeof parseEdits>,
  sources: ReadSource,
  work: WorkOptions,
): Promise<Found> {
  const requirements = edits.flatMap((edit) =>
    edit.action === "require" ? [edit.requirement] : [],
  );
  const actions = [...edits.entries()].filter(([, { action }]) => action !== "require");
  const volumeChanges: Record<string, number> = {};
  const diagnostics: Diagnostic[] = [];
  const pieces = new Map<string, number>();
  let waiting: [number, Record<string, unknown>][] = [];
  for (const [position, [index, edit]] of actions.entries()) {
    const next = actions[position + 1]?.[1];
    if (edit.action === "add") waiting.push([index, edit.feature]);
    if (edit.action === "add" && next?.action === "add") continue;
    try {
      if (edit.action === "set") await applySet(document, edit);
      if (edit.action === "remove") await applyRemove(document, edit.object);
      if (edit.action === "add") {
        const added = await append(
          document,
          { features: waiting.map(([, feature]) => feature), requirements, sources },
          work,
        );
        Object.assign(volumeChanges, added.changes);
        diagnostics.push(...added.diagnostics);
        for (const [body, solids] of added.pieces) pieces.set(body, solids);
      }
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      const pathOf = (path = "") =>
        waiting.length > 0
          ? path.replace(/^features\[(\d+)\]/, (_, at) => `edits[${waiting[at]?.[0]}].feature`)
          : `edits[${index}]${path && `.${path}`}`;
      throw new Fault(
        error.diagnostics.map((found) => ({ ...found, path: pathOf(found.path) || undefined })),
      );
    }
    waiting = [];
    if (next?.action === "add") await document.bench.tell("recompute", {});
    if (next) await document.survey();
  }
  const found = await concluded(document, before, requirements, work, pieces);
  if (actions.every(([, { action }]) => action === "add")) expectInPlace(document, before);
  const entries = Object.entries(volumeChanges).slice(0, SHOWN);
  return {
    ...found,
    ...(entries.length > 0 && { volumeChanges: Object.fromEntries(entries) }),
    diagnostics,
  };
}
