import { type Curve, kernelFault, pointOn, type Vec2 } from "@datumkit/cad/engine";
import { drawShape, type SketchShape } from "@datumkit/cad/toolkit";
import { type Drawing, type Handle, ORIGIN, sketchCurveOf } from "./drawing.js";

/** A point that a constraint can name, and where it is. */
export interface Point {
  kind: "point";
  handle: Handle;
  at: Vec2;
}

/** A line, arc or circle that a constraint can name. */
export interface Stroke {
  kind: "line" | "circle";
  index: number;
  from: Point;
  to: Point;
  center?: Point;
}

/** What a constraint can name. */
export type Part = Point | Stroke;

const pointAt = (handle: Handle, at: Vec2): Point => ({ kind: "point", handle, at });
const axisOf = (index: number, to: Vec2): Stroke => ({
  kind: "line",
  index,
  from: pointAt([index, 1], [0, 0]),
  to: pointAt([index, 2], to),
});

/** The parts that every sketch has. */
export const FIXED_PARTS: [string, Part][] = [
  ["origin", pointAt(ORIGIN, [0, 0])],
  ["xAxis", axisOf(-1, [1, 0])],
  ["yAxis", axisOf(-2, [0, 1])],
];

function strokeOf(drawing: Drawing, curve: Curve, isGuide: boolean): Stroke {
  const index = drawing.add(sketchCurveOf(curve), isGuide);
  const [first, last] = curve.type === "arc" && curve.sweep < 0 ? [2, 1] : [1, 2];
  const ends = {
    index,
    from: pointAt([index, first], pointOn(curve, 0)),
    to: pointAt([index, last], pointOn(curve, 1)),
  };
  if (!isGuide) drawing.witnesses.push(pointOn(curve, 0.3), pointOn(curve, 0.9));
  return curve.type === "arc"
    ? { kind: "circle", ...ends, center: pointAt([index, 3], curve.center) }
    : { kind: "line", ...ends };
}

/** Whether the sketcher has a curve for each part that constraints can name in a shape, and no others. */
export function isPlain(shape: SketchShape): boolean {
  if ("offset" in shape && shape.offset) return false;
  if (shape.type === "path")
    return shape.segments.every(({ through, radius, chamfer }) => !through && !radius && !chamfer);
  if (shape.type === "rectangle" || shape.type === "polygon")
    return !shape.radius && !("sides" in shape && shape.sides);
  return ["line", "arc", "circle"].includes(shape.type);
}

/** Draws a shape, and gives its curves and its parts by name. `center` adds a rectangle's, which has no point there. */
export function partsOf(
  drawing: Drawing,
  shape: SketchShape,
  center: boolean,
): { strokes: Stroke[]; parts: Record<string, Part | undefined> } {
  if (shape.type === "file" || !isPlain(shape))
    throw kernelFault("The sketcher has no such shape.");
  const strokes = drawShape(shape).map((curve) =>
    strokeOf(drawing, curve, shape.construction === true),
  );
  const [first, last] = [strokes[0], strokes.at(-1)] as [Stroke, Stroke];
  const corners = [...strokes.map(({ from }) => from), last.to];
  const numbered = (name: string, all: Part[]) =>
    Object.fromEntries(all.map((part, index) => [`${name}${index + 1}`, part]));
  const parts = {
    "": first,
    from: first.from,
    to: last.to,
    center: first.center,
    ...numbered("corner", corners),
    ...numbered("side", strokes),
  };
  if (shape.type !== "rectangle") return { strokes, parts };
  const [bottom, right, top, left] = strokes as [Stroke, Stroke, Stroke, Stroke];
  if (!center) return { strokes, parts: { ...parts, bottom, right, top, left } };
  const at = bottom.from.at.map((part, axis) => (part + (top.from.at[axis] as number)) / 2) as Vec2;
  const middle = pointAt([drawing.add({ type: "point", at }, true), 1], at);
  drawing.constrain("Symmetric", ...bottom.from.handle, ...top.from.handle, ...middle.handle);
  return { strokes, parts: { ...parts, bottom, right, top, left, center: middle } };
}
