import { dot, type Vec2, type Vec3 } from "../geometry/vector.js";
import type { Camera } from "./camera.js";
import type { Canvas } from "./canvas.js";
import { inkOn, type Rgb } from "./colors.js";
import { drawText, textWidth } from "./font.js";

/** A canvas, with the size and colours of what is written on it. */
export interface Page {
  canvas: Canvas;
  /** The height of a capital, in pixels. */
  letter: number;
  background: Rgb;
}

const AXES: { name: string; direction: Vec3; color: Rgb }[] = [
  { name: "X", direction: [1, 0, 0], color: [214, 57, 57] },
  { name: "Y", direction: [0, 1, 0], color: [38, 150, 70] },
  { name: "Z", direction: [0, 0, 1], color: [52, 104, 224] },
];

/** Half of a tag's width and height. */
export function tagReach(text: string, letter: number): Vec2 {
  return [textWidth(text, letter) / 2 + 0.6 * letter, 0.9 * letter];
}

/** Draws a text on a rounded plate, so that it reads on any ground. */
export function drawTag({ canvas, letter }: Page, text: string, [x, y]: Vec2, fill: Rgb): void {
  const [across, up] = tagReach(text, letter);
  const run = Math.max(0, across - up);
  canvas.stroke([x - run, y], [x + run, y], 2 * up, inkOn(fill));
  canvas.stroke([x - run, y], [x + run, y], 2 * up - 0.16 * letter, fill);
  drawText(canvas, text, [x, y], letter, inkOn(fill));
}

/** Draws the directions of the axes in the lower left corner. One that is seen end-on is left out. */
export function drawAxes({ canvas, letter, background }: Page, { frame }: Camera): void {
  const origin: Vec2 = [4 * letter, canvas.height - 4 * letter];
  canvas.cover(origin, origin, 7.6 * letter, (pixel, share) =>
    canvas.blend(pixel, background, 0.75 * share),
  );
  for (const { name, direction, color } of AXES) {
    const [x, y] = [dot(direction, frame.x), -dot(direction, frame.y)];
    const length = Math.hypot(x, y);
    if (length < 0.15) continue;
    const at = (reach: number): Vec2 => [origin[0] + reach * x, origin[1] + reach * y];
    canvas.stroke(origin, at(2.2 * letter), 0.2 * letter, color);
    drawText(canvas, name, at((2.2 + 0.95 / length) * letter), letter, color);
  }
}

/** Draws a bar of a round length in the lower right corner. */
export function drawScaleBar({ canvas, letter, background }: Page, { scale }: Camera): void {
  const longest = canvas.width / 4 / scale;
  const decade = 10 ** Math.floor(Math.log10(longest));
  const length = decade * ([5, 2].find((step) => step * decade <= longest) ?? 1);
  const [right, y] = [canvas.width - 2 * letter, canvas.height - 1.4 * letter];
  const left = right - length * scale;
  const ink = inkOn(background);
  const text = `${Number(length.toPrecision(1))} mm`;
  const middle = Math.min((left + right) / 2, right - textWidth(text, letter) / 2);
  canvas.cover(
    [2 * middle - right, y - 0.7 * letter],
    [right, y - 0.7 * letter],
    3 * letter,
    (pixel, share) => canvas.blend(pixel, background, 0.75 * share),
  );
  canvas.stroke([left, y], [right, y], 0.15 * letter, ink);
  for (const x of [left, right])
    canvas.stroke([x, y - 0.35 * letter], [x, y + 0.35 * letter], 0.15 * letter, ink);
  drawText(canvas, text, [middle, y - 1.2 * letter], letter, ink);
}

/** Draws a view's name at the top. */
export function drawCaption({ canvas, letter, background }: Page, text: string): void {
  const at: Vec2 = [1.2 * letter + textWidth(text, letter) / 2, 1.6 * letter];
  drawText(canvas, text, at, letter, inkOn(background));
}
