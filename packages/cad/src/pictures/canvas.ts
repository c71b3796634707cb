import type { Vec2 } from "../geometry/vector.js";
import type { Rgb } from "./colors.js";

/** Pixels to paint on, with soft-edged strokes. */
export class Canvas {
  /** Red, green and blue of each pixel, row by row. */
  readonly pixels: Uint8ClampedArray;

  constructor(
    readonly width: number,
    readonly height: number,
    background: Rgb,
  ) {
    this.pixels = new Uint8ClampedArray(3 * width * height);
    this.pixels.set(background);
    for (let filled = 3; filled < this.pixels.length; filled *= 2)
      this.pixels.copyWithin(filled, 0, filled);
  }

  /** Paints one pixel with a colour, lit by `light`. */
  blend(pixel: number, color: Rgb, opacity: number, light = 1): void {
    const { pixels } = this;
    for (let channel = 0; channel < 3; channel++) {
      const old = pixels[3 * pixel + channel] as number;
      pixels[3 * pixel + channel] = old + opacity * (light * (color[channel] as number) - old);
    }
  }

  /** A line with round ends. From a point to itself, it is a disc. */
  stroke(from: Vec2, to: Vec2, thickness: number, color: Rgb): void {
    this.cover(from, to, thickness, (pixel, share) => this.blend(pixel, color, share));
  }

  /** Visits the pixels of a short or level stroke, with the share of each that it covers. */
  cover(
    [fromX, fromY]: Vec2,
    [toX, toY]: Vec2,
    thickness: number,
    visit: (pixel: number, share: number) => void,
  ): void {
    const reach = thickness / 2 + 0.5;
    const [runX, runY] = [toX - fromX, toY - fromY];
    const squared = runX * runX + runY * runY || 1;
    const left = Math.max(0, Math.ceil(Math.min(fromX, toX) - reach));
    const right = Math.min(this.width - 1, Math.max(fromX, toX) + reach);
    const bottom = Math.min(this.height - 1, Math.max(fromY, toY) + reach);
    for (let y = Math.max(0, Math.ceil(Math.min(fromY, toY) - reach)); y <= bottom; y++) {
      for (let x = left; x <= right; x++) {
        const along = Math.min(1, Math.max(0, ((x - fromX) * runX + (y - fromY) * runY) / squared));
        const share =
          reach - Math.sqrt((x - fromX - along * runX) ** 2 + (y - fromY - along * runY) ** 2);
        if (share > 0) visit(y * this.width + x, Math.min(1, share));
      }
    }
  }

  /** Copies in a canvas at half its size, which smooths its edges. */
  pasteHalved({ pixels, width, height }: Canvas, left: number, top: number): void {
    for (let y = 0; y < height / 2; y++) {
      let target = 3 * ((top + y) * this.width + left);
      for (let x = 0; x < width / 2; x++) {
        for (let channel = 0; channel < 3; channel++) {
          const upper = 6 * (y * width + x) + channel;
          const lower = upper + 3 * width;
          const sum =
            (pixels[upper] as number) +
            (pixels[upper + 3] as number) +
            (pixels[lower] as number) +
            (pixels[lower + 3] as number);
          this.pixels[target++] = sum / 4;
        }
      }
    }
  }
}
