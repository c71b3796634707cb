// The web's side of "#constraint-solver". The solver's loader names Node modules, which a bundler
// refuses, so it is left for the page's import map to supply when a sketch first has constraints.
const SOLVER = "@salusoft89/planegcs";

/** Loads the constraint solver. */
export function loadSolver(): Promise<typeof import("@salusoft89/planegcs")> {
  return import(/* @vite-ignore */ /* webpackIgnore: true */ SOLVER);
}
