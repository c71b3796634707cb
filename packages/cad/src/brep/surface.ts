import type { Surface } from "../engine/topology.js";
import type { Interval } from "../geometry/groups.js";
import { across, add, degrees, dot, norm, scale, subtract, unit } from "../geometry/vector.js";
import { recogniseSurface } from "../measure/recognise.js";
import { type FaceProbe, placeOf, spotOf } from "./probe.js";

/** A face's surface. One that the kernel holds as a spline may still be a plane or a cylinder. */
export interface SurfaceData extends Surface {
  isSpline?: boolean;
}

const GRID = [0, 0.21, 0.5, 0.73, 1];

/** Describes the surface under a face. */
export function describeSurface(probe: FaceProbe): SurfaceData {
  const { kind: type, range } = probe;
  const [u, v] = placeOf(probe);
  const { point, normal, du, dv } = spotOf(probe, u, v);
  if (type === "plane" || type === "cone") return { type, point, normal };
  if (type === "sphere" || type === "torus") {
    // The second parameter is the angle round the tube.
    const outward = subtract(point, spotOf(probe, u, v + Math.PI).point);
    return { type, point, normal, radius: norm(dv), concave: dot(outward, normal) < 0 };
  }
  if (type === "cylinder") {
    const at = scale(add(spotOf(probe, 0, 0).point, spotOf(probe, Math.PI, 0).point), 0.5);
    const direction = unit(dv);
    return {
      type,
      point,
      normal,
      radius: norm(du),
      concave: dot(across(subtract(point, at), direction), normal) < 0,
      axis: { at, direction, arc: degrees(range[0][1] - range[0][0]), span: range[1] },
    };
  }
  // Most are neither, which six spots already show.
  const recognised = (rows: number[], columns: number[]) =>
    recogniseSurface(
      rows.map((row) => columns.map((column) => spotOf(probe, ...placeOf(probe, row, column)))),
    );
  const found = recognised([0.1, 0.4, 0.8], [0.2, 0.7]).type ? recognised(GRID, GRID) : {};
  // The root of a thread lies on a cylinder too, but goes round it more than once.
  const winds = ({ axis, radius = 0 }: Partial<Surface>) =>
    axis &&
    [du, dv].some((rate, way) => {
      const [low, high] = range[way] as Interval;
      const round = norm(across(rate, axis.direction));
      return (
        Math.abs(dot(rate, axis.direction)) > 1e-4 * round && round * (high - low) > 6 * radius
      );
    });
  return { type: "freeform", point, normal, ...(!winds(found) && found), isSpline: true };
}
