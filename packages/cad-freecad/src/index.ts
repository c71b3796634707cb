export type { Question } from "./documents/describe.js";
export {
  type DocumentsOptions,
  FreecadDocuments,
  type Script,
} from "./documents/documents.js";
export type { DocumentEdit } from "./documents/edits.js";
export type { DocumentExport } from "./documents/export.js";
export type { Target, Work } from "./documents/open-document.js";
export { type FreecadEngine, type FreecadOptions, freecad } from "./engine/engine.js";
export { SUPPORT, type Support } from "./engine/support.js";
export { type AddOnOptions, installAddOn } from "./live/add-on.js";
export type { ProcessOptions } from "./process/freecad-process.js";
export type { Environment } from "./process/locate.js";
export { freecadTools } from "./tools/index.js";
