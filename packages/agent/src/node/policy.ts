// An entry of its own, for a host that must know what to list before it loads the rest.

import { join, resolve } from "node:path";
import { denialOf, messageOf, type Policy } from "@datumkit/core";
import { homeOf, RECORDS } from "@datumkit/core/node";
import { policyOf, policySchema } from "../policy.js";
import type { Variables } from "./config.js";
import { readJson } from "./json-file.js";

/**
 * The user's policy and the project's, together. A policy only narrows, so a project's needs no
 * trust. One that cannot be read allows nothing.
 */
export async function readPolicy(
  { dir, env }: { dir: string; env?: Variables },
  report: (problem: string) => void = () => {},
): Promise<Policy> {
  const policies: Policy[] = [];
  for (const folder of [homeOf(env), resolve(dir, RECORDS)]) {
    const path = join(folder, "policy.json");
    try {
      policies.push(policyOf(await readJson(path, policySchema), path));
    } catch (error) {
      const problem = `A broken policy denies everything. ${messageOf(error)}`;
      report(problem);
      policies.push(() => problem);
    }
  }
  return (...asked) => policies.map((policy) => denialOf(policy, ...asked)).find(Boolean);
}
