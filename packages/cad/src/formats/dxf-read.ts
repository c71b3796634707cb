import { invalid } from "../diagnostic.js";
import type { Curve } from "../geometry/curve.js";
import { radians, TURN, type Vec2 } from "../geometry/vector.js";
import { arcBetween, circle, line } from "../sketch/curves/curves.js";
import { conic, type Placement, placement, within } from "../sketch/curves/placement.js";
import { gap, leftOf, moved, successive, sweepBetween } from "../sketch/curves/plane.js";
import { clamped, interpolateSpline } from "../sketch/curves/splines.js";
import { Drawing } from "./drawing.js";
import { type Entity, parseDxf } from "./dxf-parse.js";

/** Millimetres for each value of `$INSUNITS`, in which 0 means none. */
const UNITS = [
  ...[undefined, 25.4, 304.8, 1_609_344, 1, 10, 1000, 1e6, 25.4e-6, 0.0254, 914.4],
  ...[1e-7, 1e-6, 1e-3, 100, 1e4, 1e5],
];
const MAX_DEGREE = 25;

const xy = ({ x = 0, y = 0 }: { x?: number; y?: number } = {}): Vec2 => [x, y];

/** 1 for an entity drawn from above and -1 from below, as mirrored ones are. */
function facing({ type, extrusionX = 0, extrusionY = 0, extrusionZ = 1 }: Entity, name: string) {
  if (Math.hypot(extrusionX, extrusionY) <= 1e-6 * Math.abs(extrusionZ)) {
    return extrusionZ < 0 ? -1 : 1;
  }
  throw tilted(name, type);
}

function tilted(name: string, type: string) {
  return invalid(
    `${name} is not flat: a ${type} in it leaves the XY plane.`,
    'Flatten the drawing or export a face of the part, or choose a "layer".',
  );
}

function expectLevel(points: ({ z?: number } | undefined)[], { type }: Entity, name: string) {
  const height = points[0]?.z ?? 0;
  if (points.some((point) => Math.abs((point?.z ?? 0) - height) > 1e-4)) throw tilted(name, type);
}

function polyline(entity: Entity, name: string): Curve[] {
  const { vertices = [], closed } = entity;
  expectLevel(vertices, entity, name);
  return successive(vertices, closed)
    .filter(([from, to]) => gap(xy(from), xy(to)) > 0)
    .map(([from, to]) => arcBetween(xy(from), xy(to), 4 * Math.atan(from.bulge ?? 0)));
}

function spline(entity: Entity, name: string): Curve[] {
  const { controlPoints = [], degree = 3, knots = [], weights } = entity;
  if (controlPoints.length === 0) {
    throw invalid(
      `${name} has a SPLINE with no control points, and its end tangents cannot be read.`,
      "Save it with control points, or convert its splines to polylines.",
    );
  }
  expectLevel(controlPoints, entity, name);
  const poles = controlPoints.map((point) => xy(point));
  if (degree === 0) return [interpolateSpline(poles, entity.closed, "straight")];
  const count = controlPoints.length;
  const isSound =
    degree >= 1 &&
    degree <= Math.min(MAX_DEGREE, count - 1) &&
    knots.length === count + degree + 1 &&
    successive(knots).every(([low, high]) => low <= high) &&
    (knots[degree] ?? 0) < (knots[count] ?? 0) &&
    (!weights || (weights.length === count && weights.every((weight) => weight > 0)));
  if (!isSound) {
    const problem = "whose degree, knots, weights and control points do not fit together";
    throw invalid(`${name} has a SPLINE ${problem}.`, "Export it again.");
  }
  const rational = weights?.some((weight) => weight !== weights[0]) && { weights };
  return [clamped({ type: "spline", degree, poles, knots, ...rational })];
}

function ellipse(entity: Entity, name: string): Curve[] {
  const { majorX = 0, majorY = 0, axisRatio = 1, startAngle = 0, endAngle = TURN } = entity;
  const x: Vec2 = [majorX, majorY];
  const y = moved([0, 0], leftOf(x), axisRatio * facing(entity, name));
  // Whole turns are often written with only a few decimals.
  const isWhole = Math.abs(endAngle - startAngle - TURN) < 1e-4;
  const sweep = isWhole ? TURN : sweepBetween(startAngle, endAngle);
  return [conic({ origin: xy(entity), x, y }, startAngle, sweep)];
}

