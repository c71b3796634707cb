// What packages that build on designs share with this one: schemas, messages and drawing.
export { choice, fields, identifier, oneOf } from "./design/fields.js";
export { parseWith } from "./design/problems.js";
export {
  type Deferred,
  point,
  quantity,
  resolve,
  size,
  sizeOrZero,
  triple,
  type Values,
} from "./design/quantities.js";
export { resolveParameters } from "./expressions/parameters.js";
export { withBodies } from "./formats/exporter.js";
export { escapeXml } from "./formats/xml.js";
export { listingOf, pageOf } from "./measure/listing.js";
export { requireHead } from "./project/revision.js";
export { anyObject, expectedRevision, name, orJson, whole } from "./tools/inputs.js";
export { imageOf } from "./tools/view.js";
export { round } from "./wording.js";
