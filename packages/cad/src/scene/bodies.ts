import type { BodyMesh } from "../engine/mesh.js";
import type { Edge } from "../engine/topology.js";
import { bodyColor } from "../pictures/colors.js";
import type { SceneBody } from "./scene.js";

type Polylines = Pick<SceneBody, "edgePoints" | "edgeRuns">;

/** Pairs of a value and how many times in a row it comes. */
function runsOf(values: Int32Array): Uint32Array {
  const runs: number[] = [];
  let start = 0;
  for (let at = 1; at <= values.length; at++) {
    if (values[at] === values[start]) continue;
    runs.push(values[start] as number, at - start);
    start = at;
  }
  return new Uint32Array(runs);
}

/** A mesh's own edges, which lie exactly on its triangles. */
export function polylinesOfMesh(segments: Float32Array, edgeIndices: Int32Array): Polylines {
  const edgeRuns = runsOf(edgeIndices);
  const edgePoints = new Float32Array(3 * (edgeIndices.length + edgeRuns.length / 2));
  let [read, written] = [0, 0];
  for (let run = 0; run < edgeRuns.length; run += 2) {
    const count = edgeRuns[run + 1] as number;
    for (let point = 0; point <= count; point++) {
      const from = read + (point === 0 ? 0 : 6 * point - 3);
      for (let axis = 0; axis < 3; axis++) edgePoints[written++] = segments[from + axis] as number;
    }
    edgeRuns[run + 1] = count + 1;
    read += 6 * count;
  }
  return { edgePoints, edgeRuns };
}

/** A body's edges from the topology, for an engine whose meshes do not say which edge is which. */
export function polylinesOfEdges(edges: readonly Edge[], body: string): Polylines {
  const own = edges.flatMap((edge, index) => (edge.body === body ? { index, edge } : []));
  return {
    edgePoints: new Float32Array(own.flatMap(({ edge }) => edge.points.flat())),
    edgeRuns: new Uint32Array(own.flatMap(({ index, edge }) => [index, edge.points.length])),
  };
}

/** A body's mesh in the compact form of a scene. */
export function sceneBodyOf(mesh: BodyMesh, position: number, polylines: Polylines): SceneBody {
  const normals = new Int8Array(mesh.normals.length);
  for (let at = 0; at < normals.length; at++)
    normals[at] = Math.round(127 * (mesh.normals[at] as number));
  // WebGL takes the largest index of a type as the end of a strip.
  const isSmall = mesh.positions.length / 3 < 0xffff;
  return {
    name: mesh.name,
    color: bodyColor(mesh, position),
    positions: new Float32Array(mesh.positions),
    normals,
    triangles: isSmall ? new Uint16Array(mesh.triangles) : mesh.triangles,
    faceRuns: runsOf(mesh.faces),
    ...polylines,
  };
}
