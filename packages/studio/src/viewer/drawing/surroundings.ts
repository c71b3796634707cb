import type { SceneData, ScenePaths } from "@datumkit/cad/scene";
import {
  BufferAttribute,
  Color,
  LineBasicMaterial,
  LineDashedMaterial,
  LineSegments,
  type Object3D,
  type Plane,
  Vector3,
} from "three";
import { segmentsOf } from "../runs.js";
import type { Palette } from "./palette.js";
import { geometryOf, lines, tint, together } from "./shapes.js";

/** The largest of 1, 2 or 5 times a power of ten that is no more than a length. */
export function roundLength(length: number): number {
  const power = 10 ** Math.floor(Math.log10(length));
  return power * ([5, 2].find((factor) => factor * power <= length) ?? 1);
}

/** A floor of round-numbered squares under the part, which fades with distance. */
export function grid({ bounds }: SceneData, palette: Palette): Object3D {
  const [min, max] = [new Vector3(...bounds.min), new Vector3(...bounds.max)];
  const reach = 0.95 * min.distanceTo(max);
  const step = roundLength(reach / 8);
  const center = min
    .clone()
    .lerp(max, 0.5)
    .setZ(min.z - reach / 1000);
  const count = Math.ceil(reach / step);
  const color = new Color(palette.grid).toArray();
  const [points, colors]: [number[], number[]] = [[], []];
  const add = (column: number, row: number) => {
    const point = new Vector3(column * step, row * step, center.z);
    points.push(...point.toArray());
    colors.push(...color, 0.3 * Math.max(0, 1 - (point.distanceTo(center) / reach) ** 2) ** 1.5);
  };
  const [middleColumn, middleRow] = [Math.round(center.x / step), Math.round(center.y / step)];
  for (let column = middleColumn - count; column <= middleColumn + count; column++) {
    for (let row = middleRow - count; row <= middleRow + count; row++) {
      add(column, row);
      add(column + 1, row);
      add(column, row);
      add(column, row + 1);
    }
  }
  const geometry = geometryOf(new Float32Array(points));
  geometry.setAttribute("color", new BufferAttribute(new Float32Array(colors), 4));
  const faint = { vertexColors: true, transparent: true, depthWrite: false };
  return Object.assign(new LineSegments(geometry, new LineBasicMaterial(faint)), {
    renderOrder: -1,
  });
}

function movesOf({ points, counts }: ScenePaths): Float32Array {
  let end = 0;
  return segmentsOf(
    Array.from(counts, (count) => {
      end += 3 * count;
      return points.subarray(end - 3 * count, end);
    }),
  );
}

/** Cuts as solid lines and rapids as dashed ones. */
export function toolpathLines({ toolpaths, bounds }: SceneData, palette: Palette): Object3D {
  if (!toolpaths) return together([]);
  const dash = new Vector3(...bounds.min).distanceTo(new Vector3(...bounds.max)) / 120;
  const dashed = new LineDashedMaterial({
    color: palette.rapid,
    dashSize: dash,
    gapSize: 0.6 * dash,
  });
  return together([
    lines(movesOf(toolpaths.cut), { color: palette.cut, width: 1.25, hiddenOpacity: 0.12 }),
    new LineSegments(geometryOf(movesOf(toolpaths.rapid)), dashed).computeLineDistances(),
  ]);
}

/** Added material in green and removed material in red. Both show faintly through the part. */
export function changeTints(
  { changes }: SceneData,
  palette: Palette,
  clippingPlanes: Plane[],
): Object3D {
  if (!changes) return together([]);
  const ink = { hiddenOpacity: 0.08, clippingPlanes };
  return together([
    tint(changes.added.corners, { ...ink, color: palette.added, opacity: 0.6 }),
    tint(changes.removed.corners, { ...ink, color: palette.removed, opacity: 0.4 }),
  ]);
}
