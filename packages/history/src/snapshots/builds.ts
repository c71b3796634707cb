import {
  type BuildResult,
  buildPlan,
  type Diagnostic,
  Fault,
  type Plan,
  type Project,
  planDesign,
  type ReadSource,
  type Revision,
} from "@datumkit/cad";
import { invalid } from "@datumkit/cad/engine";
import { failedBuild, PinnedSources, pinnedReader } from "@datumkit/cad/toolkit";
import { abortError, type WorkOptions } from "@datumkit/core";
import { FOLDERS, type Version } from "./version.js";

const KEPT = 4;

const notCommitted: ReadSource = async ({ kind, name }) => {
  throw invalid(
    `The ${kind} "${name}" was not committed with this design.`,
    "Take one branch's value, and make this change in a commit of its own.",
  );
};

/** Reads what a version is built from, and never the project's files as they are now. */
export async function sourcesOf(version: Version): Promise<ReadSource> {
  return pinnedReader(version, (await version.content()).sources, notCommitted);
}

/** Plans a version, and gives the pins of what that read. Throws a `Fault` if it is not valid. */
export async function planOf(
  { storage }: Project,
  version: Version,
): Promise<{ plan: Plan; sources: Revision["sources"] }> {
  const sources = new PinnedSources(storage, {}, await sourcesOf(version));
  const plan = await planDesign((await version.content()).design, { sources: sources.read });
  return { plan, sources: await sources.store({ async putBlob() {} }) };
}

/** The checked builds of versions. The last few are kept. */
export class Builds {
  readonly #kept = new Map<string, BuildResult>();

  constructor(private readonly project: Project) {}

  async of(version: Version, { signal, onProgress }: WorkOptions): Promise<BuildResult> {
    if (signal?.aborted) throw abortError(signal);
    const key = `${version.files.get(FOLDERS.design)} ${version.files.get(FOLDERS.basis)}`;
    const known = this.#kept.get(key);
    if (known) return known;
    const { design, requirements } = await version.content();
    onProgress?.({ message: `Building ${design.name}` });
    const isUsers = (index: number) => requirements[index]?.owner === "user";
    const build = await planOf(this.project, version).then(
      ({ plan }) => buildPlan(plan, this.project.engine, { signal, onProgress }, isUsers),
      failedBuild,
    );
    this.#kept.set(key, build);
    for (const old of [...this.#kept.keys()].slice(0, -KEPT)) this.#kept.delete(old);
    return build;
  }
}

/** Diagnostics that name their design. */
export function inDesign(name: string, diagnostics: readonly Diagnostic[]): Diagnostic[] {
  return diagnostics.map((one) => ({ ...one, message: `In "${name}": ${one.message}` }));
}

/** Runs work on one design, and has a fault in it name that design. */
export async function about<Value>(name: string, work: () => Promise<Value>): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    throw new Fault(inDesign(name, error.diagnostics));
  }
}
