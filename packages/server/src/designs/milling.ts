import type { Diagnostic } from "@datumkit/cad";
import { toWorld, type Vec3, vectorAt } from "@datumkit/cad/engine";
import {
  type Checked,
  type Draft,
  describeProgram,
  describeSetup,
  type GcodeStats,
  toolpathPolylines,
} from "@datumkit/cam";

/** A milling program, and what its simulation found. */
export interface Milling extends ReturnType<typeof describeProgram> {
  revision?: number;
  /** Whether it does no harm, and cuts all that it was planned to. */
  ok: boolean;
  /** Whether the part needs nothing more than the removal of its tabs. */
  isComplete: boolean;
  stats: GcodeStats;
  diagnostics: Diagnostic[];
  /** Only a program that has passed is handed out. */
  gcode?: string;
}

/** What is shown of a simulated program. */
export function millingOf(program: Checked): Milling {
  const { ok, revision, diagnostics, gcode, simulation } = program;
  const { isComplete, stats } = simulation;
  const found = { revision, ok, isComplete, stats, diagnostics };
  return { ...describeProgram(program), ...found, ...(ok && { gcode }) };
}

/** A program's moves as they are read from its text, in the design's coordinates. */
export function movesOf({ setup, gcode }: Draft): { kind: "rapid" | "cut"; points: number[] }[] {
  const { frame, post: dialect } = describeSetup(setup);
  const work = frame as Record<keyof typeof frame, Vec3>;
  const diameters = Object.fromEntries(
    [...setup.tools].map(([number, { diameter }]) => [number, diameter]),
  );
  return toolpathPolylines(gcode, { dialect, diameters }).map(({ kind, points }) => ({
    kind,
    points: Array.from({ length: points.length / 3 }, (_, index) =>
      toWorld(work, vectorAt(points, index)),
    ).flat(),
  }));
}
