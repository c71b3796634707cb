import { type CommandA, SVGPathData } from "svg-pathdata";
import type { Curve } from "../geometry/curve.js";
import { radians, TURN, type Vec2 } from "../geometry/vector.js";
import { line, startOf, withEnds } from "../sketch/curves/curves.js";
import { boxAround } from "../sketch/curves/measure.js";
import { conic, placement, placePoint, within } from "../sketch/curves/placement.js";
import { bearing, between, gap, leftOf, minus, moved } from "../sketch/curves/plane.js";
import { bezier } from "../sketch/curves/splines.js";

// Worked out where the ellipse is a unit circle. Radii too small to reach are scaled up.
function ellipticArc(from: Vec2, { x, y, rX, rY, xRot, lArcFlag, sweepFlag }: CommandA): Curve {
  const to: Vec2 = [x, y];
  if (!rX || !rY || gap(from, to) === 0) return line(from, to);
  const [width, height, tilt] = [Math.abs(rX), Math.abs(rY), radians(xRot)];
  const toUnit = within(placement([0, 0], 0, [1 / width, 1 / height]), placement([0, 0], -tilt));
  const half = placePoint(toUnit, minus(to, between(from, to)));
  const reach = Math.hypot(...half);
  const radius = Math.max(1, reach);
  const isHalfTurn = reach > 1 - 1e-12;
  const side = lArcFlag === sweepFlag ? -1 : 1;
  const center = moved(
    [0, 0],
    leftOf(half),
    isHalfTurn ? 0 : (side * Math.sqrt(1 - reach ** 2)) / reach,
  );
  const shorter = isHalfTurn ? TURN / 2 : 2 * Math.asin(reach);
  const place = within(
    placement(between(from, to), tilt, [width, height]),
    placement(center, 0, [radius, radius]),
  );
  const sweep = (lArcFlag ? TURN - shorter : shorter) * (sweepFlag ? 1 : -1);
  if (Number.isNaN(sweep)) throw new SyntaxError("a number of an arc is out of range");
  return conic(place, bearing(center, minus([0, 0], half)), sweep);
}

/** A gap below this share of an outline's size comes from rounded relative coordinates. */
const ROUNDING = 1e-4;

/** The exact curves of path data. `closeAll` closes open parts, as filling does. */
export function pathCurves(data: string, closeAll: boolean): Curve[] {
  const curves: Curve[] = [];
  let first = 0;
  let start: Vec2 = [0, 0];
  let pen = start;
  const close = () => {
    const last = curves.length > first ? curves.at(-1) : undefined;
    if (last) {
      const { min, max } = boxAround(curves.slice(first).map(startOf));
      if (gap(pen, start) > ROUNDING * gap(min, max)) curves.push(line(pen, start));
      else curves[curves.length - 1] = withEnds(last, startOf(last), start);
    }
    first = curves.length;
    pen = start;
  };
  const path = new SVGPathData(data);
  if (path.commands[0] && path.commands[0].type !== SVGPathData.MOVE_TO)
    throw new SyntaxError("the path does not start with M");
  for (const command of path.toAbs().normalizeST().commands) {
    if (command.type === SVGPathData.CLOSE_PATH) {
      close();
      continue;
    }
    const to: Vec2 = ["x" in command ? command.x : pen[0], "y" in command ? command.y : pen[1]];
    if (command.type === SVGPathData.MOVE_TO) {
      if (closeAll) close();
      first = curves.length;
      start = to;
    } else if (command.type === SVGPathData.ARC) {
      curves.push(ellipticArc(pen, command));
    } else if ("x1" in command) {
      const second: Vec2[] = "x2" in command ? [[command.x2, command.y2]] : [];
      curves.push(bezier([pen, [command.x1, command.y1], ...second, to]));
    } else if (gap(pen, to) > 0) {
      curves.push(line(pen, to));
    }
    pen = to;
  }
  if (closeAll) close();
  return curves;
}
