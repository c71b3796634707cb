// The web's side of "#libraries". These two run in a browser, but also name Node modules, which a
// bundler refuses. So they are left for the page's import map to supply when they are first used.

const load = (name: string) => import(/* @vite-ignore */ /* webpackIgnore: true */ name);

/** Loads the constraint solver. */
export const loadSolver = (): Promise<typeof import("@salusoft89/planegcs")> =>
  load("@salusoft89/planegcs");
/** Loads the glTF writer. */
export const loadGltf = (): Promise<typeof import("@gltf-transform/core")> =>
  load("@gltf-transform/core");