const readers: Record<string, (entity: Entity, name: string) => Curve[]> = {
  LINE: (entity, name) => {
    expectLevel([entity.start, entity.end], entity, name);
    return [line(xy(entity.start), xy(entity.end))];
  },
  CIRCLE: (entity) => [circle(xy(entity), Math.abs(entity.r ?? 0))],
  ARC: ({ r = 0, startAngle: start = 0, endAngle: end = TURN, ...center }) =>
    start === end ? [] : [{ ...circle(xy(center), r), start, sweep: sweepBetween(start, end) }],
  ELLIPSE: ellipse,
  SPLINE: spline,
  LWPOLYLINE: polyline,
  POLYLINE: polyline,
};

/** These give world coordinates; other entities are in a plane of their own. */
const IN_WORLD = new Set(["LINE", "ELLIPSE", "SPLINE"]);

/** The curves in a DXF file's model space, with its blocks expanded. */
export function readDxf(name: string, text: string, chosen?: string): Drawing {
  const { header, tables, blocks, entities } = parseDxf(name, text);
  const drawing = new Drawing(name, chosen);
  drawing.stated = UNITS[header.insUnits ?? 0];
  const blocksByName = new Map(blocks.map((block) => [block.name, block]));
  const hidden = new Set(
    Object.values(tables.layers ?? {})
      .filter(({ colorNumber = 0, flags = 0 }) => colorNumber < 0 || flags & 1)
      .map((layer) => String(layer.name).toLowerCase()),
  );
  const planeOf = (entity: Entity, place: Placement) =>
    IN_WORLD.has(entity.type) || facing(entity, name) > 0
      ? place
      : within(place, placement([0, 0], 0, [-1, 1]));

  const insert = (entity: Entity, place: Placement, layer: string, depth: number) => {
    const block = blocksByName.get(entity.block);
    if (!block || block.xref) {
      const problem = `uses the block "${entity.block}", but does not contain it`;
      throw invalid(`${name} ${problem}.`, "Bind external references, and save it again.");
    }
    const { scaleX = 1, scaleY = 1, rotation = 0, columnSpacing = 0, rowSpacing = 0 } = entity;
    const grid = within(planeOf(entity, place), placement(xy(entity), radians(rotation)));
    const [baseX, baseY] = xy(block);
    const [columns, rows] = [entity.columnCount || 1, entity.rowCount || 1];
    drawing.visit(depth, Math.abs(columns * rows));
    for (let cell = 0; cell < columns * rows; cell++) {
      const origin: Vec2 = [
        (cell % columns) * columnSpacing - baseX * scaleX,
        Math.floor(cell / columns) * rowSpacing - baseY * scaleY,
      ];
      const copy = within(grid, placement(origin, 0, [scaleX, scaleY]));
      for (const inner of block.entities ?? []) visit(inner, copy, layer, depth + 1);
    }
  };

  const visit = (entity: Entity, place: Placement, inherited: string, depth: number) => {
    drawing.visit(depth);
    if (entity.paperSpace || entity.visible === false) return;
    // Inside a block, layer 0 stands for the layer that the block is inserted on.
    const layer = entity.layer && entity.layer !== "0" ? entity.layer : inherited;
    const isHidden = chosen === undefined && hidden.has(layer.toLowerCase());
    if (isHidden) return drawing.skip(`on the hidden layer "${layer}"`);
    if (entity.type === "INSERT") return insert(entity, place, layer, depth);
    if (!drawing.isChosen(layer) && chosen !== undefined) return;
    const read = readers[entity.type];
    if (entity.polyfaceMesh || entity.polygonMesh) drawing.skip("MESH");
    else if (read) drawing.add(read(entity, name), planeOf(entity, place));
    else drawing.skip(entity.lineTypeName ?? entity.type);
  };

  for (const entity of entities) visit(entity, placement([0, 0]), "0", 0);
  return drawing.finish();
}
