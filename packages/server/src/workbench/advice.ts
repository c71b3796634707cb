import { analyze, type Built, type Diagnostic } from "@datumkit/cad";
import type { Workshop } from "@datumkit/cam";
import type { WorkOptions } from "@datumkit/core";
import { builtOf, type Subject } from "./subject.js";

/** Something that was measured, and is worth changing. */
export interface Finding {
  code: string;
  kind: "optimization" | "warning" | "critical";
  priority: "low" | "medium" | "high";
  confidence: 1;
  description: string;
  suggestion: string;
  feature?: string;
  at?: number[];
}

/** Something to do next. */
export interface NextStep {
  title: string;
  rationale: string;
  nextStep: string;
}

interface Difficulty {
  kind: keyof typeof MENDS;
  message: string;
  at: number[];
  feature?: string;
}

/** A part, and how it is to be made. */
export interface Study extends Subject {
  /** The options of the `manufacture` analysis. */
  manufacture?: object;
}

const GRADES = {
  error: { kind: "critical", priority: "high" },
  warning: { kind: "warning", priority: "medium" },
  info: { kind: "optimization", priority: "low" },
} as const;

const MENDS = {
  "thin-wall": "Thicken the wall.",
  "small-hole": "Widen the hole, or drill it afterwards.",
  "deep-hole": "Widen or shorten the hole, or drill it from both ends.",
  overhang: "Chamfer it, turn the part, or allow for supports.",
  "inside-corner": "Round the corner by the cutter's radius or more.",
  undercut: "Open it to one of those sides, or add a set-up.",
};

const TITLES: Record<string, string> = {
  "no-requirements": "Say what must be true",
  "requirement-unmet": "Meet a requirement",
  "unused-parameter": "Tidy the parameters",
  sliver: "Remove slivers",
  overlap: "Part the overlapping bodies",
};

function findingOf({ code, severity, message, hint, feature }: Diagnostic): Finding {
  return {
    code,
    ...GRADES[severity],
    confidence: 1,
    description: message,
    suggestion: hint,
    feature,
  };
}

async function findingsOf(built: Built, manufacture: object | undefined, work: WorkOptions) {
  const { diagnostics } = (await analyze(built, "health", {}, work)).found as {
    diagnostics: Diagnostic[];
  };
  const found = manufacture && (await analyze(built, "manufacture", manufacture, work)).found;
  const difficulties = ((found?.difficulties ?? []) as Difficulty[]).map(
    ({ kind, message, at, feature }) => ({
      ...findingOf({ code: kind, severity: "warning", message, hint: MENDS[kind], feature }),
      at,
    }),
  );
  const rank = ({ priority }: Finding) => ["high", "medium", "low"].indexOf(priority);
  return [...diagnostics.map(findingOf), ...difficulties].sort(
    (one, other) => rank(one) - rank(other),
  );
}

/** Advice that is worked out from a part's measurements. It stores nothing. */
export class Advice {
  constructor(private readonly workshop: Workshop) {}

  /** What is wrong, doubtful or hard to make, the worst first. */
  async analyze({ manufacture, ...subject }: Study, work: WorkOptions) {
    const built = await builtOf(this.workshop.project, subject, work);
    const { ok, verdicts, measurements } = built;
    return { ok, verdicts, measurements, suggestions: await findingsOf(built, manufacture, work) };
  }

  /** What to do next, with the design and its measurements for whoever wants to add to that. */
  async suggest({ manufacture, ...subject }: Study, work: WorkOptions) {
    const built = await builtOf(this.workshop.project, subject, work);
    const { design, assumptions } = built.plan;
    const findings = await findingsOf(built, manufacture, work);
    const steps: NextStep[] = findings.map(({ code, description, suggestion }) => ({
      title: TITLES[code] ?? `Look at: ${code.replaceAll("-", " ")}`,
      rationale: description,
      nextStep: suggestion,
    }));
    const add = (title: string, rationale: string, nextStep: string) =>
      steps.push({ title, rationale, nextStep });
    for (const { topic, chose } of assumptions)
      add(
        "Confirm an assumption",
        `For ${topic}, ${chose} was assumed.`,
        "Confirm it, or give the right value.",
      );
    if (Object.keys(design.parameters ?? {}).length === 0)
      add(
        "Name the dimensions",
        "The design has no parameters.",
        "Make those that may change into parameters.",
      );
    const { setups = [] } =
      subject.drawingId === undefined ? {} : await this.workshop.status(subject.drawingId);
    for (const { top, status } of setups.filter(({ status }) => status !== "verified"))
      add(
        "Verify the milling program",
        `The status of the program for the side ${top} is ${status}.`,
        "Run cam_verify.",
      );
    if (built.ok && findings.every(({ kind }) => kind !== "critical"))
      add(
        "Export it",
        "It is sound, and misses no requirement.",
        "Run cad_export, which leaves a receipt.",
      );
    return { steps, design, measurements: built.measurements };
  }
}
