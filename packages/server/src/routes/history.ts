import type { History } from "@datumkit/history";
import { historyInputs } from "@datumkit/history/inputs";
import * as z from "zod";
import { described, route } from "../http/route.js";

type Method = keyof typeof historyInputs;

function routeOf<Name extends Method>(method: Name, summary: string) {
  const shape: (typeof historyInputs)[Name]["shape"] = historyInputs[method].shape;
  return route({
    summary,
    input: z.strictObject({ projectId: z.string() }).extend(shape),
    output: described<Awaited<ReturnType<History[Name]>>>(
      "An outcome, as a tool gives it, beside the data or the reason and any conflicts.",
    ),
    async handle(given, call) {
      const { projectId, ...input } = given as { projectId: string };
      return (await call.service(projectId, "history"))[method](input as never, call.work) as never;
    },
  });
}

/** The routes for a project's history. They act as the user, where the tools act as a model. */
export const historyRoutes = {
  "GET /api/projects/:projectId/history/status": routeOf(
    "status",
    "Give the current branch, and what is not committed.",
  ),
  "GET /api/projects/:projectId/history/branches": routeOf("branches", "List the branches."),
  "GET /api/projects/:projectId/history/log": routeOf("log", "List the commits that lead to one."),
  "GET /api/projects/:projectId/history/diff": routeOf(
    "diff",
    "Compare two states by feature and by geometry.",
  ),
  "GET /api/projects/:projectId/history/pull-requests": routeOf(
    "pullRequests",
    "List the pull requests.",
  ),
  "GET /api/projects/:projectId/history/workflows": routeOf("workflows", "List the workflows."),
  "POST /api/projects/:projectId/history/start": routeOf(
    "start",
    "Start a change on a new branch.",
  ),
  "POST /api/projects/:projectId/history/switch": routeOf("switch", "Go to another branch."),
  "POST /api/projects/:projectId/history/commit": routeOf(
    "commit",
    "Commit the designs as they stand.",
  ),
  "POST /api/projects/:projectId/history/restore": routeOf(
    "restore",
    "Bring back designs from a commit, as new revisions.",
  ),
  "POST /api/projects/:projectId/history/merge": routeOf(
    "merge",
    "Merge a branch or a pull request by field, if the result passes its checks.",
  ),
  "POST /api/projects/:projectId/history/protect": routeOf(
    "protect",
    "Protect a branch, or take that back.",
  ),
  "POST /api/projects/:projectId/history/delete-branch": routeOf(
    "deleteBranch",
    "Delete a branch.",
  ),
  "POST /api/projects/:projectId/history/pull-requests": routeOf(
    "openPullRequest",
    "Open a pull request.",
  ),
  "POST /api/projects/:projectId/history/pull-requests/close": routeOf(
    "closePullRequest",
    "Close a pull request without merging it.",
  ),
  "POST /api/projects/:projectId/history/workflows/run": routeOf(
    "runWorkflows",
    "Run the project's checks.",
  ),
};
