import { type BodyReport, type Diagnostic, fault } from "@datumkit/cad/engine";
import type { Document } from "../database/binary.js";
import { closureOf, type Placement, usersOf } from "../database/graph.js";
import { type Bench, measure } from "../engine/documents.js";
import type { Scene } from "../rays/scene.js";
import { flawsOf } from "./structure.js";

/** Parts that are measured in one call. */
export const MOST_MEASURED = 500;

/** The parts that BRL-CAD can trace. It crashes on one that holds itself, and a half space has no size. */
export function traceable(document: Document, parts: readonly Placement[]): Placement[] {
  const users = usersOf(document);
  const rings = flawsOf(document).filter(({ code }) => code === "cycle");
  const barred = closureOf(
    rings.map(({ feature }) => feature),
    (name) => users.get(name),
  );
  return parts.filter(({ object }) => object.type !== "half" && !barred.has(object.name));
}

/** The figures of some parts by their paths, those in which no ray finds material, and what does nothing. */
export async function figuresOf(
  bench: Bench,
  scene: Scene,
  parts: readonly Placement[],
): Promise<{ reports: readonly BodyReport[]; empty: string[]; idle: string[] }> {
  if (parts.length === 0) return { reports: [], empty: [], idle: [] };
  const bodies = new Map(parts.slice(0, MOST_MEASURED).map((part) => [part.path, part]));
  const { part, idle } = await measure(bench, scene, bodies);
  const empty = part.bodies.filter(({ measurements }) => !measurements.valid);
  return { reports: part.bodies, empty: empty.map(({ name }) => name), idle: [...new Set(idle)] };
}

/** The error for a part with no material. */
export function emptiness(path: string): Diagnostic[] {
  return fault(
    "nothing-left",
    `BRL-CAD's rays find no material in ${path}, or no end to it.`,
    "Check the order of its members, and where they are.",
    { feature: path },
  ).diagnostics;
}

/** The warning for a member that does nothing. */
export function idleness(name: string): Diagnostic {
  return {
    code: "no-effect",
    severity: "warning",
    feature: name,
    message: `"${name}" adds or removes nothing in a part that uses it.`,
    hint: "Check where it is.",
  };
}
