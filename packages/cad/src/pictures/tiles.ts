import { encode } from "fast-png";
import { Canvas } from "./canvas.js";
import { drawText, textWidth } from "./font.js";
import type { Tile } from "./view.js";

const CAPTION_HEIGHT = 22;

/** Tiles in a grid that is about as wide as it is tall, each over its caption. */
export function pngOfTiles(tiles: readonly Tile[], size: number): Uint8Array {
  const columns = Math.ceil(Math.sqrt(tiles.length));
  const cell = size + (tiles.some(({ caption }) => caption) ? CAPTION_HEIGHT : 0);
  const [width, height] = [columns * size, Math.ceil(tiles.length / columns) * cell];
  const canvas = new Canvas(width, height, [255, 255, 255]);
  for (const [index, { pixels, caption = "" }] of tiles.entries()) {
    const [left, top] = [(index % columns) * size, Math.floor(index / columns) * cell];
    for (let row = 0; row < size; row++) {
      const line = pixels.subarray(3 * size * row, 3 * size * (row + 1));
      canvas.pixels.set(line, 3 * ((top + row) * width + left));
    }
    const letter = Math.min(10, (0.95 * size) / textWidth(caption || " ", 1));
    drawText(
      canvas,
      caption,
      [left + size / 2, top + size + CAPTION_HEIGHT / 2],
      letter,
      [0, 0, 0],
    );
  }
  return encode({ width, height, data: canvas.pixels, channels: 3, depth: 8 });
}
