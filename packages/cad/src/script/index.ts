export type {
  DesignBuilder,
  DesignHeader,
  FeatureHandle,
  FeatureMethods,
  Live,
  RequirementMethods,
} from "./builder.js";
export { createDesign } from "./create.js";
export { Formula, type Operand, type Operator } from "./formula.js";
export { runScript, type ScriptDiagnostic, type ScriptOptions, type ScriptResult } from "./run.js";
