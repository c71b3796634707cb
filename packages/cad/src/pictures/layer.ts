import { CUT_FACE } from "../engine/mesh.js";
import { nextCorner, triangleOf, vectorAt } from "../mesh/triangles.js";
import type { Camera } from "./camera.js";
import type { Canvas } from "./canvas.js";
import type { Rgb } from "./colors.js";
import { DepthBuffer } from "./depth-buffer.js";
import { lightsOn, type Surface } from "./surface.js";

/** The `faces` entry of a pixel that shows no surface. */
export const NOTHING = CUT_FACE - 1;

/** Surfaces that hide each other, as one camera sees them. */
export class Layer {
  readonly depth: DepthBuffer;
  /** For each pixel, the face that it shows, and the index of that face's surface. */
  readonly faces: Int32Array;
  readonly owners: Int32Array;
  readonly #seen: { surface: Surface; points: Float64Array; facing: Uint8Array }[];

  constructor(
    private readonly canvas: Canvas,
    camera: Camera,
    surfaces: readonly Surface[],
  ) {
    const count = surfaces.reduce((sum, { faces }) => sum + faces.length, 0);
    const [faces, owners] = [new Int32Array(count), new Int32Array(count)];
    this.depth = new DepthBuffer(canvas.width, canvas.height, count);
    let first = 0;
    this.#seen = surfaces.map((surface, index) => {
      const points = camera.project(surface.positions);
      const facing = this.depth.draw(
        points,
        surface.triangles,
        lightsOn(surface, camera.frame),
        first,
      );
      faces.set(surface.faces, first);
      owners.fill(index, first, first + facing.length);
      first += facing.length;
      return { surface, points, facing };
    });
    this.faces = new Int32Array(this.depth.owners.length).fill(NOTHING);
    this.owners = new Int32Array(this.faces.length);
    for (let pixel = 0; pixel < this.faces.length; pixel++) {
      const triangle = this.depth.owners[pixel] as number;
      if (triangle < 0) continue;
      this.faces[pixel] = faces[triangle] as number;
      this.owners[pixel] = owners[triangle] as number;
    }
  }

  /** Draws the edges and silhouettes that are seen. */
  drawLines(color: Rgb, thickness: number): void {
    // Gathered first, so that lines which overlap are no darker than one.
    const inks = new Float32Array(this.faces.length);
    let ink = 0;
    const mark = (pixel: number, share: number) => {
      inks[pixel] = Math.max(inks[pixel] as number, ink * share);
    };
    for (const { surface, points, facing } of this.#seen) {
      const { twins, triangles } = surface;
      for (let side = 0; side < twins.length; side++) {
        const twin = twins[side] as number;
        if (twin >= 0 && twin < side) continue;
        const fronts =
          twin < 0
            ? 1
            : (facing[triangleOf(side)] as number) + (facing[triangleOf(twin)] as number);
        ink = fronts === 1 ? 1 : (surface.inks[side] as number);
        if (fronts === 0 || ink === 0) continue;
        this.#trace(
          points,
          triangles[side] as number,
          triangles[nextCorner(side)] as number,
          thickness,
          mark,
        );
      }
    }
    for (let pixel = 0; pixel < inks.length; pixel++)
      if (inks[pixel]) this.canvas.blend(pixel, color, inks[pixel] as number);
  }

  #trace(
    points: Float64Array,
    from: number,
    to: number,
    thickness: number,
    mark: (pixel: number, share: number) => void,
  ): void {
    const [x, y, z] = vectorAt(points, from);
    const [toX, toY, toZ] = vectorAt(points, to);
    const [runX, runY, runZ] = [toX - x, toY - y, toZ - z];
    // A close view leaves most of a line outside the picture.
    const [xs, ys] = [
      [-x / runX, (this.canvas.width - x) / runX],
      [-y / runY, (this.canvas.height - y) / runY],
    ];
    const start = Math.max(0, Math.min(...xs), Math.min(...ys));
    const end = Math.min(1, Math.max(...xs), Math.max(...ys));
    const steps = Math.ceil(((end - start) * Math.hypot(runX, runY)) / 1.5);
    for (let step = 0; step < steps; step++) {
      const low = start + ((end - start) * step) / steps;
      const high = low + (end - start) / steps;
      const middle = (low + high) / 2;
      if (!this.depth.shows(x + middle * runX, y + middle * runY, z + middle * runZ)) continue;
      this.canvas.cover(
        [x + low * runX, y + low * runY],
        [x + high * runX, y + high * runY],
        thickness,
        mark,
      );
    }
  }
}
