/** A line counts as on a surface when it is at most this many pixels behind it. */
const SLACK = 0.35;

/** The nearest triangle at each pixel. */
export class DepthBuffer {
  readonly nearness: Float32Array;
  /** The number that the triangle was drawn with, or -1. */
  readonly owners: Int32Array;
  readonly light: Float32Array;
  /** For each triangle, how its nearness changes along x and y. */
  readonly #slopes: Float32Array;

  constructor(
    readonly width: number,
    readonly height: number,
    triangleCount: number,
  ) {
    this.nearness = new Float32Array(width * height).fill(-Infinity);
    this.owners = new Int32Array(width * height).fill(-1);
    this.light = new Float32Array(width * height);
    this.#slopes = new Float32Array(2 * triangleCount);
  }

  /**
   * Draws projected triangles, numbered from `first`, with the light on each of their corners.
   * Returns which of them face the eye; the others are not drawn.
   */
  draw(
    points: Float64Array,
    triangles: Uint32Array,
    lights: Float32Array,
    first: number,
  ): Uint8Array {
    const { width, height, nearness, owners, light } = this;
    const facing = new Uint8Array(triangles.length / 3);
    for (let triangle = 0; triangle < facing.length; triangle++) {
      const a = 3 * (triangles[3 * triangle] as number);
      const b = 3 * (triangles[3 * triangle + 1] as number);
      const c = 3 * (triangles[3 * triangle + 2] as number);
      const [ax, ay, az] = [points[a] as number, points[a + 1] as number, points[a + 2] as number];
      const [bx, by] = [points[b] as number, points[b + 1] as number];
      const [cx, cy] = [points[c] as number, points[c + 1] as number];
      const [ux, uy, vx, vy] = [bx - ax, by - ay, cx - ax, cy - ay];
      const [uz, vz] = [(points[b + 2] as number) - az, (points[c + 2] as number) - az];
      const area = ux * vy - uy * vx;
      const [riseX, riseY] = [uz * vy - vz * uy, vz * ux - uz * vx];
      // Rounding must not turn a wall that is seen edge-on towards the eye.
      if (-area <= 1e-4 * (Math.abs(riseX) + Math.abs(riseY))) continue;
      facing[triangle] = 1;

      const [slopeX, slopeY] = [riseX / area, riseY / area];
      this.#slopes[2 * (first + triangle)] = slopeX;
      this.#slopes[2 * (first + triangle) + 1] = slopeY;
      const glow = lights[3 * triangle] as number;
      const uGlow = (lights[3 * triangle + 1] as number) - glow;
      const vGlow = (lights[3 * triangle + 2] as number) - glow;
      const [glowX, glowY] = [(uGlow * vy - vGlow * uy) / area, (vGlow * ux - uGlow * vx) / area];
      const lastRow = Math.min(height - 1, Math.floor(Math.max(ay, by, cy)));
      for (let y = Math.max(0, Math.ceil(Math.min(ay, by, cy))); y <= lastRow; y++) {
        // Sides that run down bound the row on the left, and those that run up on the right.
        const left = Math.max(
          crossing(ax, ay, bx, by, y),
          crossing(bx, by, cx, cy, y),
          crossing(cx, cy, ax, ay, y),
        );
        const right = -Math.max(
          crossing(-bx, by, -ax, ay, y),
          crossing(-cx, cy, -bx, by, y),
          crossing(-ax, ay, -cx, cy, y),
        );
        const end = Math.min(width - 1, Math.floor(right));
        for (let x = Math.max(0, Math.ceil(left)); x <= end; x++) {
          const pixel = y * width + x;
          const z = az + slopeX * (x - ax) + slopeY * (y - ay);
          if (z <= (nearness[pixel] as number)) continue;
          nearness[pixel] = z;
          owners[pixel] = first + triangle;
          light[pixel] = glow + glowX * (x - ax) + glowY * (y - ay);
        }
      }
    }
    return facing;
  }

  /** Whether a projected point is seen. Each surface around it is extended to exactly that point. */
  shows(x: number, y: number, z: number): boolean {
    const [left, top] = [Math.floor(x), Math.floor(y)];
    if (left < 0 || top < 0 || left + 1 >= this.width || top + 1 >= this.height) return false;
    for (let row = top; row <= top + 1; row++) {
      for (let column = left; column <= left + 1; column++) {
        const pixel = row * this.width + column;
        const owner = this.owners[pixel] as number;
        if (owner < 0) return true;
        const rise =
          (this.#slopes[2 * owner] as number) * (x - column) +
          (this.#slopes[2 * owner + 1] as number) * (y - row);
        if ((this.nearness[pixel] as number) + Math.min(rise, 0) <= z + SLACK) return true;
      }
    }
    return false;
  }
}

/** Where a side that runs down meets a row. Any other side sets no bound. */
function crossing(fromX: number, fromY: number, toX: number, toY: number, y: number): number {
  return toY > fromY ? fromX + ((toX - fromX) * (y - fromY)) / (toY - fromY) : -Infinity;
}
