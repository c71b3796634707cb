import { invalid } from "../diagnostic.js";
import type { BodyStyle } from "../engine/mesh.js";

/** Red, green and blue, each from 0 to 255. */
export type Rgb = readonly [number, number, number];

const PALETTE = ["#9fb8d4", "#e0b97d", "#9cc7a4", "#c3a6d1", "#8fcbd0", "#c9c58a", "#b8bcc4"];

/** A body's own colour, or one that sets it apart from its neighbours in the list. */
export function bodyColor({ color }: Pick<BodyStyle, "color">, index: number): string {
  return color ?? (PALETTE[index % PALETTE.length] as string);
}

/** Reads a colour that is written as `#rrggbb`. */
export function rgbOf(color: string): Rgb {
  if (!/^#[0-9a-f]{6}$/i.test(color))
    throw invalid(`"${color}" is not a colour.`, 'Write it as "#rrggbb".');
  const number = Number.parseInt(color.slice(1), 16);
  return [number >> 16, (number >> 8) & 255, number & 255];
}

/** The colour of lines and lettering on a light ground. */
export const DARK: Rgb = [28, 34, 44];
/** The same on a dark ground. */
export const LIGHT: Rgb = [244, 246, 250];

/** Dark on a light colour, and light on a dark one. */
export function inkOn([red, green, blue]: Rgb): Rgb {
  return 0.3 * red + 0.59 * green + 0.11 * blue > 80 ? DARK : LIGHT;
}
