import { invalid } from "../../diagnostic.js";
import type { Vec2 } from "../../geometry/vector.js";
import type { SquareView } from "./square-view.js";
import { ROW } from "./table.js";
import { TITLE_BLOCK } from "./title-block.js";

/** The blank border of the paper. */
export const BORDER = 10;
/** ISO 216 sizes. A long hole table takes a larger one. */
const PAPERS: [name: string, width: number, height: number][] = [
  ["A3", 420, 297],
  ["A2", 594, 420],
  ["A1", 841, 594],
  ["A0", 1189, 841],
];
/** The share of the paper's width that the table may take. */
const TABLE_SHARE = 0.42;
/** The steps of ISO 5455, largest first. */
const SCALES = [3, 2, 1, 0, -1, -2, -3, -4, -5].flatMap((power) =>
  [5, 2, 1].map((step) => step * 10 ** power),
);
/** The least room for the isometric view. */
const PICTURE = 50;

/** A scale as it is written. */
export function ratioOf(scale: number): string {
  return scale >= 1 ? `${scale}:1` : `1:${Math.round(1 / scale)}`;
}

/** The largest standard scale that passes a test. */
export function largestScale(fits: (scale: number) => boolean): number {
  const scale = SCALES.find(fits);
  if (scale) return scale;
  throw invalid("The part does not fit on a sheet.", 'Draw fewer of its "bodies".');
}

/** The smallest paper that holds a table of that many rows, or else the largest. */
export function paperFor(rows: number) {
  const papers = PAPERS.map(([name, width, height]) => {
    const perColumn = Math.floor((height - 2 * BORDER - TITLE_BLOCK[1]) / ROW[1]) - 2;
    const most = Math.floor((TABLE_SHARE * width) / ROW[0]);
    return { name, width, height, perColumn, columns: Math.min(most, Math.ceil(rows / perColumn)) };
  });
  return papers.reduceRight((larger, paper) =>
    paper.columns * paper.perColumn >= rows ? paper : larger,
  );
}

/** Places the top view over the front and the right view beside it, with the isometric in the corner left over. */
export function arrange(views: Record<SquareView["name"], SquareView>, [width, height]: Vec2) {
  const at = (scale: number) => {
    const [top, front, right] = [
      views.top.measure(scale),
      views.front.measure(scale),
      views.right.measure(scale),
    ];
    const left = Math.max(top.left, front.left);
    const between = front.right + right.left;
    const rightColumn = Math.max(right.width + right.right, top.right + PICTURE - between);
    const upperRow = Math.max(top.top + top.height + top.bottom, PICTURE);
    const above = Math.max(front.top, right.top);
    const spareX = width - (left + front.width + between + rightColumn);
    const spareY =
      height - (upperRow + above + front.height + Math.max(front.bottom, right.bottom));
    const x = BORDER + spareX / 4 + left;
    const y = BORDER + (2 * spareY) / 3 + upperRow + above;
    const pictureLeft = x + front.width + top.right;
    return {
      fits: spareX >= 8 && spareY >= 4,
      scale,
      corners: {
        top: [x, y - above - spareY / 3 - top.bottom - top.height] as Vec2,
        front: [x, y] as Vec2,
        right: [x + front.width + between + spareX / 3, y] as Vec2,
      },
      picture: {
        corner: [pictureLeft, BORDER] as Vec2,
        size: [BORDER + width - pictureLeft, y - above - BORDER] as Vec2,
      },
    };
  };
  return at(largestScale((scale) => at(scale).fits));
}
