import { createRequire } from "node:module";
import { SVGPathData } from "svg-pathdata";
import * as z from "zod";
import { type Markup, markup } from "./markup.js";

const number = z.number();
const path = z.string().optional();
const dimensions = z.array(z.tuple([number, number, number, number, z.string().optional()]));

const viewSchema = z.strictObject({
  /** Where the view's origin lies on the sheet. Y is up. */
  at: z.tuple([number, number]).default([0, 0]),
  visible: path,
  hidden: path,
  centre: path,
  /** Material that a section passes through. */
  cut: path,
  /** X, Y and diameter. Each gets a centre mark. */
  circles: z.array(z.tuple([number, number, number])).default([]),
  /** From X, to X, the Y of the part, the Y of the line. Without a text it shows the true length. */
  widths: dimensions.default([]),
  /** The same with X and Y exchanged. */
  heights: dimensions.default([]),
  /** The arrow's tip, the leader's knee, and the text. */
  callouts: z.array(z.tuple([number, number, number, number, z.string()])).default([]),
  labels: z.array(z.tuple([number, number, z.string()])).default([]),
});

/** A drawing's source. Its lines are SVG paths, written apart from the case's right model. */
export const drawingSchema = z.strictObject({
  /** Pixels for each unit of the drawing. */
  scale: number.positive(),
  notes: z.array(z.string()).min(1),
  views: z.array(viewSchema).min(1),
});

/** A drawing's source. */
export type Drawing = z.output<typeof drawingSchema>;

type Point = [number, number];

const FONT = 20;
const LETTER = 0.64 * FONT;
const MARGIN = 36;

const STYLES = {
  cut: markup`stroke-width="2.5" fill="url(#hatch)" fill-rule="evenodd"`,
  visible: markup`stroke-width="2.5"`,
  hidden: markup`stroke-width="1.5" stroke-dasharray="8 5"`,
  centre: markup`stroke-dasharray="20 4 4 4"`,
};

/** Marks in pixels, and how far they reach. */
class Sheet {
  readonly marks: Markup[] = [];
  readonly reach: Point[] = [];

  line(...points: Point[]): void {
    this.reach.push(...points);
    this.marks.push(markup`<polyline points="${points.join(" ")}"/>`);
  }

  arrow([x, y]: Point, [fromX, fromY]: Point): void {
    const turn = (Math.atan2(fromY - y, fromX - x) * 180) / Math.PI;
    this.marks.push(
      markup`<path d="M0 0L11 3V-3Z" fill="#000" transform="translate(${x} ${y}) rotate(${turn})"/>`,
    );
  }

  /** `anchor` is 0 for a text that starts at the point, 0.5 for its middle and 1 for its end. */
  text(words: string, [x, y]: Point, anchor: 0 | 0.5 | 1): void {
    const width = words.length * LETTER;
    this.reach.push([x - anchor * width, y - FONT], [x + (1 - anchor) * width, y + FONT]);
    const side = { 0: "start", 0.5: "middle", 1: "end" }[anchor];
    this.marks.push(
      markup`<text x="${x}" y="${y + 0.36 * FONT}" text-anchor="${side}" fill="#000" stroke="none">${words}</text>`,
    );
  }

  /** Extension lines from the part's two points to the two ends, and arrows between those. */
  dimension(part: [Point, Point], ends: [Point, Point]): Point {
    const [[x0, y0], [x1, y1]] = ends;
    const isTight = Math.hypot(x1 - x0, y1 - y0) < 30;
    this.line(part[0], ...ends, part[1]);
    this.arrow(ends[0], isTight ? [2 * x0 - x1, 2 * y0 - y1] : ends[1]);
    this.arrow(ends[1], isTight ? [2 * x1 - x0, 2 * y1 - y0] : ends[0]);
    return [(x0 + x1) / 2, (y0 + y1) / 2];
  }
}

const lengthOf = (from: number, to: number) => String(Number(Math.abs(to - from).toFixed(4)));

