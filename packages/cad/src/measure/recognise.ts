import type { Spot } from "../boundary/sheet.js";
import type { Surface } from "../engine/topology.js";
import {
  across,
  along,
  angleOf,
  cross,
  degrees,
  dot,
  norm,
  subtract,
  unit,
} from "../geometry/vector.js";

/** How far a spline may stray from the plane or cylinder that it is taken for, in millimetres. */
const STRAY = 1e-4;

// The most that the normal turns along a row or a column of the grid.
function arcOf(grid: readonly (readonly Spot[])[]): number {
  const turn = (line: readonly Spot[]) =>
    line.reduce(
      (sum, { normal }, index) => sum + angleOf(normal, line[index - 1]?.normal ?? normal),
      0,
    );
  return degrees(Math.max(turn(grid[0] ?? []), turn(grid.flatMap((row) => row[0] ?? []))));
}

/**
 * The plane or cylinder that a grid of spots across a face lies on, if there is one. Some programs
 * write every surface as a spline, and their holes are holes all the same.
 */
export function recogniseSurface(grid: readonly (readonly Spot[])[]): Partial<Surface> {
  const spots = grid.flat();
  const first = spots[spots.length >> 1] as Spot;
  const lean = ({ normal }: Spot) => norm(cross(first.normal, normal));
  const isLevel = (spot: Spot) =>
    Math.abs(dot(subtract(spot.point, first.point), first.normal)) < 1e-7 && lean(spot) < 1e-7;
  if (spots.every(isLevel)) return { type: "plane" };

  const other = spots.reduce((best, spot) => (lean(spot) > lean(best) ? spot : best));
  const direction = unit(cross(first.normal, other.normal));
  const turn = subtract(other.normal, first.normal);
  const signed = dot(subtract(other.point, first.point), turn) / dot(turn, turn);
  const at = along(first.point, first.normal, -signed);
  const fits = ({ point, normal }: Spot) => {
    const outward = across(subtract(point, at), direction);
    return (
      Math.abs(norm(outward) - Math.abs(signed)) < STRAY &&
      norm(cross(unit(outward), normal)) < 1e-4
    );
  };
  if (!spots.every(fits)) return {};
  const heights = spots.map(({ point }) => dot(subtract(point, at), direction));
  const axis: Surface["axis"] = {
    at,
    direction,
    arc: arcOf(grid),
    span: [Math.min(...heights), Math.max(...heights)],
  };
  return { type: "cylinder", radius: Math.abs(signed), concave: signed < 0, axis };
}
