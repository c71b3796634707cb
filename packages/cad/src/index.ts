export {
  type BuildOptions,
  type BuildResult,
  type Built,
  buildDesign,
  type Verdicts,
} from "./build.js";
export type { BodyPlan } from "./design/bodies.js";
export type { Edit } from "./design/edits.js";
export { type Plan, type PlanOptions, planDesign } from "./design/plan.js";
export { type Design, designJsonSchema, type Feature, type Requirement } from "./design/schema.js";
export { memorySources, type ReadSource, type Reference, type Source } from "./design/sources.js";
export { isDocumentFile, readDocument } from "./design/text.js";
export { type Diagnostic, describeDiagnostic, Fault } from "./diagnostic.js";
export type { BodyReport, Engine, Measurements, Part } from "./engine/engine.js";
export type { ExportOptions } from "./formats/exporter.js";
export { exporterOf, exportPart, FORMATS } from "./formats/index.js";
export { billOfMaterials, describeBodies, massOf } from "./measure/bodies.js";
export type { Hole } from "./measure/holes.js";
export { deletePart, listParts, savePart } from "./project/library.js";
export { type Opened, Project, type WriteOptions } from "./project/project.js";
export type { DesignResult } from "./project/results.js";
export type { Author, Revision } from "./project/revision.js";
export type { Shelf, Storage } from "./project/storage.js";
export { referenceTopics, type Topic } from "./reference/topics.js";
export type { Verdict } from "./requirements/check.js";
export { describeHoles } from "./requirements/holes.js";
export type { RequirementResult } from "./requirements/run.js";
export * from "./script/index.js";
export { designsTouched } from "./tools/finish-check.js";
export { cadTools } from "./tools/index.js";
export { libraryTools } from "./tools/library.js";
