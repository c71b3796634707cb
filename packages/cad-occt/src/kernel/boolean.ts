import { fault, type Mode } from "@datumkit/cad/engine";
import type { TopoDS_Shape } from "replicad-opencascadejs";
import type { Scope } from "./scope.js";

const BUILDERS = {
  add: "BRepAlgoAPI_Fuse",
  cut: "BRepAlgoAPI_Cut",
  intersect: "BRepAlgoAPI_Common",
} as const;

/**
 * Runs one boolean. Tools go in as a list, because a compound of tools that overlap silently
 * removes nothing. Its inputs are left as they were, since earlier steps still own them.
 */
export function runBoolean(
  scope: Scope,
  mode: Mode,
  targets: readonly TopoDS_Shape[],
  tools: readonly TopoDS_Shape[],
) {
  const builder = scope.keep(new scope.oc[BUILDERS[mode]]());
  builder.SetArguments(scope.list(targets));
  builder.SetTools(scope.list(tools));
  builder.SetNonDestructive(true);
  builder.Build(scope.kernel.progress);
  if (builder.HasErrors()) {
    throw fault(
      "kernel-failed",
      "The kernel could not combine the shapes.",
      "Avoid faces that only graze each other: overlap or part them by 0.01 mm or more.",
    );
  }
  return builder;
}

/** The solids that a boolean gives. */
export function solidsOfBoolean(...inputs: Parameters<typeof runBoolean>): TopoDS_Shape[] {
  const [scope] = inputs;
  return scope.explore(scope.keep(runBoolean(...inputs).Shape()), "SOLID");
}
