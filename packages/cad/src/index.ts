export { type Analysis, analyze } from "./analysis/index.js";
export { leastFreeMove } from "./analysis/separate.js";
export { type Boundary, type BoundaryOptions, boundaryOf } from "./boundary/boundary.js";
export {
  type BuildOptions,
  type BuildResult,
  type Built,
  buildDesign,
  buildPlan,
  type Verdicts,
} from "./build.js";
export {
  type CompareOptions,
  type Comparison,
  compareParts,
  type Difference,
  describeComparison,
  describeDifference,
} from "./compare/compare.js";
export { type EngineComparison, withSecondOpinions } from "./compare/engines.js";
export { renderComparison } from "./compare/picture.js";
export type { BodyPlan } from "./design/bodies.js";
export { fromBuildSpec, isBuildSpec } from "./design/build-spec.js";
export type { Edit } from "./design/edits.js";
export { choice, fields, oneOf, oneOrMore } from "./design/fields.js";
export { designNameOf } from "./design/names.js";
export { type Plan, type PlanOptions, planDesign } from "./design/plan.js";
export type { Earlier } from "./design/planner.js";
export { parseWith } from "./design/problems.js";
export {
  type Assumption,
  type Design,
  designJsonSchema,
  type Feature,
  type Requirement,
} from "./design/schema.js";
export {
  hashOf,
  memorySources,
  type ReadSource,
  type Reference,
  type Source,
} from "./design/sources.js";
export { isDocumentFile, readDocument } from "./design/text.js";
export { type Diagnostic, describeDiagnostic, Fault } from "./diagnostic.js";
export type { BodyReport, Engine, Measurements, Part } from "./engine/engine.js";
export type { Exporter, ExportOptions, Output } from "./formats/exporter.js";
export { exporterOf, exportPart, exportWithReceipt, FORMATS } from "./formats/index.js";
export { checkReceipt, type Provenance, type Receipt, receiptPathOf } from "./formats/receipt.js";
export { measureStl, type StlOptions } from "./formats/stl-solids.js";
export { billOfMaterials, describeBodies, massOf } from "./measure/bodies.js";
export type { Hole } from "./measure/holes.js";
export { listingOf, pageOf } from "./measure/listing.js";
export { excessOf, leftOf } from "./measure/overlap.js";
export { isSampled, totalOf, wholeOf } from "./measure/totals.js";
export { meshOfBody } from "./mesh/bodies.js";
export type { Marker, Overlay, Picture, PictureOptions, Scene, View } from "./pictures/scene.js";
export {
  renderScene,
  renderTiles,
  renderView,
  type Tile,
  type ViewOptions,
} from "./pictures/view.js";
export { type CrossCheck, checkAgainstDesign } from "./prediction/cross-check.js";
export { type Drilling, drillingsOf } from "./prediction/drillings.js";
export { sectionOfRevolution } from "./prediction/shapes.js";
export { type Opened, Project, type WriteOptions } from "./project/project.js";
export { type DesignResult, resultOfFailure } from "./project/results.js";
export type { Author, Revision } from "./project/revision.js";
export type { Shelf, Storage } from "./project/storage.js";
export { referenceTopics, type Topic } from "./reference/topics.js";
export type { Verdict } from "./requirements/check.js";
export { describeHoles } from "./requirements/holes.js";
export type { RequirementResult } from "./requirements/run.js";
export * from "./script/index.js";
export { attachmentKeeper, keepAttachment } from "./tools/attachments.js";
export { type Delivered, deliver } from "./tools/deliver.js";
export { unfinishedWrites } from "./tools/finish-check.js";
export { cadTools } from "./tools/index.js";
export { libraryTools } from "./tools/library.js";
export { designVariables, latestDesigns } from "./tools/state.js";
export { imageOf } from "./tools/view.js";
export { listed, round, rounded, show, suggest } from "./wording.js";
