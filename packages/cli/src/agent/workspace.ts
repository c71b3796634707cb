import { openWorkspace, type SessionSummary, type Workspace } from "@datumkit/agent/node";
import { designVariables } from "@datumkit/cad";
import { cadSkills } from "@datumkit/cad/skills";
import type { Context } from "../context.js";

/** The project's settings with the user's, and the CAD skills. */
export function workspaceOf(context: Context): Promise<Workspace> {
  return openWorkspace({
    dir: context.options.project,
    skills: cadSkills,
    variables: async () => designVariables((await context.project()).storage),
  });
}

/** A session on one line. */
export function describeSession({ id, updated, title }: SessionSummary): string {
  // Sweden writes local time as ISO 8601 does.
  const time = new Date(updated).toLocaleString("sv").slice(0, 16);
  return `${id}  ${time}  ${title.length > 46 ? `${title.slice(0, 45)}…` : title}`;
}
