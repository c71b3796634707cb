import { type Picture, type PictureOptions, renderScene } from "@datumkit/cad";
import {
  type BodyMesh,
  cornersOf,
  subtract,
  toLocal,
  type Vec3,
  vectorAt,
} from "@datumkit/cad/engine";
import type { Program } from "../gcode/lines.js";
import { toolpathPolylines } from "../gcode/polylines.js";
import type { Setup } from "../plan/setup.js";
import { readOptionsOf } from "../post/post.js";

const COLOURS = ["#1f77b4", "#2ca02c", "#9467bd", "#e07b00", "#17a2b8", "#8c564b", "#c2389b"];
const [RAPID, STOCK] = ["#e08080", "#808080"];

/** The colour of a tool's cuts in the picture. */
export function colourOf(tool: number): string {
  return COLOURS.at((tool - 1) % COLOURS.length) as string;
}

function mapped(values: ArrayLike<number>, change: (point: Vec3) => Vec3): Float32Array {
  const result = new Float32Array(values.length);
  for (let index = 0; 3 * index < values.length; index++)
    result.set(change(vectorAt(values, index)), 3 * index);
  return result;
}

/** Draws the part, the stock's edges and a program's moves, in work coordinates. Rapids are pale red. */
export function renderToolpaths(
  setup: Setup,
  program: Program,
  options: PictureOptions = {},
): Promise<Picture> {
  const { relief, origin, stock, sides } = setup;
  const turned = (point: Vec3) => toLocal(relief.frame, point);
  const placed = (point: Vec3) => subtract(turned(point), origin);
  const bodies = sides.meshes.map(
    (mesh): BodyMesh => ({
      ...mesh,
      color: "#d9dde3",
      positions: mapped(mesh.positions, placed),
      edges: mapped(mesh.edges, placed),
      normals: mapped(mesh.normals, turned),
    }),
  );
  const corners = cornersOf(stock).map((corner) => subtract(corner, origin));
  const edges = corners.flatMap((corner, index) =>
    [1, 2, 4]
      .filter((bit) => !(index & bit))
      .map((bit) => ({ points: [...corner, ...(corners[index | bit] as Vec3)], color: STOCK })),
  );

  const moves = toolpathPolylines(program, readOptionsOf(setup))
    .sort((one, other) => other.kind.localeCompare(one.kind))
    .map(({ kind, tool, points }) => ({
      points,
      color: kind === "rapid" ? RAPID : colourOf(tool),
    }));
  const markers = [{ at: [0, 0, 0] as Vec3, label: `G${setup.job.workOffset}` }];
  return renderScene({ bodies, traces: [...edges, ...moves], markers }, options);
}
