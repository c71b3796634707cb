import { show } from "@datumkit/cad";
import type {
  Branch,
  ChangeSummary,
  Commit,
  DesignDiff,
  FieldChange,
  ListedPullRequest,
  Merge,
  WorkflowRun,
} from "@datumkit/history";

/** The start of a commit's id. */
export const short = (commit: string) => commit.slice(0, 7);

/** A changed design, on one line. */
export function describeChange({ name, change, fields }: ChangeSummary): string {
  return `  ${change} ${name}${fields.length > 0 ? `: ${fields.join(", ")}` : ""}`;
}

function describeField({ field, change, before, after }: FieldChange): string {
  const values = [before, after].flatMap((value) => JSON.stringify(value) ?? []);
  return `  ${field}${change === "changed" ? "" : ` ${change}`}: ${values.join(" -> ")}`;
}

/** How a design differs, by field and by geometry. */
export function describeDiff(diff: DesignDiff): string[] {
  const { name, change, fields, before, after, geometry, problem } = diff;
  const volumes = [before, after].flatMap((one) => (one ? show(one.volume) : []));
  return [
    `${name}: ${change}`,
    ...fields.map(describeField),
    `  volume: ${volumes.join(" -> ")} mm³`,
    ...(geometry ? [`  geometry: ${geometry.summary}`] : []),
    ...(problem ? [`  The solids were not compared. ${problem}`] : []),
  ];
}

/** A commit, on one line. */
export function describeCommit({ commit, time, author, message }: Commit): string {
  return `${short(commit)} ${time.slice(0, 16)}Z ${author.padEnd(5)} ${message.split("\n")[0]}`;
}

/** A branch, on one line. */
export function describeBranch({
  branch,
  commit,
  current,
  protected: isProtected,
}: Branch): string {
  return `${current ? "*" : " "} ${short(commit)} ${branch}${isProtected ? " (protected)" : ""}`;
}

/** A pull request, on one line. */
export function describePullRequest(request: ListedPullRequest): string {
  const { number, state, from, into, commit, author, title, workflows } = request;
  const verdicts = workflows.map(({ workflow, ok }) => `, ${workflow} ${ok ? "passed" : "failed"}`);
  return `${number} ${state}: ${title} (${from} at ${short(commit)} into ${into}, by the ${author}${verdicts.join("")})`;
}

/** How a workflow ended, with what each step found. */
export function describeRun({ workflow, ok, steps }: WorkflowRun): string[] {
  return [
    `${workflow}: ${ok ? "passed" : "failed"}`,
    ...steps.flatMap((step) => [
      `  ${step.ok ? "pass" : "FAIL"} ${step.name}: ${step.check}`,
      ...step.findings.map((finding) => `       ${finding}`),
    ]),
  ];
}

/** What a merge did, or would do. */
export function describeMerge({ merged, branch, commit, changes, workflows }: Merge): string[] {
  const unmerged =
    changes.length > 0
      ? `The merge would pass its checks, and change ${branch}:`
      : `${branch} has all of that already.`;
  return [
    merged
      ? `Merged into ${branch} as ${short(commit)}. Each design that changed passes its checks.`
      : unmerged,
    ...changes.map(describeChange),
    ...workflows.flatMap(describeRun),
  ];
}
