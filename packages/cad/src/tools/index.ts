import type { Tool } from "@datumkit/core";
import type { Project } from "../project/project.js";
import { analyzeTool } from "./analyze.js";
import { exportTool } from "./export.js";
import { cadPack } from "./finish-check.js";
import { helpTool } from "./help.js";
import { inspectTool } from "./inspect.js";
import { measureTool } from "./measure.js";
import { scriptTool } from "./script.js";
import { viewTool } from "./view.js";
import { createTool, editTool, undoTool } from "./writing.js";

const makers = [
  createTool,
  editTool,
  scriptTool,
  inspectTool,
  measureTool,
  viewTool,
  analyzeTool,
  exportTool,
  undoTool,
  helpTool,
];

/** The tools with which a model works on a project. They bring their own finish gate. */
export function cadTools(project: Project): Tool[] {
  const pack = cadPack(project);
  return makers.map((make) => make(project, pack));
}
