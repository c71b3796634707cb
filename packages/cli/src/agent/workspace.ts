import { openWorkspace, type SessionSummary, type Workspace } from "@datumkit/agent/node";
import type { Revision } from "@datumkit/cad";
import { cadSkills } from "@datumkit/cad/skills";
import type { Context } from "../context.js";

/** The project's designs, the last changed first. */
export async function latestDesigns(context: Context): Promise<Revision[]> {
  const heads = await (await context.project()).list();
  return heads.sort((first, second) => second.time.localeCompare(first.time));
}

/** The project's settings with the user's, and the CAD skills. */
export function workspaceOf(context: Context): Promise<Workspace> {
  return openWorkspace({
    dir: context.options.project,
    skills: cadSkills,
    async variables() {
      const heads = await latestDesigns(context);
      const names = heads.map(({ design }) => design.name);
      return {
        design_name: names[0] ?? "",
        design_names: names.join(", "),
        design_count: String(names.length),
        feature_count: String(heads[0]?.design.features.length ?? 0),
      };
    },
  });
}

/** What a person should know of the workspace before a conversation starts. */
export function warningsOf({ problems, trust }: Workspace): string[] {
  if (trust.isTrusted || trust.wanted.length === 0) return [...problems];
  const wishes = trust.wanted.join("; ");
  return [
    ...problems,
    `This project is not trusted, so it may not: ${wishes}. To allow that, run: datumkit trust`,
  ];
}

/** A session on one line. */
export function describeSession({ id, updated, title }: SessionSummary): string {
  // Sweden writes local time as ISO 8601 does.
  const time = new Date(updated).toLocaleString("sv").slice(0, 16);
  return `${id}  ${time}  ${title.length > 46 ? `${title.slice(0, 45)}…` : title}`;
}
