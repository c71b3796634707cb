import type { SceneBody, SceneData } from "@datumkit/cad/scene";

/** The triangles of one face, or the points of one edge, from `start` up to `end`. */
export interface Run {
  body: SceneBody;
  index: number;
  start: number;
  end: number;
}

const known = new WeakMap<SceneData, Record<"face" | "edge", Run[]>>();

function runsIn(body: SceneBody, pairs: Uint32Array): Run[] {
  let end = 0;
  return Array.from({ length: pairs.length / 2 }, (_, run) => {
    const start = end;
    end += pairs[2 * run + 1] as number;
    return { body, index: pairs[2 * run] as number, start, end };
  });
}

/** Where each face or each edge of a scene lies in its body's arrays. */
export function runsOf(scene: SceneData, kind: "face" | "edge"): Run[] {
  const runs = known.get(scene) ?? {
    face: scene.bodies.flatMap((body) => runsIn(body, body.faceRuns)),
    edge: scene.bodies.flatMap((body) => runsIn(body, body.edgeRuns)),
  };
  known.set(scene, runs);
  return runs[kind];
}

/** x, y and z of the three corners of each triangle of some faces. */
export function cornersOf(faces: readonly Run[]): Float32Array {
  const corners = new Float32Array(9 * faces.reduce((sum, { start, end }) => sum + end - start, 0));
  let written = 0;
  for (const { body, start, end } of faces) {
    for (let corner = 3 * start; corner < 3 * end; corner++) {
      const vertex = 3 * (body.triangles[corner] as number);
      for (let axis = 0; axis < 3; axis++)
        corners[written++] = body.positions[vertex + axis] as number;
    }
  }
  return corners;
}

/** x, y and z of both ends of each segment of some polylines. */
export function segmentsOf(polylines: readonly Float32Array[]): Float32Array {
  const size = polylines.reduce((sum, { length }) => sum + 2 * Math.max(0, length - 3), 0);
  const segments = new Float32Array(size);
  let written = 0;
  for (const points of polylines) {
    for (let start = 0; start + 3 < points.length; start += 3)
      for (let at = start; at < start + 6; at++) segments[written++] = points[at] as number;
  }
  return segments;
}

/** x, y and z of each point of an edge. */
export function pointsOf({ body, start, end }: Run): Float32Array {
  return body.edgePoints.subarray(3 * start, 3 * end);
}
