import { type Bounds, centerOf, sizeOf } from "../geometry/bounds.js";
import { type Frame, frameOf } from "../geometry/frame.js";
import { distance, norm, type Vec3 } from "../geometry/vector.js";
import { boundsOfPositions } from "../mesh/triangles.js";

/** In perspective, the eye is this many of the scene's radii away, and so never inside it. */
const EYE_DISTANCE = 3.5;

/** Maps the world onto pixels: x to the right, y down, and a nearness that is flat across a triangle. */
export class Camera {
  readonly frame: Frame;
  /** Pixels to a millimetre, at the point that is looked at. */
  scale = 1;
  #x = 0;
  #y = 0;
  /** One over the distance to the eye. */
  readonly #convergence: number;

  constructor(from: Vec3, target: Bounds, scene: Bounds, perspective: boolean) {
    this.frame = frameOf(centerOf(target), from);
    const radius = norm(sizeOf(scene)) / 2 + distance(centerOf(scene), centerOf(target));
    this.#convergence = perspective ? 1 / (EYE_DISTANCE * radius) : 0;
  }

  /** Three numbers for each point. */
  project(positions: ArrayLike<number>): Float64Array {
    const { origin, x, y, z } = this.frame;
    const projected = new Float64Array(positions.length);
    for (let at = 0; at < positions.length; at += 3) {
      const dx = (positions[at] as number) - origin[0];
      const dy = (positions[at + 1] as number) - origin[1];
      const dz = (positions[at + 2] as number) - origin[2];
      const nearness = dx * z[0] + dy * z[1] + dz * z[2];
      const factor = this.scale / (1 - nearness * this.#convergence);
      projected[at] = this.#x + factor * (dx * x[0] + dy * x[1] + dz * x[2]);
      projected[at + 1] = this.#y - factor * (dx * y[0] + dy * y[1] + dz * y[2]);
      projected[at + 2] = factor * nearness;
    }
    return projected;
  }

  /** The box around points, as they are now projected. */
  extentOf(positions: ArrayLike<number>): Bounds {
    return boundsOfPositions(this.project(positions));
  }

  /** Zooms a camera that is still at scale 1, and puts the middle of an extent on a pixel. */
  aim(extent: Bounds, scale: number, x: number, y: number): void {
    const [middleX, middleY] = centerOf(extent);
    this.scale = scale;
    this.#x = x - scale * middleX;
    this.#y = y - scale * middleY;
  }
}
