import { warningsOf } from "@datumkit/agent/node";
import type { PermissionMode, PermissionOptions } from "@datumkit/core";
import type { Context } from "../context.js";
import { warn } from "../printable.js";
import { workspaceOf } from "./workspace.js";

/** The options of the commands that run tools for someone else's model. */
export interface ToolFlags {
  pack?: string[];
  permissions?: PermissionMode;
}

/** The policy, mode and guards that `ask` and `chat` have. It warns of settings without effect. */
export async function rulesOf(context: Context, flags: ToolFlags): Promise<PermissionOptions> {
  const workspace = await workspaceOf(context);
  const { policy, config } = workspace;
  const guards = await workspace.guards();
  warn(warningsOf(workspace));
  return { policy, mode: flags.permissions ?? config.permissions, guards };
}
