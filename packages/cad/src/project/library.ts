import type { WorkOptions } from "@datumkit/core";
import { planDesign } from "../design/plan.js";
import { Fault } from "../diagnostic.js";
import { PinnedSources } from "./pinned-sources.js";
import type { Project } from "./project.js";
import { type DesignResult, resultOfFailure } from "./results.js";
import { allHeads, commit, findHead, requireHead } from "./revision.js";

/** The parts in a project's library, with the parameters that `insert` can set. */
export async function listParts({ storage }: Project) {
  return (await allHeads(storage.library)).map(({ design, revision }) => {
    const { name, description, parameters = {} } = design;
    return { name, description, parameters, revision };
  });
}

/** Copies a design that passes its checks into the library, with all that it is built from. */
export function savePart(
  project: Project,
  name: string,
  { as = name, description, ...work }: { as?: string; description?: string } & WorkOptions = {},
): Promise<DesignResult> {
  const { library } = project.storage;
  return project.inspect(name, work, async ({ head, built }) => {
    if (!built.ok) throw new Fault(built.diagnostics);
    const design = { ...head.design, name: as, ...(description && { description }) };
    const sources = new PinnedSources(project.storage, head.sources);
    await planDesign(design, { sources: sources.read });
    const summary = `save revision ${head.revision} of ${name}`;
    const draft = {
      ...head,
      design,
      summary,
      sources: await sources.store(library),
      undo: undefined,
      redo: undefined,
    };
    await commit(library, await findHead(library, as), draft);
    return { part: as };
  });
}

/** Takes a part out of the library. Its revisions stay on disk, and designs keep their copies. */
export async function deletePart(
  { storage: { library } }: Project,
  name: string,
): Promise<DesignResult> {
  try {
    const head = await requireHead(library, name, "part");
    await commit(library, head, { ...head, summary: "delete", deleted: true });
    return { outcome: "succeeded", part: name, diagnostics: [] };
  } catch (error) {
    return resultOfFailure(error, undefined);
  }
}
