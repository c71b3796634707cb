import { CUT_FACE } from "../engine/mesh.js";
import { sumOf } from "../geometry/groups.js";
import type { Vec2, Vec3 } from "../geometry/vector.js";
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
    { width, height }: Pick<Canvas, "width" | "height">,
    camera: Camera,
    surfaces: readonly Surface[],
  ) {
    const count = sumOf(surfaces, ({ faces }) => faces.length);
    const [faces, owners] = [new Int32Array(count), new Int32Array(count)];
    this.depth = new DepthBuffer(width, height, count);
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

  /** Visits each edge and silhouette, projected. It `isBehind` if both of its sides face away. */
  forEachLine(visit: (from: Vec3, to: Vec3, ink: number, isBehind: boolean) => void): void {
    for (const { surface, points, facing } of this.#seen) {
      const { twins, triangles, inks } = surface;
      for (let side = 0; side < twins.length; side++) {
        const twin = twins[side] as number;
        if (twin >= 0 && twin < side) continue;
        const fronts =
          twin < 0
            ? 1
            : (facing[triangleOf(side)] as number) + (facing[triangleOf(twin)] as number);
        const ink = fronts === 1 ? 1 : (inks[side] as number);
        if (ink === 0) continue;
        const from = vectorAt(points, triangles[side] as number);
        visit(from, vectorAt(points, triangles[nextCorner(side)] as number), ink, fronts === 0);
      }
    }
  }

  /** Draws the edges and silhouettes that are seen. */
  drawLines(canvas: Canvas, color: Rgb, thickness: number): void {
    // Gathered first, so that lines which overlap are no darker than one.
    const inks = new Float32Array(this.faces.length);
    this.forEachLine((from, to, ink, isBehind) => {
      if (isBehind) return;
      const mark = (pixel: number, share: number) => {
        inks[pixel] = Math.max(inks[pixel] as number, ink * share);
      };
      this.#trace(from, to, (start, end) => canvas.cover(start, end, thickness, mark));
    });
    for (let pixel = 0; pixel < inks.length; pixel++)
      if (inks[pixel]) canvas.blend(pixel, color, inks[pixel] as number);
  }

  #trace([x, y, z]: Vec3, [toX, toY, toZ]: Vec3, draw: (from: Vec2, to: Vec2) => void): void {
    const [runX, runY, runZ] = [toX - x, toY - y, toZ - z];
    // A close view leaves most of a line outside the picture.
    const [left, right] = [-x / runX, (this.depth.width - x) / runX];
    const [top, bottom] = [-y / runY, (this.depth.height - y) / runY];
    const start = Math.max(0, Math.min(left, right), Math.min(top, bottom));
    const end = Math.min(1, Math.max(left, right), Math.max(top, bottom));
    const steps = Math.ceil(((end - start) * Math.hypot(runX, runY)) / 1.5);
    for (let step = 0; step < steps; step++) {
      const low = start + ((end - start) * step) / steps;
      const high = low + (end - start) / steps;
      const middle = (low + high) / 2;
      if (this.depth.shows(x + middle * runX, y + middle * runY, z + middle * runZ))
        draw([x + low * runX, y + low * runY], [x + high * runX, y + high * runY]);
    }
  }
}
