/** Node's side of "#constraint-solver". */
export const loadSolver = () => import("@salusoft89/planegcs");
