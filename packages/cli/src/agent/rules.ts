import type { Workspace } from "@datumkit/agent/node";
import type { Guard, PermissionMode, PermissionOptions } from "@datumkit/core";
import { printable } from "../printable.js";
import { warningsOf } from "./workspace.js";

/** The options of the commands that run tools for someone else's model. */
export interface ToolFlags {
  pack?: string[];
  permissions?: PermissionMode;
}

/** The policy and the permission mode, as `ask` and `chat` have them. */
export function rulesOf({ policy, config }: Workspace, flags: ToolFlags): PermissionOptions {
  return { policy, mode: flags.permissions ?? config.permissions };
}

/** Loads the user's guards, and says on standard error which settings do not take effect. */
export async function guardsOf(workspace: Workspace): Promise<Guard[]> {
  const guards = await workspace.guards();
  for (const warning of warningsOf(workspace)) console.error(printable(`warning: ${warning}`));
  return guards;
}
