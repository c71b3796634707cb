// What packages that build on designs share with this one: schemas, messages and drawing.
export { analyses } from "./analysis/index.js";
export { failedBuild } from "./build.js";
export { checkUnchanged } from "./compare/unchanged.js";
export { choice, fields, identifier, oneOf } from "./design/fields.js";
export { importing, isWrittenFile, readWritten } from "./design/from-file.js";
export { designName } from "./design/names.js";
export { describeParameters, type Parameter } from "./design/parameter-kinds.js";
export { parseWith } from "./design/problems.js";
export {
  angle,
  coordinate,
  type Deferred,
  direction,
  point,
  quantity,
  resolve,
  size,
  sizeOrZero,
  triple,
  type Values,
  written,
} from "./design/quantities.js";
export { resolveParameters } from "./expressions/parameters.js";
export { isName } from "./expressions/parse.js";
export { withBodies } from "./formats/exporter.js";
export { exportPathOf } from "./formats/index.js";
export { escapeXml } from "./formats/xml.js";
export { listingOf, pageOf } from "./measure/listing.js";
export {
  expectNoneLost,
  expectNoSpareBody,
  requirementValues,
} from "./project/ownership.js";
export {
  bytesOfDesign,
  liveReader,
  PinnedSources,
  pinnedReader,
} from "./project/pinned-sources.js";
export { answering } from "./project/results.js";
export {
  commit as addRevision,
  findHead,
  readRevision,
  removalOf,
  requireHead,
  revisionSchema,
} from "./project/revision.js";
export { describeEdge, describeFace } from "./selectors/describe.js";
export { selectorOfEdge, selectorOfFace } from "./selectors/suggest.js";
export type { Shape as SketchShape } from "./sketch/schema.js";
export { drawShape } from "./sketch/shapes.js";
export { profileOfCurves } from "./sketch/solve.js";
export { anyObject, expectedRevision, name, orJson, whole } from "./tools/inputs.js";
export { pageFields, partListings } from "./tools/inspect.js";
export { measuring } from "./tools/measure.js";
export { imageOf, viewing } from "./tools/view.js";
export { round } from "./wording.js";
