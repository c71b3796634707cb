import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { type Built, Fault } from "@datumkit/cad";
import { buildFile, fileSources } from "@datumkit/cad/node";
import type { Context } from "./context.js";

/** How a file is read. */
export interface SubjectOptions {
  set?: Record<string, string>;
  units?: string;
}

/** Builds a file, or a design of the project written `NAME@REVISION` or `NAME@latest`. Throws unless that gives a part. */
export async function openSubject(
  context: Context,
  given: string,
  { set: parameters, units }: SubjectOptions,
) {
  const { work } = context;
  const [, name, revision] = /^(.+)@(\d+|latest)$/.exec(given) ?? [];
  if (name && !existsSync(given)) {
    return (await context.project()).open(name, {
      ...work,
      revision: revision === "latest" ? undefined : Number(revision),
    });
  }
  const build = await buildFile(given, {
    engine: await context.engine({ path: given }),
    parameters,
    units,
    ...work,
  });
  if (!build.part) throw new Fault(build.diagnostics);
  return { built: build as Built, sources: fileSources(dirname(given)) };
}
