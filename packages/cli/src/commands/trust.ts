import { workspaceOf } from "../agent/workspace.js";
import type { Context } from "../context.js";
import type { Outcome } from "../outcome.js";

/** `datumkit trust`. */
export async function run(context: Context, { revoke = false }): Promise<Outcome> {
  const { trust } = await workspaceOf(context);
  await (revoke ? trust.revoke() : trust.grant());
  const { wanted } = trust;
  const lines = [
    revoke ? "This project may no longer:" : "Until any of this changes, this project may:",
    ...wanted.map((wish) => `  ${wish}`),
  ];
  const text = wanted.length > 0 ? lines.join("\n") : "This project has nothing that needs trust.";
  return { status: 0, json: { ok: true, trusted: !revoke, wanted }, text };
}
