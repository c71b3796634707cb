import type { Algorithm, SketchCircle } from "@salusoft89/planegcs";
import { EPSILON } from "../../geometry/vector.js";
import { round } from "../../wording.js";
import { gap } from "../curves/plane.js";
import type { Part, System } from "./system.js";

/** How a solve went. The lists hold the owners of the equations in question. */
export interface Outcome {
  result: "solved" | "conflict" | "collapsed" | "failed";
  conflicting: string[];
  redundant: string[];
  freeDegrees: number;
}

function isCollapsed(part: Part): boolean {
  if (part.kind === "point") return !part.at.every(Number.isFinite);
  return !((part.kind === "line" ? gap(part.from.at, part.to.at) : part.radius) > 100 * EPSILON);
}

/** Solves a system in a solver of its own, and moves its parts to the solution. */
export async function solveSystem(system: System): Promise<Outcome> {
  const {
    Algorithm: methods,
    DebugMode,
    make_gcs_wrapper,
    SolveStatus,
  } = await import("@salusoft89/planegcs");
  const solver = await make_gcs_wrapper();
  const owners = (ids: string[]) => [...new Set(ids.flatMap((id) => system.owners.get(id) ?? []))];
  const outcome = (result: Outcome["result"]): Outcome => ({
    result,
    conflicting: owners(solver.get_gcs_conflicting_constraints()),
    redundant: owners(solver.get_gcs_redundant_constraints()),
    freeDegrees: solver.gcs.dof(),
  });
  const attempt = (algorithm: Algorithm) => {
    solver.clear_data();
    // The solver writes its results into the primitives that it is given.
    solver.push_primitives_and_params(structuredClone(system.primitives));
    if (solver.solve(algorithm) === SolveStatus.Failed) return false;
    // The solver diagnoses, and checks repeated equations, where it starts. So only a second run, from
    // the solution, can tell that every equation holds.
    solver.gcs.apply_solution();
    return solver.solve() === SolveStatus.Success;
  };
  solver.debug_mode = DebugMode.NoDebug;
  // The first of these strays least from the guess.
  if (![methods.LevenbergMarquardt, methods.DogLeg, methods.BFGS].some(attempt)) {
    return outcome(solver.has_gcs_conflicting_constraints() ? "conflict" : "failed");
  }
  solver.apply_solution();
  for (const part of system.parts) {
    if (part.kind === "point") {
      const { x, y } = solver.sketch_index.get_sketch_point(part.id);
      part.at = [round(x, 9), round(y, 9)];
    } else if (part.kind === "circle") {
      part.radius = round(
        (solver.sketch_index.get_primitive_or_fail(part.id) as SketchCircle).radius,
        9,
      );
    }
  }
  if (system.parts.some(isCollapsed)) return outcome("collapsed");

  return outcome("solved");
}
