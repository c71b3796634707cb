// Node's side of "#libraries".

/** Loads the constraint solver. */
export const loadSolver = () => import("@salusoft89/planegcs");
/** Loads the glTF writer. */
export const loadGltf = () => import("@gltf-transform/core");
