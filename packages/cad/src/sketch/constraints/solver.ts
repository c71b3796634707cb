import type { Algorithm, GcsWrapper, SketchCircle, SketchPrimitive } from "@salusoft89/planegcs";
import { loadSolver } from "#libraries";
import { invalid } from "../../diagnostic.js";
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

/** The fault for a system that is beyond the solver. */
export function tooLarge(problem: string) {
  const hint = "Split the sketch, or place its shapes with expressions.";
  return invalid(`This sketch is too large to constrain: ${problem}.`, hint, {
    path: "constraints",
  });
}

function isCollapsed(part: Part): boolean {
  if (part.kind === "point") return !part.at.every(Number.isFinite);
  return !((part.kind === "line" ? gap(part.from.at, part.to.at) : part.radius) > 100 * EPSILON);
}

function moveParts({ parts }: System, { sketch_index: solution }: GcsWrapper): void {
  for (const part of parts) {
    if (part.kind === "point") {
      const { x, y } = solution.get_sketch_point(part.id);
      part.at = [round(x, 9), round(y, 9)];
    } else if (part.kind === "circle") {
      part.radius = round((solution.get_primitive_or_fail(part.id) as SketchCircle).radius, 9);
    }
  }
}

/** Solves a system in a solver of its own, and moves its parts to the solution. */
export async function solveSystem(system: System): Promise<Outcome> {
  const library = await loadSolver();
  const { LevenbergMarquardt, DogLeg, BFGS } = library.Algorithm;
  const { Success, Failed } = library.SolveStatus;
  const solver = await library.make_gcs_wrapper();
  solver.debug_mode = library.DebugMode.NoDebug;
  const owners = (ids: string[]) => [...new Set(ids.flatMap((id) => system.owners.get(id) ?? []))];
  const outcome = (result: Outcome["result"]): Outcome => ({
    result,
    conflicting: owners(solver.get_gcs_conflicting_constraints()),
    redundant: owners(solver.get_gcs_redundant_constraints()),
    freeDegrees: solver.gcs.dof(),
  });
  const run = (start: SketchPrimitive[], algorithm: Algorithm, scale = 1) => {
    solver.clear_data();
    solver.push_primitives_and_params(start.map((primitive) => ({ ...primitive, scale })));
    const status = solver.solve(algorithm);
    solver.apply_solution();
    return { status, end: solver.sketch_index.get_primitives() };
  };
  // The solver counts degrees and checks repeated equations where it starts, and sees a repeat only
  // at full precision. So the solution is sharpened by magnifying its errors, then judged afresh.
  const attempt = (algorithm: Algorithm) => {
    const rough = run(system.primitives, algorithm);
    if (rough.status === Failed) return false;
    const sharp = run(rough.end, LevenbergMarquardt, 1e6);
    return run(sharp.end, DogLeg).status === Success;
  };
  try {
    // The first of these strays least from the guess.
    if (![LevenbergMarquardt, DogLeg, BFGS].some(attempt)) {
      return outcome(solver.has_gcs_conflicting_constraints() ? "conflict" : "failed");
    }
  } catch (error) {
    const isFull = error instanceof WebAssembly.RuntimeError && error.message.includes("OOM");
    throw isFull ? tooLarge("the solver ran out of memory") : error;
  }
  moveParts(system, solver);
  return outcome(system.parts.some(isCollapsed) ? "collapsed" : "solved");
}
