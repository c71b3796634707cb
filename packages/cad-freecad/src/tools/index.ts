import { unfinishedWrites } from "@datumkit/cad";
import type { Tool, ToolPack } from "@datumkit/core";
import type { FreecadDocuments } from "../documents/documents.js";
import { documentTools } from "./documents.js";
import { guiTools } from "./gui.js";
import instructions from "./instructions.md";
import { pythonTool } from "./python.js";

const WRITES = ["freecad_edit", "freecad_file", "freecad_python", "freecad_gui_python"];
const pack: ToolPack = {
  instructions,
  finishCheck: async (calls) => unfinishedWrites(calls, WRITES),
};

/** The tools with which a model works on FreeCAD documents. Python is left out unless it is asked for. */
export function freecadTools(documents: FreecadDocuments, { python = false } = {}): Tool[] {
  const { live } = documents;
  return [
    ...documentTools(documents, pack),
    ...(live ? guiTools(live, pack) : []),
    ...(python
      ? [false, ...(live ? [true] : [])].map((inGui) => pythonTool(documents, pack, inGui))
      : []),
  ];
}
