// Reading G-code needs no part and no schema, so this entry starts quickly.
export {
  type AnalyzeOptions,
  analyzeGcode,
  type GcodeAnalysis,
  type GcodeStats,
} from "./analyze.js";
export { type Pace, showTime } from "./clock.js";
export { DIALECTS, type Dialect } from "./codes.js";
export type { ReadOptions } from "./control.js";
export { interpret, type Reading } from "./interpret.js";
export type { Issue } from "./issue.js";
export { type Lines, linesFrom, type Program, type ReadBytes } from "./lines.js";
export type { Conditions, Move, Stretch, Turn } from "./move.js";
export {
  type LineChange,
  type Optimized,
  type OptimizeOptions,
  optimizeGcode,
} from "./optimize.js";
export { type Polyline, toolpathPolylines } from "./polylines.js";
export { studyToolpath, type ToolpathStudy, type ToolUse } from "./study.js";
