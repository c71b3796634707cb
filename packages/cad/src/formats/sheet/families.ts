import { frameOf, toLocal } from "../../geometry/frame.js";
import { groupBy } from "../../geometry/groups.js";
import {
  add,
  along,
  distance,
  dot,
  isParallel,
  scale,
  subtract,
  type Vec3,
} from "../../geometry/vector.js";
import { VIEWS } from "../../pictures/scene.js";
import { round } from "../../wording.js";
import type { Drilling } from "./drillings.js";
import { figure } from "./marks.js";

/** The views that carry dimensions. */
export const SQUARE_VIEWS = ["top", "front", "right"] as const;

/** Equal holes that point the same way. */
export interface Family {
  /** What the table calls it. */
  letter: string;
  /** The view that looks along them, if there is one. */
  view: (typeof SQUARE_VIEWS)[number] | undefined;
  /** Row by row. */
  holes: [Drilling, ...Drilling[]];
  /** Its call-out. */
  words: string[];
  /** If they fill an evenly spaced grid, the pitch along each axis that it spans. */
  grid?: string | undefined;
  /** If they are evenly spaced around a circle. */
  circle?: { center: Vec3; diameter: number } | undefined;
}

const AXES = [0, 1, 2] as const;
const SAME = 2e-3;

function gridOf(points: Vec3[]): string | undefined {
  const rows = AXES.map((axis) =>
    [...new Set(points.map((point) => round(point[axis], 3)))].sort((a, b) => a - b),
  );
  if (rows.reduce((count, row) => count * row.length, 1) !== points.length) return undefined;
  const runs = rows.flatMap((row, axis) => {
    const first = row[0] as number;
    const pitch = ((row.at(-1) as number) - first) / (row.length - 1);
    const isEven = row.every((at, index) => Math.abs(at - first - index * pitch) < SAME);
    return row.length > 1
      ? { isEven, words: `${row.length} IN ${"XYZ"[axis]} AT PITCH ${figure(pitch)}` }
      : [];
  });
  return runs.every(({ isEven }) => isEven) ? runs.map(({ words }) => words).join(", ") : undefined;
}

function circleOf(points: Vec3[], axis: Vec3): Family["circle"] {
  if (points.length < 3) return undefined;
  const center = scale(points.reduce(add), 1 / points.length);
  const radius = distance(center, points[0] as Vec3);
  const frame = frameOf(center, axis);
  const local = points.map((point) => toLocal(frame, point));
  const angles = local.map(([x, y]) => Math.atan2(y, x)).sort((a, b) => a - b);
  const step = (2 * Math.PI) / points.length;
  const isEven =
    local.every(([x, y]) => Math.abs(Math.hypot(x, y) - radius) < SAME) &&
    angles.every(
      (angle, index) => Math.abs(angle - (angles[0] as number) - index * step) * radius < SAME,
    );
  return isEven && radius > SAME ? { center, diameter: 2 * radius } : undefined;
}

/** A, B, … Z, AA, AB and so on. */
function letterOf(index: number): string {
  return (
    (index >= 26 ? letterOf(Math.floor(index / 26) - 1) : "") +
    String.fromCharCode(65 + (index % 26))
  );
}

function rowByRow(a: Drilling, b: Drilling): number {
  return subtract(a.at, b.at).findLast((gap) => Math.abs(gap) > SAME) ?? 0;
}

const viewAlong = (axis: Vec3) => SQUARE_VIEWS.find((view) => isParallel(VIEWS[view], axis));

/** Sorts drillings into families, and words the call-out of each. */
export function familiesOf(drillings: readonly Drilling[]): Family[] {
  const facingTheEye = drillings.map((hole) => {
    const view = viewAlong(hole.axis);
    if (!hole.isPlain || !view || dot(hole.axis, VIEWS[view]) < 0) return hole;
    return { ...hole, at: along(hole.at, hole.axis, hole.length), axis: scale(hole.axis, -1) };
  });
  const groups = groupBy(
    facingTheEye.sort(rowByRow),
    ({ words, axis }) => `${words} ${axis.map(figure)}`,
  );
  return [...groups.values()]
    .map((holes) => holes as Family["holes"])
    .sort(([a], [b]) => a.diameter - b.diameter)
    .map((holes, index) => {
      const [{ axis, words }] = holes;
      const view = viewAlong(axis);
      const points = holes.map(({ at }) => at);
      const grid = gridOf(points);
      const circle = grid === undefined ? circleOf(points, axis) : undefined;
      const notes = [
        view && dot(axis, VIEWS[view]) > 0 && "FROM FAR SIDE",
        !view && `ALONG (${axis.map(figure).join(", ")})`,
        circle && `EQUALLY SPACED ON Ø${figure(circle.diameter)}`,
      ].filter((note) => typeof note === "string");
      const count = holes.length > 1 ? `${holes.length}× ` : "";
      return {
        letter: letterOf(index),
        view,
        holes,
        grid,
        circle,
        words: [count + words[0], ...words.slice(1), ...notes],
      };
    });
}
