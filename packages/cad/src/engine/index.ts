// What an engine is written against. Nothing here loads zod, so a worker starts quickly.
export * from "../diagnostic.js";
export * from "../geometry/bounds.js";
export * from "../geometry/curve.js";
export * from "../geometry/frame.js";
export * from "../geometry/groups.js";
export * from "../geometry/transform.js";
export * from "../geometry/vector.js";
export * from "../measure/holes.js";
export type { EdgeSelector, FaceSelector } from "../selectors/schema.js";
export { selectEdges, selectFaces } from "../selectors/select.js";
export { reverseCurve } from "../sketch/curves/curves.js";
export { counted, show } from "../wording.js";
export type * from "./engine.js";
export * from "./hole-outline.js";
export * from "./mesh.js";
export type * from "./steps.js";
export * from "./topology.js";
