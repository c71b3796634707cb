import type { Result, Run } from "../run-folder.js";
import { remarksOf, tableOf } from "./summary.js";

/** One line without control characters, so that a model's words cannot steer a terminal. */
export const oneLine = (text: string) => text.replace(/[\p{Cc}\p{Cf}]+/gu, " ");

/** An attempt's outcome, with the reasons for any but a pass. */
export function describeResult({ case: id, round, outcome, checks, error, judge }: Result): string {
  const reasons = checks
    .filter(({ passed }) => !passed)
    .map(({ check, message }) => `${check}: ${message}`);
  if (error) reasons.push(error);
  if (judge && judge.verdict !== "match") reasons.push(`judge, ${judge.verdict}: ${judge.reason}`);
  const head = `${outcome.padEnd(5)} ${id} (round ${round})`;
  return [head, ...reasons.map((reason) => `      ${reason}`)].map(oneLine).join("\n");
}

/** The scores, and the remarks on them. */
export function describeRun(run: Run, results: Result[]): string {
  const table = tableOf(run, results).map(([group = "", ...cells]) =>
    [group.padEnd(10), ...cells.map((cell) => cell.padStart(8))].join(""),
  );
  return [...table, "", ...remarksOf(run, results)].map(oneLine).join("\n");
}
