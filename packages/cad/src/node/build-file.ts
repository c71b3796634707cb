import { basename, dirname, join, resolve } from "node:path";
import { type BuildOptions, type BuildResult, buildDesign, failedBuild } from "../build.js";
import { fromBuildSpec, isBuildSpec } from "../design/build-spec.js";
import { importing, isWrittenFile, readWritten } from "../design/from-file.js";
import { designNameOf } from "../design/names.js";
import { extensionOf, hashOf } from "../design/sources.js";
import { invalid } from "../diagnostic.js";
import type { ExportOptions, Output } from "../formats/exporter.js";
import { exporterOf, exportWithReceipt } from "../formats/index.js";

import { fileSources, readInput } from "./files.js";
import { writeOutputs } from "./outputs.js";
import { withRequirementsFile } from "./requirements-file.js";

/** What a file is built with. */
export interface FileOptions extends Omit<BuildOptions, "sources"> {
  /** For an STL file, which states none. */
  units?: string;
  /** For a build spec: the path of a list of edits. */
  edits?: string;
  /** The path of further requirements. */
  requirements?: string;
  /** Is told the path of each file that is read. */
  onRead?: (path: string) => void;
}

async function documentAt(path: string, { onRead, signal }: FileOptions): Promise<unknown> {
  onRead?.(resolve(path));
  return readWritten(await readInput(path), path, { signal });
}

async function designAt(path: string, options: FileOptions): Promise<unknown> {
  const { edits, requirements } = options;

  let design: unknown = { name: designNameOf(basename(path)) };
  if (isWrittenFile(path)) design = await documentAt(path, options);
  else if (!options.base) design = importing(basename(path), options.units);
  if (isBuildSpec(design)) {
    design = fromBuildSpec(design, edits && (await documentAt(edits, options)));
  } else if (edits) {
    throw invalid(
      `${path} is no build spec, so it takes no list of edits.`,
      "Change the design itself.",
    );
  }
  if (!requirements) return design;
  return withRequirementsFile(
    design,
    await documentAt(requirements, options),
    dirname(resolve(requirements)),
  );
}

// One of the engine's own files is never made a design: its solids are there before any feature.
async function baseAt(path: string, { engine: { documents }, onRead, signal }: FileOptions) {
  if (!documents?.extensions.includes(extensionOf(path))) return undefined;
  onRead?.(resolve(path));
  const bytes = await readInput(path);
  return documents.stepsOf({ name: basename(path), bytes, hash: await hashOf(bytes) }, { signal });
}

/**
 * Builds and checks a JSON or YAML design, a script or a build spec, a STEP or STL file as a design
 * that imports it, or one of the engine's own files as it is.
 */
export async function buildFile(path: string, given: FileOptions): Promise<BuildResult> {
  const sources = fileSources(dirname(resolve(path)), given.onRead);
  try {
    const options = { ...given, base: await baseAt(path, given), sources };
    return await buildDesign(await designAt(path, options), options);
  } catch (error) {
    return failedBuild(error);
  }
}

/** Writes a build into a folder in each format, or in none, each file with its receipt. */
export async function writeFormats(
  build: BuildResult,
  {
    dir,
    formats,
    force,
    ...options
  }: { dir: string; formats: readonly string[]; force?: boolean } & ExportOptions,
): Promise<{ files: string[]; receipts: string[] }> {
  const pairs = new Map<string, [Output, Output]>();
  for (const format of formats) {
    const path = join(
      resolve(dir),
      `${build.plan?.design.name}.${exporterOf(format, build.part && build.engine).extensions[0]}`,
    );
    pairs.set(path, (await exportWithReceipt(build, { ...options, format, path })).outputs);
  }
  await writeOutputs([...pairs.values()].flat(), { force });
  return {
    files: [...pairs.keys()],
    receipts: [...pairs.values()].map(([, receipt]) => receipt.path),
  };
}
