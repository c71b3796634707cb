import { counted, type Diagnostic, groupBy, listed, show } from "@datumkit/cad/engine";
import type { WorkOptions } from "@datumkit/core";
import type { Document } from "../database/binary.js";
import { contentsOf, type Placement, partsOfScope, topsOf } from "../database/graph.js";
import { isRegion } from "../database/objects.js";
import type { Bench } from "../engine/documents.js";
import { Scene } from "../rays/scene.js";
import { expectDone } from "../transport/transport.js";
import { emptiness, figuresOf, idleness, MOST_MEASURED, traceable } from "./figures.js";
import { describeOverlap, OverlapFinder } from "./overlaps.js";
import { flawsOf } from "./structure.js";

// Only BRL-CAD knows whether its meshes and other rarer kinds are well formed.
async function linted(
  { workshop }: Bench,
  document: Document,
  names: Set<string>,
  work: WorkOptions,
) {
  const { value } = await workshop.withCopy(
    document.bytes,
    async (mged) => expectDone(await mged.send(["db", "lint", "-I"], work)),
    work,
  );
  return [...value.matchAll(/^\s+(\S+) *(.*)$/gm)]
    .filter(([, name = ""]) => names.has(name))
    .map(
      ([, feature, problem]): Diagnostic => ({
        code: "invalid-solid",
        severity: "error",
        feature,
        message: `BRL-CAD's lint finds "${feature}" invalid. ${problem}`.trim(),
        hint: "Make it again, or repair it in the program that made it.",
      }),
    );
}

function untidiness(document: Document, names: Set<string>): Diagnostic[] {
  const regions = [...document.objects.values()].filter(
    (object) => names.has(object.name) && isRegion(object),
  );
  const sharing = [...groupBy(regions, ({ attributes }) => Number(attributes.region_id) || 0)]
    .filter(([id, group]) => id > 0 && group.length > 1)
    .map(([id, group]) => ({
      code: "shared-region-id",
      message: `${listed(
        group.map(({ name }) => name),
        4,
      )} share the region id ${id}.`,
      hint: "Give each its own, if an analysis must tell them apart.",
    }));
  const loose = topsOf(document)
    .filter(({ path, object }) => regions.length > 0 && names.has(path) && object.type !== "comb")
    .map(({ path }) => ({
      code: "unused-solid",
      feature: path,
      message: `Nothing uses "${path}".`,
      hint: "Combine it into a region, or remove it.",
    }));
  return [...sharing, ...loose].map((one) => ({ ...one, severity: "info" }));
}

/** All that is wrong or doubtful in an object, or in a whole file, grouped by kind. */
export async function healthOf(
  bench: Bench,
  document: Document,
  { scope, minDepth, limit = 8 }: { scope?: Placement; minDepth?: number; limit?: number },
  work: WorkOptions,
) {
  const names = scope
    ? contentsOf(document, [scope.object.name])
    : new Set(document.objects.keys());
  const parts = traceable(document, partsOfScope(document, scope));
  const finder = new OverlapFinder(bench, new Scene(bench.workshop, document, work));
  const { empty, idle } = await figuresOf(bench, finder.scene, parts);
  const overlaps = await finder.among(parts, { least: minDepth });
  const found: Diagnostic[] = [
    ...flawsOf(document)
      .filter(({ feature }) => names.has(feature))
      .map(({ key, ...flaw }) => flaw),
    ...(await linted(bench, document, names, work)),
    ...empty.flatMap(emptiness),
    ...overlaps.map(
      (overlap): Diagnostic => ({
        code: "overlap",
        severity: "error",
        message: describeOverlap(overlap),
        hint: 'Subtract one from the other, or use the edit "separate".',
      }),
    ),
    ...idle.map(idleness),
    ...untidiness(document, names),
  ];
  const groups = [...groupBy(found, ({ code }) => code)];
  const unverified = [
    finder.spacing > 0 &&
      `Some pairs were searched by rays up to ${show(finder.spacing)} mm apart, and a narrower overlap may lie between those.`,
    parts.length > MOST_MEASURED &&
      `${counted(parts.length - MOST_MEASURED, "part")} went unmeasured. Name a smaller object.`,
  ].filter(Boolean);
  return {
    ok: found.every(({ severity }) => severity !== "error"),
    parts: parts.length,
    counts: Object.fromEntries(groups.map(([code, { length }]) => [code, length])),
    diagnostics: groups.flatMap(([, group]) => group.slice(0, limit)),
    ...(unverified.length > 0 && { unverified }),
  };
}
