import type { Vec2 } from "../../geometry/vector.js";
import { box, centerLines, line, numbers, text } from "./marks.js";

/** The size of the title block on the paper. */
export const TITLE_BLOCK: Vec2 = [168, 26];

/** What the title block says. */
export interface Titles {
  name: string;
  material: string;
  mass: string;
  scale: string;
  paper: string;
}

// ISO 5456-2: in third angle, the circles stand by the narrow end of the cone.
function thirdAngleSymbol([x, y]: Vec2): string {
  const circles = [3.5, 1.75].map(
    (radius) => `<circle cx="${numbers(x - 6)}" cy="${numbers(y)}" r="${radius}"/>`,
  );
  const cone = line(
    [x + 1, y - 1.75],
    [x + 8, y - 3.5],
    [x + 8, y + 3.5],
    [x + 1, y + 1.75],
    [x + 1, y - 1.75],
  );
  const centers = centerLines(
    [
      [x - 11, y],
      [x - 1, y],
    ],
    [
      [x - 0.5, y],
      [x + 9.5, y],
    ],
    [
      [x - 6, y - 4.2],
      [x - 6, y + 4.2],
    ],
  );
  return `<g id="third-angle" stroke-width="0.35">${circles.join("")}${cone}${centers}</g>`;
}

/** Draws the title block from its upper left corner. */
export function titleBlock(
  { name, material, mass, scale, paper }: Titles,
  [left, top]: Vec2,
): string {
  const height = TITLE_BLOCK[1] / 2;
  const cell = (
    x: number,
    row: number,
    width: number,
    heading: string,
    value: string,
    size = 3.8,
  ) =>
    box([left + x, top + row * height], [width, height]) +
    text(heading, [left + x + 2, top + row * height + 2.4], { anchor: "start", size: 2 }) +
    (value &&
      text(value, [left + x + 2, top + row * height + 8.2], {
        anchor: "start",
        size,
        room: width - 4,
      }));
  const marks = [
    cell(0, 0, 126, "TITLE", name, 6),
    cell(126, 0, 42, "THIRD ANGLE", ""),
    thirdAngleSymbol([left + 155.5, top + 7.4]),
    cell(0, 1, 66, "MATERIAL", material),
    cell(66, 1, 32, "MASS", mass),
    cell(98, 1, 28, "SCALE", scale),
    cell(126, 1, 21, "UNITS", "mm"),
    cell(147, 1, 21, "SHEET", paper),
    box([left, top], TITLE_BLOCK, ' stroke-width="0.7"'),
  ];
  return `<g id="title-block">\n${marks.join("\n")}\n</g>`;
}
