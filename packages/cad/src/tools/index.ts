import type { Tool, ToolPack } from "@datumkit/core";
import type { Project } from "../project/project.js";
import { analyzeTool } from "./analyze.js";
import { cadBriefs } from "./briefs.js";
import { exportTool } from "./export.js";
import { designsTouched, finishCheck } from "./finish-check.js";
import { helpTool } from "./help.js";
import { inspectTool } from "./inspect.js";
import instructions from "./instructions.md";
import { measureTool } from "./measure.js";
import { cadResources } from "./resources.js";
import { scriptTool } from "./script.js";
import { describeProject, picturesOf } from "./state.js";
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
  const pack: ToolPack = {
    instructions,
    resources: cadResources(project),
    briefs: cadBriefs(project),
    state: () => describeProject(project),
    pictures: (calls, work) => picturesOf(project, designsTouched(calls), work),
    finishCheck: (calls, work) => finishCheck(project, calls, work),
  };
  return makers.map((make) => make(project, pack));
}
