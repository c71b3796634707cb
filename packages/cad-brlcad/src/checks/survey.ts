import { isSampled } from "@datumkit/cad";
import { type Diagnostic, invalid, listed } from "@datumkit/cad/engine";
import type { WorkOptions } from "@datumkit/core";
import type { Document } from "../database/binary.js";
import { contentsOf, type Placement } from "../database/graph.js";
import { type Bench, type Measured, measure } from "../engine/documents.js";
import { Scene } from "../rays/scene.js";
import { traceable } from "./figures.js";
import { describeOverlap, OverlapFinder } from "./overlaps.js";
import { sharedVolumeOf } from "./shared-volume.js";
import { flawsOf } from "./structure.js";

/** The parts of a file, and what its reader should know of them. */
export type Survey = Measured & { warnings: Diagnostic[] };

const SHOWN = 5;

const warning = (code: string, message: string, hint: string): Diagnostic => ({
  code,
  severity: "warning",
  message,
  hint,
});

/**
 * Measures the parts of a file, but for those that are empty or endless, such as the ground.
 * BRL-CAD gives each point to one region, so what they share counts once.
 */
export async function surveyOf(
  bench: Bench,
  document: Document,
  given: ReadonlyMap<string, Placement>,
  work: WorkOptions,
): Promise<Survey> {
  const scene = new Scene(bench.workshop, document, work);
  const boxed = new Set(
    (await scene.boxed(traceable(document, [...given.values()]))).map(({ part }) => part),
  );
  const measured = await measure(
    bench,
    scene,
    new Map([...given].filter(([, part]) => boxed.has(part))),
  );
  const bodies = measured.part.bodies.filter(({ measurements }) => measurements.valid);
  const kept = new Set(bodies.map(({ name }) => given.get(name) as Placement));
  const names = contentsOf(
    document,
    [...given.values()].map(({ object }) => object.name),
  );
  const flaws = flawsOf(document).filter(
    ({ severity, feature }) => severity === "error" && names.has(feature),
  );
  if (kept.size === 0)
    throw invalid(
      `It holds no solid that has a size. ${flaws[0]?.message ?? ""}`.trim(),
      "Check its regions.",
    );
  const dropped = [...given.values()].filter((part) => !kept.has(part)).map(({ path }) => path);
  const warnings = flaws
    .slice(0, SHOWN)
    .map(({ code, message, hint }) => warning(code, message, hint));
  if (dropped.length > 0)
    warnings.push(
      warning(
        "left-out",
        `Left out as empty or endless: ${listed(dropped, SHOWN)}.`,
        "Its health report says why.",
      ),
    );

  const finder = new OverlapFinder(bench, scene, isSampled(bodies));
  const overlaps = await finder.among([...kept]);
  const hint = "The whole volume counts that once. Each part's own figures include it.";
  warnings.push(
    ...overlaps.slice(0, SHOWN).map((one) => warning("overlap", describeOverlap(one), hint)),
  );
  const volumes = new Map(
    bodies.map(({ name, measurements }) => [given.get(name), measurements.volume]),
  );
  const shared = await sharedVolumeOf(
    bench,
    finder,
    overlaps,
    (part) => volumes.get(part) as number,
  );
  return { ...measured, part: { ...measured.part, bodies, shared }, warnings };
}
