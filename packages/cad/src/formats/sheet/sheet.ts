import type { WorkOptions } from "@datumkit/core";
import type { Built } from "../../build.js";
import type { Part } from "../../engine/engine.js";
import type { Topology } from "../../engine/topology.js";
import { type Bounds, centerOf, sizeOf } from "../../geometry/bounds.js";
import { type Frame, frameOf } from "../../geometry/frame.js";
import { norm, type Vec2, type Vec3 } from "../../geometry/vector.js";
import { massOf } from "../../measure/bodies.js";
import { boundsOfBodies } from "../../mesh/bodies.js";
import { VIEWS } from "../../pictures/scene.js";
import { curveBounds } from "../../sketch/curves/measure.js";
import { placement } from "../../sketch/curves/placement.js";
import { listed } from "../../wording.js";
import { escapeXml } from "../xml.js";
import { drillingsOf } from "./drillings.js";
import { type Family, familiesOf, SQUARE_VIEWS } from "./families.js";
import { arrange, BORDER, largestScale, paperFor, ratioOf } from "./layout.js";
import { linework, type Outline } from "./linework.js";
import { box, text } from "./marks.js";
import { MOST_CALL_OUTS, SquareView } from "./square-view.js";
import { drawRows, ROW, type Row, rowsOf } from "./table.js";
import { TITLE_BLOCK, titleBlock } from "./title-block.js";
import { tracer } from "./traced.js";

/** More holes than this in one view go into a table. */
const MOST_ORDINATE_HOLES = 12;
const MOST_EXACT_FACES = 200;

/** The part without the bodies that were not chosen, which would hide lines of the others. */
async function chosenPart({ plan, part, engine }: Built, work: WorkOptions): Promise<Part> {
  const removals = part.bodies
    .filter(({ name }) => !plan.bodies.some((body) => body.name === name))
    .map(({ name }) => ({ type: "remove" as const, feature: "drawing", body: name }));
  return removals.length > 0 ? engine.build([...plan.steps, ...removals], work) : part;
}

/** Exact lines and arcs where the kernel is quick. On a thread or a crowded face, it takes minutes. */
async function outliner(
  built: Built,
  part: Part,
  { faces }: Topology,
  work: WorkOptions,
): Promise<(view: Frame) => Outline | Promise<Outline>> {
  if (faces.length <= MOST_EXACT_FACES && faces.every(({ surface }) => surface.type !== "freeform"))
    return (view) => part.outline(view, work);
  const bounds = boundsOfBodies(built);
  const fineness = { tolerance: norm(sizeOf(bounds)) / 3000, angle: 40 };
  return tracer(await part.mesh(fineness, work), bounds);
}

/** Something that can be found on the real part: its middle if it was drawn around that, or a corner. */
function datumOf(bounds: Bounds): Vec3 {
  const center = centerOf(bounds);
  return bounds.min.map((low, axis) => (Math.abs(center[axis] as number) < 1e-4 ? 0 : low)) as Vec3;
}

function needsTable(families: Family[]): boolean {
  const isCrowded = (own: Family[]) =>
    own.length > MOST_CALL_OUTS || own.flatMap(({ holes }) => holes).length > MOST_ORDINATE_HOLES;
  return (
    families.some(({ view }) => !view) ||
    SQUARE_VIEWS.some((name) => isCrowded(families.filter(({ view }) => view === name)))
  );
}

function drawTable(
  rows: Row[],
  { width, columns, perColumn }: ReturnType<typeof paperFor>,
): string[] {
  const room = columns * perColumn;
  const shown =
    rows.length > room
      ? [...rows.slice(0, room - 1), `${rows.length - room + 1} MORE ROWS DO NOT FIT`]
      : rows;
  return Array.from({ length: columns }, (_, column) =>
    drawRows(shown.slice(column * perColumn, (column + 1) * perColumn), [
      width - BORDER - (columns - column) * ROW[0],
      BORDER,
    ]),
  );
}

function drawIsometric(
  { visible }: Outline,
  { scale: most, picture }: ReturnType<typeof arrange>,
): string {
  const { min, max } = curveBounds(visible);
  const [width, height] = [max[0] - min[0], max[1] - min[1]];
  const { corner, size } = picture;
  const scale = largestScale(
    (one) => one <= most && one * width <= size[0] - 10 && one * height <= size[1] - 16,
  );
  const [x, y] = [corner[0] + size[0] / 2, corner[1] + size[1] / 2 - 3];
  const origin: Vec2 = [x - scale * (min[0] + width / 2), y + scale * (min[1] + height / 2)];
  const caption = scale === most ? "ISOMETRIC" : `ISOMETRIC (${ratioOf(scale)})`;
  return `<g id="isometric">${linework({ visible, hidden: [] }, placement(origin, 0, [scale, -scale]), 0.25)}
${text(caption, [x, y + (scale * height) / 2 + 6], { size: 3 })}</g>`;
}

/** A dimensioned third-angle drawing, as an SVG file at the size of its paper. */
export async function writeSheet(built: Built, work: WorkOptions): Promise<Uint8Array> {
  const { name } = built.plan.design;
  const part = await chosenPart(built, work);
  const bounds = boundsOfBodies(built);
  const topology = await part.topology(work);
  const families = familiesOf(drillingsOf(await part.holes(work), topology));
  const outlineOf = await outliner(built, part, topology, work);
  const subject = { bounds, families, datum: datumOf(bounds), isTabled: needsTable(families) };
  const rows = subject.isTabled ? rowsOf(families, subject.datum) : [];
  const paper = paperFor(rows.length);
  const { width, height } = paper;
  const inner: Vec2 = [width - 2 * BORDER, height - 2 * BORDER];
  const views = {
    top: new SquareView("top", subject),
    front: new SquareView("front", subject),
    right: new SquareView("right", subject),
  };
  const layout = arrange(views, [inner[0] - paper.columns * ROW[0], inner[1] - TITLE_BLOCK[1]]);

  const marks = [box([BORDER, BORDER], inner, ' stroke-width="0.7"')];
  for (const view of Object.values(views))
    marks.push(view.draw(await outlineOf(view.frame), layout.corners[view.name], layout.scale));
  marks.push(
    drawIsometric(await outlineOf(frameOf([0, 0, 0], VIEWS.iso)), layout),
    ...drawTable(rows, paper),
  );
  const { mass } = massOf(built);
  const materials = new Set(built.plan.bodies.flatMap(({ material }) => material ?? []));
  const titles = {
    name,
    material: listed([...materials], 3),
    mass: mass === undefined ? "" : `${Number(mass.toPrecision(4))} g`,
    scale: ratioOf(layout.scale),
    paper: paper.name,
  };
  marks.push(
    titleBlock(titles, [width - BORDER - TITLE_BLOCK[0], height - BORDER - TITLE_BLOCK[1]]),
  );
  return new TextEncoder().encode(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}mm" height="${height}mm" viewBox="0 0 ${width} ${height}" font-family="Arial, Helvetica, sans-serif" fill="none" stroke="black" stroke-width="0.25">
<title>${escapeXml(name)}</title>
<rect width="${width}" height="${height}" fill="white" stroke="none"/>
${marks.join("\n")}
</svg>
`,
  );
}
