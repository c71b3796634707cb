import { resolve } from "node:path";
import type { Engine } from "../engine/engine.js";
import { Project } from "../project/project.js";
import { folderStorage } from "./storage.js";

export { buildFile, type FileOptions, writeFormats } from "./build-file.js";
export { fileSources, readDesignFile, readInput } from "./files.js";
export { writeOutputs } from "./outputs.js";
export { folderShelf, folderStorage } from "./storage.js";
export { watchFiles } from "./watch.js";
export { type CopyOptions, WorkingCopy } from "./working-copy.js";

/** Where a project is, and what builds it. */
export interface ProjectOptions {
  /** It is made at the first write. */
  dir: string;
  engine: Engine;
  /** The parts library's folder, to share one between projects. Defaults to one inside `dir`. */
  library?: string;
}

/** Opens a project in a folder. Several processes may have it open at once. */
export async function openProject({ dir, engine, library }: ProjectOptions): Promise<Project> {
  return new Project(folderStorage(resolve(dir), library), engine);
}