function drawView(sheet: Sheet, view: Drawing["views"][number], scale: number): void {
  const at = (x: number, y: number): Point => [(x + view.at[0]) * scale, -(y + view.at[1]) * scale];
  for (const kind of Object.keys(STYLES) as (keyof typeof STYLES)[]) {
    if (!view[kind]) continue;
    const data = new SVGPathData(view[kind]).toAbs().matrix(scale, 0, 0, -scale, ...at(0, 0));
    const { minX, minY, maxX, maxY } = data.getBounds();
    sheet.reach.push([minX, minY], [maxX, maxY]);
    sheet.marks.push(markup`<path d="${data.encode()}" ${STYLES[kind]}/>`);
  }
  for (const [across, up, diameter] of view.circles) {
    const [x, y] = at(across, up);
    const radius = (diameter * scale) / 2;
    sheet.reach.push([x - radius, y - radius], [x + radius, y + radius]);
    sheet.marks.push(markup`<circle cx="${x}" cy="${y}" r="${radius}" ${STYLES.visible}/>`);
    sheet.line([x - 8, y], [x + 8, y]);
    sheet.line([x, y - 8], [x, y + 8]);
  }
  for (const [from, to, part, line, words = lengthOf(from, to)] of view.widths) {
    const [x, y] = sheet.dimension([at(from, part), at(to, part)], [at(from, line), at(to, line)]);
    sheet.text(words, [x, y + (line > part ? -14 : 15)], 0.5);
  }
  for (const [from, to, part, line, words = lengthOf(from, to)] of view.heights) {
    const [x, y] = sheet.dimension([at(part, from), at(part, to)], [at(line, from), at(line, to)]);
    sheet.text(words, [x + (line > part ? 7 : -7), y], line > part ? 0 : 1);
  }
  for (const [tipX, tipY, kneeX, kneeY, words] of view.callouts) {
    const [x, y] = at(kneeX, kneeY);
    const side = kneeX >= tipX ? 1 : -1;
    sheet.line(at(tipX, tipY), [x, y], [x + 14 * side, y]);
    sheet.arrow(at(tipX, tipY), [x, y]);
    words.split("\n").forEach((row, index) => {
      sheet.text(row, [x + 20 * side, y + index * 1.25 * FONT], side > 0 ? 0 : 1);
    });
  }
  for (const [x, y, words] of view.labels) sheet.text(words, at(x, y), 0.5);
}

function boxOf({ reach }: Sheet) {
  const [xs, ys] = [reach.map(([x]) => x), reach.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { left, top, width: Math.max(...xs) - left, height: Math.max(...ys) - top };
}

/** The drawing as a PNG. The font comes from a package, so that every machine shows the same. */
export async function renderDrawing({ scale, notes, views }: Drawing): Promise<Uint8Array> {
  const sheet = new Sheet();
  for (const view of views) drawView(sheet, view, scale);
  const drawn = boxOf(sheet);
  notes.forEach((note, row) => {
    sheet.text(note, [drawn.left, drawn.top + drawn.height + (2 + 1.4 * row) * FONT], 0);
  });
  const { left, top, width, height } = boxOf(sheet);
  const box = [left - MARGIN, top - MARGIN, width + 2 * MARGIN, height + 2 * MARGIN];
  const svg = markup`<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box.map(Math.round).join(" ")}">
    <pattern id="hatch" width="10" height="10" patternUnits="userSpaceOnUse">
      <path d="M0 10L10 0" stroke="#666"/>
    </pattern>
    <g fill="none" stroke="#000" font-family="DejaVu Sans" font-size="${FONT}">${sheet.marks}</g>
  </svg>`;
  const { Resvg } = await import("@resvg/resvg-js");
  const file = createRequire(import.meta.url).resolve("dejavu-fonts-ttf/ttf/DejaVuSans.ttf");
  const font = { loadSystemFonts: false, fontFiles: [file] };
  return new Resvg(svg.text, { font, background: "white" }).render().asPng();
}
