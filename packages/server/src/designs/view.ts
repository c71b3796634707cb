import type {
  Assumption,
  Author,
  Design,
  Diagnostic,
  Measurements,
  Opened,
  RequirementResult,
  Revision,
  Verdict,
  Verdicts,
} from "@datumkit/cad";
import { describeBodies, FORMATS, rounded } from "@datumkit/cad";
import { describeParameters, type Parameter } from "@datumkit/cad/toolkit";

/** A revision without its design. */
export interface RevisionSummary {
  name: string;
  description?: string;
  revision: number;
  time: string;
  author: Author;
  summary: string;
  /** In mm³. */
  volume: number;
  /** Whether the change left alone what it was not about. */
  unchanged: Verdict;
  /** The revisions that undo and redo go to. */
  undo?: number;
  redo?: number;
}

/** A revision with all that is known of it. */
export interface DesignView extends RevisionSummary {
  design: Design;
  parameters: Parameter[];
  /** Whether it is sound and meets every requirement, which an export needs. */
  ok: boolean;
  verdicts: Verdicts;
  crossCheck: { verdict: Verdict; message: string };
  measurements: Measurements;
  /** In grams, when every body's density is known. */
  mass?: number;
  bodies: { name: string; material?: string; volume: number }[];
  /** Each with what was measured, and who stated it. */
  requirements: (RequirementResult & { owner?: Author })[];
  assumptions: Assumption[];
  diagnostics: Diagnostic[];
  /** What it can be exported as. */
  formats: string[];
}

/** Sums a revision up. */
export function summaryOf(head: Revision): RevisionSummary {
  const { design, revision, time, author, summary, measurements, unchanged, undo, redo } = head;
  return {
    name: design.name,
    description: design.description,
    revision,
    time,
    author,
    summary,
    volume: rounded(measurements.volume),
    unchanged: unchanged.verdict,
    undo,
    redo,
  };
}

/** What is shown of an opened revision. */
export function viewOf({ head, built, result }: Opened): DesignView {
  const { ok, verdicts, crossCheck, measurements, plan, engine } = built;
  return {
    ...summaryOf(head),
    design: head.design,
    parameters: describeParameters(plan),
    ok,
    verdicts,
    crossCheck: { verdict: crossCheck.verdict, message: crossCheck.message },
    measurements: rounded(measurements),
    mass: result.mass,
    bodies: describeBodies(built).map(({ name, material, volume }) => {
      return { name, material, volume: rounded(volume) };
    }),
    requirements: result.requirements ?? [],
    assumptions: plan.assumptions,
    diagnostics: result.diagnostics,
    formats: [...FORMATS, ...Object.keys(engine.formats ?? {})],
  };
}
