import type { Vec2 } from "../geometry/vector.js";
import type { Canvas } from "./canvas.js";
import type { Rgb } from "./colors.js";

// A glyph is strokes through a grid 6 wide and 9 high, with Y up. Each point is two digits.
const OVAL = "20405163665849291806031120";
const GLYPHS: Record<string, string> = {
  "0": OVAL,
  "1": "173930 1050",
  "2": "071829495867550060",
  "3": "18294958574535 4564625140201102",
  "4": "40490262",
  "5": "591905264655646251402001",
  "6": "5849291806021120405162645546261504",
  "7": "096920",
  "8": "25161829495856452514021120405162645445",
  "9": "1120405163675849291807051423435465",
  A: "003960 1353",
  B: "00094958564505 456462514000",
  C: "675849291806031120405162",
  D: "000939586663513000",
  E: "69090060 0545",
  F: "690900 0545",
  G: "6758492918060311204051626434",
  H: "0009 6069 0565",
  I: "3039 1050 1959",
  J: "59524130201102",
  K: "0009 6903 2560",
  L: "090060",
  M: "0009336960",
  N: "00096069",
  O: OVAL,
  P: "000949586766554404",
  Q: `${OVAL} 3360`,
  R: "000949586766554404 3460",
  S: "6758492918071525445463625140201102",
  T: "0969 3930",
  U: "0902112040516269",
  V: "093069",
  W: "0910365069",
  X: "0069 0960",
  Y: "093469 3430",
  Z: "09690060",
  m: "0006 0516263530 3546566560",
  Ø: `${OVAL} 0069`,
  ".": "3030",
  ",": "3120",
  ":": "3131 3636",
  "-": "1454",
  "+": "0464 3137",
  "=": "0363 0666",
  "/": "1059",
  "(": "49262340",
  ")": "29464320",
  _: "0060",
  "?": "0718294958673533 3030",
  " ": "",
};

const HEIGHT = 9;
const ADVANCE = 8.6;

/** How wide a text is whose capitals are `size` pixels high. */
export function textWidth(text: string, size: number): number {
  return ((text.length * ADVANCE - (ADVANCE - 6)) * size) / HEIGHT;
}

/** Draws a text around a point. A letter that the font lacks is drawn as its capital. */
export function drawText(canvas: Canvas, text: string, [x, y]: Vec2, size: number, color: Rgb) {
  const step = size / HEIGHT;
  const left = x - textWidth(text, size) / 2;
  text.split("").forEach((letter, index) => {
    const glyph = GLYPHS[letter] ?? GLYPHS[letter.toUpperCase()] ?? (GLYPHS["?"] as string);
    for (const stroke of glyph.split(" ")) {
      const points = (stroke.match(/../g) ?? []).map(
        ([across, up]): Vec2 => [
          left + (index * ADVANCE + Number(across)) * step,
          y + size / 2 - Number(up) * step,
        ],
      );
      points.slice(1).forEach((to, from) => {
        canvas.stroke(points[from] as Vec2, to, 0.15 * size, color);
      });
    }
  });
}
