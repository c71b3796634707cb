import { chooseModel, type Workspace } from "@datumkit/agent/node";
import type { Model, ModelChoice } from "@datumkit/core";
import { providerDirectory } from "@datumkit/providers";

/** The options that choose a model. */
export type ModelFlags = ModelChoice;

/** The model that the options and the workspace name, among all providers. */
export function modelOf(workspace: Workspace, flags: ModelFlags): Model {
  return chooseModel(workspace, providerDirectory(), flags);
}
