import { isDeepStrictEqual } from "node:util";
import { totalOf, type Verdicts } from "@datumkit/cad";
import {
  type BodyReport,
  counted,
  type Diagnostic,
  Fault,
  IDENTITY,
  listed,
} from "@datumkit/cad/engine";
import type { WorkOptions } from "@datumkit/core";
import type { Document } from "../database/binary.js";
import { type Changes, changesBetween, namesIn } from "../database/changes.js";
import {
  closureOf,
  contentsOf,
  type Placement,
  partsOf,
  partsOfFile,
  referencesOf,
  topsOf,
  usersOf,
} from "../database/graph.js";
import { type DbObject, isRegion } from "../database/objects.js";
import type { Bench } from "../engine/documents.js";
import { Scene } from "../rays/scene.js";
import { emptiness, figuresOf, idleness, MOST_MEASURED, traceable } from "./figures.js";
import { describeOverlap, OverlapFinder } from "./overlaps.js";
import { newFlawsOf } from "./structure.js";

/** What is known of a change that was made by edits. */
export interface Intent {
  /** The names of all that was meant to change. */
  intended: ReadonlySet<string>;
  /** The figures of regions that have just been checked, where they are defined. */
  confirmed: ReadonlyMap<string, BodyReport>;
}

/** How many parts, and diagnostics, a result lists. */
const SHOWN = 12;

const placeOf = ({ object, transform }: Placement) => JSON.stringify([object.name, transform]);
const pairOf = (parts: readonly Placement[]) => String(parts.map(({ path }) => path).sort());

/** The parts that are new, moved or made of something that changed, and the loose solids that did. */
function affectedBy({ added, changed }: Changes, before: Document, after: Document): Placement[] {
  const users = usersOf(after);
  const reached = closureOf([...added, ...changed], (name) => users.get(name));
  const places = new Set(partsOf(before, topsOf(before)).map(placeOf));
  const tops = topsOf(after).filter(({ path }) => reached.has(path));
  return partsOf(after, tops).filter(
    (part) => reached.has(part.object.name) || !places.has(placeOf(part)),
  );
}

async function newOverlaps(
  bench: Bench,
  [before, after]: readonly [Document, Document],
  affected: readonly Placement[],
  work: WorkOptions,
): Promise<Diagnostic[]> {
  const among = (document: Document, isWanted: (parts: readonly Placement[]) => boolean) => {
    const regions = partsOfFile(document).filter(({ object }) => isRegion(object));
    const finder = new OverlapFinder(bench, new Scene(bench.workshop, document, work));
    return finder.among(traceable(document, regions), { isWanted });
  };
  const places = new Set(affected.filter(({ object }) => isRegion(object)).map(placeOf));
  if (places.size === 0) return [];
  const now = await among(after, (parts) => parts.some((part) => places.has(placeOf(part))));
  const pairs = new Set(now.map(({ parts }) => pairOf(parts)));
  const old = now.length > 0 ? await among(before, (parts) => pairs.has(pairOf(parts))) : [];
  const depths = new Map(old.map(({ parts, depth }) => [pairOf(parts), depth]));
  return now
    .filter(({ parts, depth }) => depth > 1.01 * (depths.get(pairOf(parts)) ?? 0))
    .map((overlap) => ({
      code: "overlap",
      severity: "warning",
      message: describeOverlap(overlap),
      hint: 'Subtract one from the other, or move one, as the edit "separate" does.',
    }));
}

/** The primitives that a change made, altered or put to a new use. */
function newlyUsed({ added, changed }: Changes, before: Document, after: Document): Set<string> {
  const fresh = [...added, ...changed].flatMap((name) => {
    const was = before.objects.get(name);
    const now = after.objects.get(name) as DbObject;
    const known = new Set(was && referencesOf(was));
    return now.tree ? referencesOf(now).filter((member) => !known.has(member)) : name;
  });
  return contentsOf(after, fresh);
}

/**
 * Checks a change, and blames it only for what was not wrong before. It throws a fault if the
 * change is unsound.
 */
export async function checkWrite(
  bench: Bench,
  documents: readonly [before: Document, after: Document],
  intent: Intent | undefined,
  work: WorkOptions,
) {
  const [before, after] = documents;
  const changes = changesBetween(before, after);
  const diagnostics: Diagnostic[] = newFlawsOf(before, after).map(({ key, ...flaw }) => flaw);
  if (diagnostics.some(({ severity }) => severity === "error"))
    throw new Fault(diagnostics.slice(0, SHOWN));

  const sceneOf = (document: Document) => new Scene(bench.workshop, document, work);
  const affected = traceable(after, affectedBy(changes, before, after));
  const { intended, confirmed } = intent ?? {};
  const knownOf = ({ object, transform }: Placement) =>
    isDeepStrictEqual(transform, IDENTITY) ? confirmed?.get(object.name) : undefined;
  const unknown = affected.filter((part) => !knownOf(part));
  const { empty, idle, ...found } = await figuresOf(bench, sceneOf(after), unknown);
  const reports = [...affected.flatMap((part) => knownOf(part) ?? []), ...found.reports];
  const emptyNow = new Set(empty);
  const earlier = partsOf(before, topsOf(before)).filter(({ path }) => emptyNow.has(path));
  const wasEmpty = (await figuresOf(bench, sceneOf(before), traceable(before, earlier))).empty;
  const emptied = empty.filter((path) => !wasEmpty.includes(path));
  if (emptied.length > 0) throw new Fault(emptied.slice(0, SHOWN).flatMap(emptiness));

  const fresh = newlyUsed(changes, before, after);
  diagnostics.push(...idle.filter((name) => fresh.has(name)).map(idleness));
  diagnostics.push(...(await newOverlaps(bench, documents, affected, work)));
  const strays = intended ? namesIn(changes).filter((name) => !intended.has(name)) : [];
  if (strays.length > 0) {
    const message = `${listed(strays)} changed too.`;
    diagnostics.unshift({
      code: "changed-elsewhere",
      severity: "error",
      message,
      hint: "Undo it.",
    });
  }
  const unmeasured = unknown.length - MOST_MEASURED;
  if (unmeasured > 0) {
    const message = `${counted(unmeasured, "further part")} changed, and went unmeasured.`;
    const hint = "Ask for the health of smaller groups.";
    diagnostics.unshift({ code: "unmeasured", severity: "warning", message, hint });
  }
  const verdicts: Verdicts = {
    sound: unmeasured > 0 || empty.length > 0 ? "unverified" : "pass",
    requirements: "unverified",
    unchanged: strays.length > 0 ? "fail" : intended ? "pass" : "unverified",
  };
  return {
    verdicts,
    changes: describeChanges(changes),
    measurements: reports.length > 0 ? totalOf(reports) : undefined,
    affected: listed(affected.map(({ path }) => path)) || undefined,
    diagnostics: diagnostics.slice(0, SHOWN),
  };
}

/** Changes as a result lists them. */
export function describeChanges({ settings, ...lists }: Changes) {
  const named = Object.entries(lists).filter(([, names]) => names.length > 0);
  return {
    ...Object.fromEntries(named.map(([kind, names]) => [kind, listed(names, 30)])),
    ...(settings && { settings }),
  };
}
