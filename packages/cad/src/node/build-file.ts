import { basename, dirname, join, resolve } from "node:path";
import { type BuildOptions, type BuildResult, buildDesign, failedBuild } from "../build.js";
import { extensionOf } from "../design/sources.js";
import { isDocumentFile, readDocument } from "../design/text.js";
import { invalid } from "../diagnostic.js";
import type { ExportOptions } from "../formats/exporter.js";
import { exporterOf, exportPart } from "../formats/index.js";
import { fileSources, readInput } from "./files.js";
import { type Output, writeOutputs } from "./outputs.js";

/** What a file is built with. */
export interface FileOptions extends Omit<BuildOptions, "sources"> {
  /** For an STL file, which states none. */
  units?: string;
  /** Is told the path of each file that is read. */
  onRead?: (path: string) => void;
}

const SOLID_FILES = ["step", "stp", "stl"];

async function designAt(path: string, units?: string): Promise<unknown> {
  if (isDocumentFile(path)) return readDocument(await readInput(path), path);
  if (!SOLID_FILES.includes(extensionOf(path))) {
    throw invalid(
      `${path} is not named as a design or a solid.`,
      "Name a .json, .yaml, .step, .stp or .stl file.",
    );
  }
  const file = basename(path);
  const name =
    file
      .replace(/\.[^.]*$/, "")
      .replace(/[^\p{L}\p{N}_-]+/gu, "_")
      .slice(0, 40) || "part";
  return { name, features: [{ id: "file", op: "import", file, units }] };
}

/** Builds and checks a JSON or YAML design, or a STEP or STL file as a design that imports it. */
export function buildFile(path: string, options: FileOptions): Promise<BuildResult> {
  options.onRead?.(resolve(path));
  const sources = fileSources(dirname(resolve(path)), options.onRead);
  return designAt(path, options.units).then(
    (design) => buildDesign(design, { ...options, sources }),
    failedBuild,
  );
}

/** Writes a build into a folder in each format, or in none, and gives the paths. */
export async function writeFormats(
  build: BuildResult,
  {
    dir,
    formats,
    force,
    ...options
  }: { dir: string; formats: readonly string[]; force?: boolean } & ExportOptions,
): Promise<string[]> {
  const outputs = new Map<string, Output>();
  for (const format of formats) {
    const path = join(
      resolve(dir),
      `${build.plan?.design.name}.${exporterOf(format).extensions[0]}`,
    );
    outputs.set(path, { path, bytes: await exportPart(build, format, options) });
  }
  await writeOutputs([...outputs.values()], { force });
  return [...outputs.keys()];
}
