import type { Vec2 } from "../../geometry/vector.js";
import { round } from "../../wording.js";
import { escapeXml } from "../xml.js";

// The pieces of a sheet, as SVG. Lengths are millimetres of paper, and Y points down.

/** The size of lettering. */
const LETTER = 3.5;
/** The distance between lines of lettering. */
export const LEADING = 4.6;
const ARROW = 3;

/** Coordinates for an attribute. */
export const numbers = (...values: number[]) => values.map((value) => round(value, 3)).join(" ");

/** A length of the part, as it is lettered. */
export const figure = (length: number) => String(round(length, 3));

/** About how wide a text is. The reader's font decides, so this errs on the wide side. */
export const widthOf = (text: string, size = LETTER) => 0.64 * size * text.length;

/** A thin line through points. */
export function line(...points: Vec2[]): string {
  return `<path d="M${points.map((point) => numbers(...point)).join("L")}"/>`;
}

/** A thin rectangle. */
export function box([x, y]: Vec2, [width, height]: Vec2, attributes = ""): string {
  return `<path d="M${numbers(x, y)}h${numbers(width)}v${numbers(height)}h${numbers(-width)}Z"${attributes}/>`;
}

/** How a text is set. */
export interface Lettering {
  anchor?: "start" | "middle" | "end";
  size?: number;
  /** Whether it reads from the bottom up. */
  upright?: boolean;
  /** It is set smaller if it would be wider than this. */
  room?: number;
}

/** A text whose capitals are centred on the point's line. */
export function text(words: string, [x, y]: Vec2, lettering: Lettering = {}): string {
  const { anchor = "middle", upright, room = Infinity } = lettering;
  const size = Math.min(lettering.size ?? LETTER, room / widthOf(words, 1));
  const turn = upright ? ` transform="rotate(-90 ${numbers(x, y)})"` : "";
  return `<text x="${numbers(x)}" y="${numbers(y + 0.36 * size)}" font-size="${numbers(size)}" text-anchor="${anchor}" fill="black" stroke="none"${turn}>${escapeXml(words)}</text>`;
}

/** A small text that ends at a point, on white so that it reads among lines. */
export function plate(words: string, [x, y]: Vec2): string {
  const size = 2.5;
  const ground = box(
    [x - widthOf(words, size), y - size / 2],
    [widthOf(words, size), size],
    ' fill="white" stroke="none"',
  );
  return ground + text(words, [x, y], { anchor: "end", size });
}

/** An arrowhead at `tip`, on a line that comes from `tail`. */
export function arrow([x, y]: Vec2, tail: Vec2): string {
  const angle = Math.atan2(tail[1] - y, tail[0] - x);
  const barb = (turn: number) =>
    numbers(x + ARROW * Math.cos(angle + turn), y + ARROW * Math.sin(angle + turn));
  return `<path d="M${numbers(x, y)}L${barb(0.17)}L${barb(-0.17)}Z" fill="black" stroke="none"/>`;
}

/** A centre line, or the cross of two, between pairs of points. */
export function centerLines(...ends: [Vec2, Vec2][]): string {
  return ends
    .map(([from, to]) => {
      // Whole dashes at both ends, and one across the middle.
      const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
      const dashes = 2 * Math.round(length / 24) + 1;
      const dash = (length - 3 * (dashes - 1)) / dashes;
      const pattern = dashes > 1 ? ` stroke-dasharray="${numbers(dash, 1, 1, 1)}"` : "";
      return `<path class="center" d="M${numbers(...from)}L${numbers(...to)}" stroke-width="0.18"${pattern}/>`;
    })
    .join("");
}

/** Gives a point from its place along a side of a view, and its distance out from that side. */
export type Side = (along: number, out: number) => Vec2;

/** An end of a dimension: its place along a side. */
export interface End {
  at: number;
  /** How far out from the side the part ends there, which is negative on a rounded corner. */
  reach: number;
  /** A stretch to leave blank, where the line would strike out a figure. */
  gap?: Vec2 | undefined;
}

/** A dimension between two places along a side. */
export function dimension(
  side: Side,
  ends: [low: End, high: End],
  out: number,
  words: string,
): string {
  const [{ at: low }, { at: high }] = ends;
  const upright = side(0, 0)[0] === side(1, 0)[0];
  // In a narrow gap, the arrows stand outside and point in.
  const overhang = high - low < 2.5 * ARROW ? 2 * ARROW : 0;
  const inward = overhang ? -1 : 1;
  const fits = widthOf(words) + 2 < high - low;
  const middle = fits ? (low + high) / 2 : high + 2 + widthOf(words) / 2;
  return [
    ...ends.map(
      ({ at, reach, gap = [out, out] }) =>
        line(side(at, reach + 1), side(at, gap[0])) + line(side(at, gap[1]), side(at, out + 2)),
    ),
    line(side(low - overhang, out), side(high + overhang, out)),
    arrow(side(low, out), side(low + inward, out)),
    arrow(side(high, out), side(high - inward, out)),
    text(words, side(middle, out + (upright ? 2.4 : -2.4)), { upright }),
  ].join("");
}

/** Centres for items in a row, as near to their wanted ones as their sizes allow. They come sorted. */
export function spread(items: readonly { wanted: number; size: number }[]): number[] {
  // Items that would overlap form a block, which sits where they want to be on average.
  const blocks: { starts: number; count: number; size: number; offsets: number[] }[] = [];
  const startOf = ({ starts, count }: (typeof blocks)[number]) => starts / count;
  for (const { wanted, size } of items) {
    let block = { starts: wanted - size / 2, count: 1, size, offsets: [size / 2] };
    for (
      let last = blocks.at(-1);
      last && startOf(last) + last.size > startOf(block);
      last = blocks.at(-1)
    ) {
      const shift = last.size;
      blocks.pop();
      block = {
        starts: last.starts + block.starts - block.count * shift,
        count: last.count + block.count,
        size: shift + block.size,
        offsets: [...last.offsets, ...block.offsets.map((offset) => offset + shift)],
      };
    }
    blocks.push(block);
  }
  return blocks.flatMap((block) => block.offsets.map((offset) => startOf(block) + offset));
}
