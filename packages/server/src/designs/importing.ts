import {
  type Author,
  type DesignResult,
  fromBuildSpec,
  isBuildSpec,
  memorySources,
  type Project,
  type ReadSource,
  resultOfFailure,
} from "@datumkit/cad";
import { invalid } from "@datumkit/cad/engine";
import { importing, isWrittenFile, readWritten } from "@datumkit/cad/toolkit";
import { DatumkitError, type WorkOptions } from "@datumkit/core";

/** Files that a person hands over. */
export interface ImportInput {
  /** The first becomes a design. The others are there for it to refer to. */
  files: { name: string; bytes: Uint8Array }[];
  /** For an STL file, which states none. */
  units?: string;
  /** When the name is taken: `refuse` (the default), `replace` as a new revision, or `rename`. */
  ifTaken?: "refuse" | "replace" | "rename";
  /** Defaults to the user. With `model`, a model may change its requirements. */
  author?: Author;
}

const MAX_STEM = 60;

function freeName(name: string, taken: ReadonlySet<string>): string {
  const stem = [...name].slice(0, MAX_STEM).join("");
  let number = 2;
  while (taken.has(`${stem}-${number}`.toLowerCase())) number++;
  return `${stem}-${number}`;
}

// A browser gives a file no folder, so a reference is found by the last part of its path.
function sourcesOf(files: ImportInput["files"]): ReadSource {
  const given = memorySources(Object.fromEntries(files.map(({ name, bytes }) => [name, bytes])));
  const read: ReadSource = async (reference) => {
    const name = reference.name.replace(/^.*[/\\]/, "");
    if (reference.kind === "file" && files.some((file) => file.name === name))
      return { ...(await given({ kind: "file", name })), read };
    throw invalid(
      `The design refers to the ${reference.kind} "${reference.name}", which did not come with it.`,
      "Open the design together with the files that it refers to.",
    );
  };
  return read;
}

/** Makes a design of a file. Nothing that is there is replaced unasked. */
export async function importFiles(
  project: Project,
  { files, units, ifTaken = "refuse", author }: ImportInput,
  work: WorkOptions,
): Promise<DesignResult> {
  try {
    const [first] = files;
    if (!first) throw invalid("There is no file.", "Give a STEP, STL or design file.");
    const written = isWrittenFile(first.name)
      ? await readWritten(first.bytes, first.name, work)
      : importing(first.name, units);
    const design = (isBuildSpec(written) ? fromBuildSpec(written) : written) as { name?: unknown };
    const options = { ...work, author, sources: sourcesOf(files) };
    const taken = new Set((await project.list()).map(({ design }) => design.name.toLowerCase()));
    const name = design?.name;
    if (typeof name !== "string" || !taken.has(name.toLowerCase()))
      return await project.create(design, { ...options, expectedRevision: 0 });
    if (ifTaken === "replace") return await project.create(design, options);
    if (ifTaken === "rename") {
      const renamed = { ...design, name: freeName(name, taken) };
      return await project.create(renamed, { ...options, expectedRevision: 0 });
    }
    const hint = 'Give "ifTaken": "replace" or "rename".';
    const conflict = new DatumkitError("conflict", `There is a design "${name}".`, { hint });
    return resultOfFailure(conflict, name);
  } catch (error) {
    return resultOfFailure(error, undefined);
  }
}
