export * from "./gcode/index.js";
export { type CuttingData, machiningParameters, type ParameterRequest } from "./library/cutting.js";
export {
  DEFAULT_LIBRARY,
  type EntryKind,
  editLibrary,
  type Library,
  type LibraryEdit,
  lookUp,
} from "./library/library.js";
export type { Cutter, Machine, Material } from "./library/schema.js";
export type { Feature } from "./part/features.js";
export type { SideReport } from "./part/sides.js";
export { type Job, type Operation, SIDES, type Side } from "./plan/job.js";
export { type CamOptions, prepareSetup, type Setup } from "./plan/setup.js";
export {
  type Checked,
  type Draft,
  generateProgram,
  millPart,
  verifyGcode,
  verifyProgram,
} from "./program.js";
export { releaseFiles } from "./report/release.js";
export { describeFeature, describeProgram, describeSetup, showSize } from "./report/summary.js";
export { camTools } from "./tools/index.js";
export type { Leftover } from "./verify/leftovers.js";
export type { Simulation } from "./verify/simulate.js";
export type { Unfinished } from "./verify/unfinished.js";
export type { JobEdit } from "./workshop/edits.js";
export type { ProgramStatus } from "./workshop/staleness.js";
export { type OpenSetup, type SetupOptions, Workshop } from "./workshop/workshop.js";
