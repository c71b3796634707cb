import {
  CURVES,
  type EdgeCurve,
  type Facts,
  type Origin,
  SURFACES,
  type Surface,
} from "../engine/topology.js";
import { along, type Vec3 } from "../geometry/vector.js";
import type { SceneData, SceneOrigin } from "./scene.js";

/** A face's exact figures, from its surface and not from its triangles. */
export interface SceneFace extends SceneOrigin {
  type: Surface["type"];
  area: number;
  /** Of a cylinder, a sphere or a torus's tube. */
  radius?: number;
  /** The middle of a cylinder's axis, a sphere's centre, or else a point of the surface. */
  point: Vec3;
  /** A cylinder's axis, or else an outward normal. */
  direction: Vec3;
}

/** An edge's exact figures. */
export interface SceneEdge extends SceneOrigin {
  type: EdgeCurve["type"];
  length: number;
  /** Of a circle. */
  radius?: number;
  /** A circle's centre, or else the point halfway along. */
  point: Vec3;
  /** A line's direction or a circle's normal. Other curves have zeros. */
  direction: Vec3;
  /** The faces on its two sides. */
  faces: [number, number];
}

/** Origin, type, area, radius, point and direction. */
export const FACE_COLUMNS = 10;
/** The same with a length for the area, then two faces. */
export const EDGE_COLUMNS = 12;

function anchorOf({ type, point, normal, axis, radius = 0, concave }: Surface): Vec3 {
  if (axis) return along(axis.at, axis.direction, (axis.span[0] + axis.span[1]) / 2);
  return type === "sphere" ? along(point, normal, concave ? radius : -radius) : point;
}

/** A part's faces and edges as the tables of a scene. */
export function tablesOf(facts: Facts): Pick<SceneData, "faces" | "edges" | "origins"> {
  const origins: SceneOrigin[] = [];
  const known = new Map<string, number>();
  const originOf = (body: string, from: readonly Origin[]) => {
    const features = [...new Set(from.map(({ feature }) => feature))];
    const role = from[0]?.role;
    const key = [body, role, ...features].join("\n");
    if (!known.has(key)) known.set(key, origins.push({ body, features, role }) - 1);
    return known.get(key) as number;
  };
  const faces = new Float64Array(FACE_COLUMNS * facts.faces.length);
  facts.faces.forEach(({ body, origins, surface, area }, index) => {
    const { type, radius = 0, axis, normal } = surface;
    const figures = [originOf(body, origins), SURFACES.indexOf(type), area, radius];
    faces.set(figures.concat(anchorOf(surface), axis?.direction ?? normal), FACE_COLUMNS * index);
  });
  const edges = new Float64Array(EDGE_COLUMNS * facts.edges.length);
  facts.edges.forEach(({ body, origins, curve, length, faces: [one = 0, other = one] }, index) => {
    const { type, radius = 0, center, middle, direction = [0, 0, 0] } = curve;
    const figures = [originOf(body, origins), CURVES.indexOf(type), length, radius];
    edges.set(figures.concat(center ?? middle, direction, one, other), EDGE_COLUMNS * index);
  });
  return { faces, edges, origins };
}

function rowOf({ origins }: SceneData, table: Float64Array, start: number) {
  const cell = (column: number) => table[start + column] as number;
  const shared = {
    ...(origins[cell(0)] as SceneOrigin),
    radius: cell(3) || undefined,
    point: [cell(4), cell(5), cell(6)] as Vec3,
    direction: [cell(7), cell(8), cell(9)] as Vec3,
  };
  return { cell, shared };
}

/** How many faces and edges a scene has. */
export function countsOf({ faces, edges }: SceneData): { face: number; edge: number } {
  return { face: faces.length / FACE_COLUMNS, edge: edges.length / EDGE_COLUMNS };
}

/** One face of a scene. */
export function faceOf(scene: SceneData, index: number): SceneFace {
  const { cell, shared } = rowOf(scene, scene.faces, FACE_COLUMNS * index);
  return Object.assign(shared, { type: SURFACES[cell(1)] ?? "freeform", area: cell(2) });
}

/** One edge of a scene. */
export function edgeOf(scene: SceneData, index: number): SceneEdge {
  const { cell, shared } = rowOf(scene, scene.edges, EDGE_COLUMNS * index);
  const faces: [number, number] = [cell(10), cell(11)];
  return Object.assign(shared, { type: CURVES[cell(1)] ?? "freeform", length: cell(2), faces });
}
