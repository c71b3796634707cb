import { unfinishedWrites } from "@datumkit/cad";
import type { Tool, ToolPack } from "@datumkit/core";
import { type BrlcadToolOptions, Desk } from "./desk.js";
import { inspectTool } from "./inspect.js";
import instructions from "./instructions.md";
import { renderTool } from "./render.js";
import { commandTool, editTool, fileTool } from "./writing.js";

const WRITES = ["brlcad_edit", "brlcad_command", "brlcad_file"];

/** The tools with which a model reads, edits and draws people's own BRL-CAD databases. */
export function brlcadTools(options: BrlcadToolOptions): Tool[] {
  const desk = new Desk(options);
  const pack: ToolPack = {
    instructions,
    finishCheck: async (calls) => unfinishedWrites(calls, WRITES),
  };
  return [inspectTool, editTool, fileTool, renderTool, commandTool].map((make) => make(desk, pack));
}
