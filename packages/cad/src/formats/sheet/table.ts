import { subtract, type Vec2, type Vec3 } from "../../geometry/vector.js";
import type { Family } from "./families.js";
import { box, figure, line, text } from "./marks.js";

/** The size of one row on the paper. */
export const ROW: Vec2 = [84, 5];
/** A grid of more holes than this is given by its corners and pitches. */
const MOST_LISTED = 8;
const SIZE = 2.8;

/** Four cells, or one text across them all. */
export type Row = string[] | string;

const isAbridged = ({ grid, holes }: Family) => grid !== undefined && holes.length > MOST_LISTED;

/** The holes of a family that have a row in the table, with their tags. */
export function taggedHoles(family: Family) {
  const all = family.holes.map((hole, index) => ({ hole, tag: `${family.letter}${index + 1}` }));
  return isAbridged(family) ? all.filter((_, index) => index % (all.length - 1) === 0) : all;
}

/** The rows of the hole table: each family's call-out, then the mouths of its holes. */
export function rowsOf(families: readonly Family[], datum: Vec3): Row[] {
  return families.flatMap((family) => [
    `${family.letter}: ${family.words[0]}`,
    ...family.words.slice(1),
    ...(isAbridged(family) ? [`GRID: ${family.grid}`] : []),
    ...taggedHoles(family).map(({ hole, tag }) => [tag, ...subtract(hole.at, datum).map(figure)]),
  ]);
}

/** Draws one column of the table, under its heading. */
export function drawRows(rows: readonly Row[], [left, top]: Vec2): string {
  const [width, height] = ROW;
  const cell = width / 4;
  const drawn = [["HOLE", "X", "Y", "Z"], ...rows].map((row, index) => {
    const y = top + index * height;
    if (typeof row === "string") {
      const words = text(row, [left + 2, y + height / 2], {
        anchor: "start",
        size: SIZE,
        room: width - 4,
      });
      return box([left, y], ROW, ' fill="#f0f0f0"') + words;
    }
    const cells = row.map((words, column) => {
      const x = left + column * cell;
      return (
        line([x, y], [x, y + height]) +
        text(words, [x + cell - 2, y + height / 2], { anchor: "end", size: SIZE, room: cell - 3 })
      );
    });
    return box([left, y], ROW) + cells.join("");
  });
  return `<g class="hole-table">\n${drawn.join("\n")}\n</g>`;
}
