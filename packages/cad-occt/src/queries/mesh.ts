import {
  along,
  type BodyMesh,
  BodyTopology,
  CUT_FACE,
  cross,
  distance,
  type Frame,
  fault,
  type MeshOptions,
  radians,
  subtract,
  type Vec3,
} from "@datumkit/cad/engine";
import type { Body } from "../body/body.js";
import { type EdgeRecord, sampleCurve } from "../body/edge.js";
import type { FaceRecord } from "../body/face.js";
import { descend, historyOf } from "../body/lineage.js";
import { runBoolean } from "../kernel/boolean.js";
import { type Scope, xyz } from "../kernel/scope.js";
import { hashOf, ShapeMap } from "../kernel/shape-map.js";
import { halfSpace } from "../steps/placement.js";
import { kernelMeshing, type Meshing } from "./mesh-kernel.js";
import { isPlain, type Patch, plainPatch } from "./mesh-plain.js";

/** Each face's index in the part's topology. */
type FaceIndices = Map<FaceRecord, number>;

function cutAway(scope: Scope, before: Body, indices: FaceIndices, plane: Frame): Body {
  const tool = halfSpace(scope, before.bounds, plane, "");
  const builder = runBoolean(
    scope,
    "cut",
    before.solids.map(({ shape }) => shape),
    [tool.shape],
  );
  const body = descend(scope, scope.keep(builder.Shape()), { before, origin: tool.origin });
  const history = historyOf(scope, builder);
  const faces = new ShapeMap(body.faces);
  for (const face of before.faces) {
    for (const piece of history(face.shape).flatMap((shape) =>
      faces.find(shape, hashOf(scope.oc, shape)),
    ))
      indices.set(piece, indices.get(face) as number);
  }
  return body;
}

/** Points along a curved edge, ends included, about as the kernel would space them. */
function pointsAlong(scope: Scope, edge: EdgeRecord, { tolerance, angle }: MeshOptions): Vec3[] {
  const { center, radius, direction, middle } = edge.curve;
  if (!center || !radius || !direction)
    return sampleCurve(
      scope,
      scope.keep(new scope.oc.BRepAdaptor_Curve(edge.shape)),
      tolerance / 2,
    );
  const { First, Last } = scope.oc.BRep_Tool.Range(edge.shape, 0, 0);
  const step = Math.min(radians(angle) / 2, 2 * Math.acos(Math.max(0, 1 - tolerance / radius)));
  // Whole quarters have a point at each extreme, and so the mesh has the part's size.
  const quarters = Math.ceil((Last - First) / (Math.PI / 2) - 1e-6) || 1;
  const count = quarters * Math.ceil((Last - First) / quarters / step - 1e-6) || 1;
  const arm = subtract(middle, center);
  const side = cross(direction, arm);
  return Array.from({ length: count + 1 }, (_, index) => {
    const turn = (Last - First) * (index / count - 0.5);
    return along(along(center, arm, Math.cos(turn)), side, Math.sin(turn));
  });
}

/** Meshes plain faces here and the others in the kernel, from the same points along their edges. */
function mixedMeshing(scope: Scope, body: Body, options: MeshOptions): Meshing | undefined {
  const others = body.faces.filter((face) => !isPlain(face));
  const { patches, rims: given } = kernelMeshing(scope, others, options);
  const shared = new Set(others.flatMap(({ uses }) => uses.map(({ edge }) => edge)));
  if (patches.size < others.length || given.size < shared.size) return undefined;

  const corners = new Map<string, Vec3>();
  const rims = new Map<EdgeRecord, Vec3[]>();
  for (const edge of body.edges) {
    using inner = scope.child();
    const ends = inner.explore(edge.shape, "VERTEX").map((vertex) => {
      const point = xyz(
        inner.keep(inner.oc.BRep_Tool.Pnt(inner.keep(inner.oc.TopoDS.Vertex(vertex)))),
      );
      const key = point.join();
      return corners.get(key) ?? (corners.set(key, point).get(key) as Vec3);
    });
    const points =
      given.get(edge) ?? (edge.curve.type === "line" ? ends : pointsAlong(inner, edge, options));
    // An imported curve may stop short of its vertices.
    const [first, last] = ends.toSorted(
      (a, b) => distance(a, points[0] as Vec3) - distance(b, points[0] as Vec3),
    );
    if (!first || !last) return undefined;
    rims.set(edge, [first, ...points.slice(1, -1), last]);
  }
  for (const face of body.faces.filter((one) => !patches.has(one))) {
    const patch = plainPatch(
      face,
      face.uses.map(({ edge }) => rims.get(edge) as Vec3[]),
    );
    if (!patch) return undefined;
    patches.set(face, patch);
  }
  return { patches, rims };
}

function meshOf(
  scope: Scope,
  name: string,
  body: Body,
  indices: FaceIndices,
  firstEdge: number,
  options: MeshOptions,
): BodyMesh {
  const { patches, rims } =
    mixedMeshing(scope, body, options) ?? kernelMeshing(scope, body.faces, options);
  if (patches.size < body.faces.length)
    throw fault(
      "kernel-failed",
      `A face of "${name}" could not be meshed.`,
      "Export it as STEP instead.",
    );
  const total = (part: keyof Patch) =>
    [...patches.values()].reduce((sum, patch) => sum + patch[part].length, 0);
  const positions = new Float32Array(total("positions"));
  const normals = new Float32Array(positions.length);
  const triangles = new Uint32Array(total("triangles"));
  const faces = new Int32Array(triangles.length / 3);
  let [vertices, corners] = [0, 0];
  for (const [face, patch] of patches) {
    positions.set(patch.positions, 3 * vertices);
    normals.set(patch.normals, 3 * vertices);
    faces.fill(indices.get(face) ?? CUT_FACE, corners / 3, (corners + patch.triangles.length) / 3);
    for (let corner = 0; corner < patch.triangles.length; corner++)
      triangles[corners++] = vertices + (patch.triangles[corner] as number);
    vertices += patch.positions.length / 3;
  }
  const edges: number[] = [];
  const edgeIndices: number[] = [];

  const topology = new BodyTopology([[name, body]]);
  for (const edge of topology.edges.keys()) {
    const points = rims.get(topology.edge(edge)) ?? [];
    for (let index = 1; index < points.length; index++) {
      edges.push(...(points[index - 1] as Vec3), ...(points[index] as Vec3));
      edgeIndices.push(firstEdge + edge);
    }
  }
  return {
    name,
    positions,
    normals,
    triangles,
    faces,
    edges: new Float32Array(edges),
    // A cutaway has edges that the part has not.
    ...(!options.cutaway && { edgeIndices: new Int32Array(edgeIndices) }),
  };
}

/** Meshes each body. One that a cutaway removes altogether is left out. */
export function meshBodies(
  scope: Scope,
  bodies: Map<string, Body>,
  options: MeshOptions,
): BodyMesh[] {
  let [offset, edgeCount] = [0, 0];

  return [...bodies].flatMap(([name, whole]) => {
    const indices = new Map(whole.faces.map((face, index) => [face, offset + index]));
    offset += whole.faces.length;
    const firstEdge = edgeCount;
    edgeCount += new BodyTopology([[name, whole]]).edges.length;

    if (options.bodies?.includes(name) === false) return [];
    const body = options.cutaway ? cutAway(scope, whole, indices, options.cutaway) : whole;
    return body.solids.length > 0 ? meshOf(scope, name, body, indices, firstEdge, options) : [];
  });
}
