import { anyObject, whole } from "@datumkit/cad/toolkit";
import { defineTool, type Tool, type ToolResult, type WorkOptions } from "@datumkit/core";
import * as z from "zod";
import type { History } from "../history.js";
import type { historyInputs } from "../inputs.js";
import { abridged } from "./abridge.js";
import editDescription from "./edit.md";
import inspectDescription from "./inspect.md";
import { historyPack } from "./pack.js";

type Method = keyof typeof historyInputs;

const READS = {
  status: "status",
  diff: "diff",
  log: "log",
  list_branches: "branches",
  list_pull_requests: "pullRequests",
  list_workflows: "workflows",
} satisfies Record<string, Method>;

const WRITES = {
  start_change: "start",
  commit: "commit",
  switch: "switch",
  restore: "restore",
  merge: "merge",
  open_pull_request: "openPullRequest",
  close_pull_request: "closePullRequest",
} satisfies Record<string, Method>;

const actionOf = <Table extends object>(table: Table) =>
  z.enum(Object.keys(table) as (keyof Table & string)[]);
const text = z.string().optional();
const revision = text.describe("A branch, HEAD or a commit's id, and ~N for N commits before it.");
const designs = z.array(z.string()).optional().describe("Only these designs.");
const pullRequest = whole(1).optional().describe("Its number.");

/** The tools for a project's history. They act as a model, which cannot change a protected branch. */
export function historyTools(history: History): Tool[] {
  const pack = historyPack(history);
  // Each method checks its own fields, and names any that its action does not take.
  const call = async (method: Method, input: object, work: WorkOptions) =>
    abridged(await history[method](input as never, { ...work, author: "model" })) as ToolResult;
  return [
    defineTool({
      name: "history_inspect",
      description: inspectDescription.trim(),
      effects: [],
      pack,
      input: z.strictObject({
        action: actionOf(READS),
        from: revision,
        to: text,
        pullRequest,
        designs,
        geometry: z.boolean().optional().describe("False compares fields only, and is quicker."),
        state: z.enum(["open", "merged", "closed", "all"]).optional(),
        offset: whole(0).optional(),
        limit: whole(1, 50).optional(),
      }),
      run: ({ action, ...input }, work) => call(READS[action], input, work),
    }),
    defineTool({
      name: "history_edit",
      description: editDescription.trim(),
      effects: ["write"],
      pack,
      input: z.strictObject({
        action: actionOf(WRITES),
        branch: text,
        message: text,
        from: revision,
        into: text,
        designs,
        resolutions: anyObject
          .optional()
          .describe('For each conflict\'s key: "ours", "theirs" or {"value": ...}.'),
        dryRun: z.boolean().optional(),
        title: text,
        description: text,
        pullRequest,
      }),
      run: ({ action, ...input }, work) => call(WRITES[action], input, work),
    }),
    defineTool({
      name: "history_run_workflows",
      description:
        "Run the project's checks on the designs as they stand, or on a commit or pull request, which then shows how they ended.",
      effects: ["write"],
      pack,
      input: z.strictObject({
        workflows: z.array(z.string()).optional().describe("Defaults to all."),
        at: revision,
        pullRequest,
        designs,
      }),
      run: (input, work) => call("runWorkflows", input, work),
    }),
  ];
}
