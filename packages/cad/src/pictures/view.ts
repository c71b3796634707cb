import type { WorkOptions } from "@datumkit/core";
import type { Built } from "../build.js";
import { invalid } from "../diagnostic.js";
import { withBodies } from "../formats/exporter.js";
import { cornersOf, sizeOf } from "../geometry/bounds.js";
import { type Frame, toLocal } from "../geometry/frame.js";
import { norm } from "../geometry/vector.js";
import { boundsOfBodies, styledMeshes } from "../mesh/bodies.js";
import { show } from "../wording.js";
import type { Picture, PictureOptions, Scene } from "./scene.js";

/** What to show of a build, and how. */
export interface ViewOptions extends PictureOptions, Omit<Scene, "bodies">, WorkOptions {
  /** Only these bodies. */
  bodies?: readonly string[];
  /** Cuts away what lies on this plane's +Z side, and hatches the cut. The view defaults to that side. */
  section?: Frame;
}

/** Draws meshes as a PNG. It needs no engine and no GPU. Bad options throw a `Fault`. */
export async function renderScene(scene: Scene, options: PictureOptions = {}): Promise<Picture> {
  return (await import("./render.js")).render(scene, options);
}

/** A square picture from another renderer: red, green and blue of each pixel, from the top row down. */
export interface Tile {
  pixels: Uint8Array;
  caption?: string;
}

/** Puts tiles of one size side by side in a PNG. */
export async function renderTiles(tiles: readonly Tile[], size: number): Promise<Uint8Array> {
  return (await import("./tiles.js")).pngOfTiles(tiles, size);
}

/** Draws a build as a PNG, whether or not it meets its requirements. Bad options throw a `Fault`. */
export async function renderView(built: Built, options: ViewOptions = {}): Promise<Picture> {
  const { section, region, overlays, markers, traces, highlight } = options;
  const chosen = withBodies(built, options.bodies);
  const bounds = boundsOfBodies(chosen);
  if (section) {
    const heights = cornersOf(bounds).map((corner) => toLocal(section, corner)[2]);
    if (Math.min(...heights) > -1e-6 || Math.max(...heights) < 1e-6) {
      throw invalid(
        "The section plane does not pass through the part.",
        `Give an "at" inside it: it spans ${show(bounds.min)} to ${show(bounds.max)}.`,
      );
    }
  }
  // About half a pixel. A close view is finer, within bounds, as all of the part is meshed.
  const diagonal = norm(sizeOf(bounds));
  const framed = region ? norm(sizeOf(region)) : diagonal;
  const tolerance = Math.min(diagonal, Math.max(framed || 0, diagonal / 20)) / 2000;
  const bodies = await styledMeshes(chosen, { tolerance, angle: 48, cutaway: section }, options);
  const scene = { bodies, overlays, markers, traces, highlight };
  return renderScene(scene, { ...options, view: options.view ?? section?.z });
}
