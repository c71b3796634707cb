import { TIERS } from "../cases.js";
import type { Result, Run } from "../run-folder.js";

/** The scores of a group of cases. An error or a missing attempt counts as not passed. */
export interface Row {
  group: string;
  cases: number;
  /** The share of attempts that passed. */
  passAt1: number;
  /** The share of cases that passed in every round. */
  passAll: number;
}

/** The scores of all cases, of each tier, and of terse and guided prompts. */
export function rowsOf(
  { cases, repeat }: Pick<Run, "cases" | "repeat">,
  results: Pick<Result, "case" | "outcome">[],
): Row[] {
  const groups = [
    { group: "all", members: cases },
    ...TIERS.map((group) => ({ group, members: cases.filter(({ tier }) => tier === group) })),
    ...["terse", "guided"].map((group) => ({
      group,
      members: cases.filter(({ id }) => id.endsWith(`_${group}`)),
    })),
  ];
  return groups
    .filter(({ members }) => members.length > 0)
    .map(({ group, members }) => {
      const passes = members.map(
        ({ id }) => results.filter((one) => one.case === id && one.outcome === "pass").length,
      );
      return {
        group,
        cases: members.length,
        passAt1: passes.reduce((sum, count) => sum + count) / (members.length * repeat),
        passAll: passes.filter((count) => count === repeat).length / members.length,
      };
    });
}

/** The table of scores as cells, headings first. */
export function tableOf(run: Run, results: Result[]): string[][] {
  const percent = (share: number) => `${(share * 100).toFixed(1)}%`;
  const rows = rowsOf(run, results).map(({ group, cases, passAt1, passAll }) => [
    group,
    String(cases),
    percent(passAt1),
    percent(passAll),
  ]);
  return [["", "cases", "pass@1", `pass^${run.repeat}`], ...rows];
}

/** What a reader must know to take the scores rightly. */
export function remarksOf(run: Run, results: Result[]): string[] {
  const planned = run.cases.length * run.repeat;
  const errors = results.filter(({ outcome }) => outcome === "error").length;
  const tokens = (kind: "inputTokens" | "outputTokens") =>
    results.reduce((sum, { usage }) => sum + (usage?.[kind] ?? 0), 0);
  const user = run.autoApprove ? "auto-approved" : "with each case's own answer";
  return [
    run.mode === "tool"
      ? "Tool mode: each case's right model went through the tools. This is no score of a model."
      : `${run.model} in the ${run.agent}, ${user}. Tokens: ${tokens("inputTokens")} in, ${tokens("outputTokens")} out.`,
    `Started ${run.started}, on ${run.engine}. The truth is model-labelled.`,
    run.judge && `The judge, ${run.judge}, only advises. It changes no score.`,
    run.rescoredFrom && `Re-scored from ${run.rescoredFrom}.`,
    results.length < planned &&
      `Incomplete: ${results.length} of ${planned} attempts ended. The rest count as not passed.`,
    errors > 0 && `Attempts that ended in an error, and count as not passed: ${errors}.`,
  ].filter((remark) => typeof remark === "string");
}
