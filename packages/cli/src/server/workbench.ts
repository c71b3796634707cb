// Runs in a worker of the server's pool.
import type { Workbench } from "@datumkit/server";
import { workbenchOf } from "@datumkit/server/node";
import { type CommonOptions, Context } from "../context.js";

/** What the command passes to each worker. */
export interface Data {
  options: Omit<CommonOptions, "project">;
  version: string;
  packs: string[];
}

/** A project with the engine and the packs that the command was given. */
export default async function open(
  dir: string,
  { options, version, packs }: Data,
): Promise<Workbench> {
  const context = new Context({ ...options, project: dir }, version);
  const workbench = await workbenchOf(await context.project(), {
    dir,
    tools: await context.packs(packs),
  });
  return { ...workbench, close: () => context.close() };
}
