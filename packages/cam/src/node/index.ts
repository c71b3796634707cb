import { resolve } from "node:path";
import type { Project } from "@datumkit/cad";
import { folderShelf } from "@datumkit/cad/node";
import { RECORDS } from "@datumkit/core/node";
import { Workshop } from "../workshop/workshop.js";

export { camHistory } from "./history.js";

/** Where a workshop keeps things. */
export interface WorkshopOptions {
  /** The project's folder. */
  dir: string;
  /** The folder of the materials, tools and machines, to share them between projects. Defaults to one inside `dir`. */
  library?: string;
}

/** Opens the machining records of a project in a folder. */
export function openWorkshop(project: Project, { dir, library }: WorkshopOptions): Workshop {
  return new Workshop(project, {
    jobs: folderShelf(resolve(dir, RECORDS, "cam", "jobs")),
    library: folderShelf(resolve(library ?? resolve(dir, RECORDS, "cam", "shop"))),
  });
}
