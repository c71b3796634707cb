import {
  add,
  type BodyMesh,
  CUT_FACE,
  compose,
  coverOf,
  cross,
  type Frame,
  fault,
  type Mesh,
  type MeshOptions,
  norm,
  scale,
  sizeOf,
  subtract,
  toLocal,
  transformVector,
  translation,
  unit,
  type Vec3,
  vectorAt,
} from "@datumkit/cad/engine";
import { type Body, formOf } from "../body/body.js";
import type { FaceRecord } from "../body/face.js";
import { descend, parentsOf } from "../body/lineage.js";
import type { Ask } from "../bridge/channel.js";
import type { PackedMesh, Recipe } from "../bridge/protocol.js";

const bufferOf = (text: string) => Uint8Array.from(Buffer.from(text, "base64")).buffer;

/** A mesh that FreeCAD gave. */
export function unpacked({ positions, triangles }: PackedMesh): Mesh {
  return {
    positions: new Float32Array(bufferOf(positions)),
    triangles: new Uint32Array(bufferOf(triangles)),
  };
}

/** The outward normal of a face's true surface at a point of it, unless it is freeform. */
function normalOn({ geometry }: FaceRecord, point: Vec3): Vec3 | undefined {
  if (geometry?.type !== "turned") return geometry?.frame.z;
  const { frame, meridian, side } = geometry;
  const [x, y, height] = toLocal(frame, point);
  const radius = Math.hypot(x, y);
  if (radius < 1e-6) return undefined;
  const [outward, upward] =
    "start" in meridian
      ? [meridian.direction[1], -meridian.direction[0]]
      : [radius - meridian.center[0], height - meridian.center[1]];
  return scale(
    unit(transformVector(frame, [(outward * x) / radius, (outward * y) / radius, upward])),
    side,
  );
}

// FreeCAD shares the vertices on edges between faces, and gives no normals.
function unshared(
  name: string,
  packed: PackedMesh,
  body: Body,
  indexOf: (face: FaceRecord) => number,
): BodyMesh {
  const shared = unpacked(packed);
  const positions: number[] = [];
  const normals: number[] = [];
  const triangles: number[] = [];
  const faces: number[] = [];
  const edges: number[] = [];
  for (const face of body.faces) {
    const own = packed.faces[body.numberOf(face)];
    if (!own?.length)
      throw fault(
        "kernel-failed",
        `A face of "${name}" could not be meshed.`,
        "Export it as STEP instead.",
      );
    const vertices = new Map<number, { index: number; facing: Vec3 }>();
    const sides = new Set<number>();
    const first = positions.length / 3;
    const count = shared.positions.length;
    for (const triangle of own) {
      const corners = [...shared.triangles.subarray(3 * triangle, 3 * triangle + 3)];
      const [a, b, c] = corners.map((corner) => vectorAt(shared.positions, corner)) as [
        Vec3,
        Vec3,
        Vec3,
      ];
      const facing = cross(subtract(b, a), subtract(c, a));
      faces.push(indexOf(face));
      for (const [at, corner] of corners.entries()) {
        const vertex = vertices.get(corner) ?? { index: first + vertices.size, facing: [0, 0, 0] };
        vertices.set(corner, { ...vertex, facing: add(vertex.facing, facing) });
        triangles.push(vertex.index);
        const next = corners[(at + 1) % 3] as number;
        if (!sides.delete(next * count + corner)) sides.add(corner * count + next);
      }
    }
    for (const [corner, { facing }] of vertices) {
      const point = vectorAt(shared.positions, corner);
      positions.push(...point);
      normals.push(
        ...(normalOn(face, point) ?? (norm(facing) > 0 ? unit(facing) : face.surface.normal)),
      );
    }
    // The face beside it has the same side the other way round.
    for (const side of sides) {
      const from = Math.floor(side / count);
      const to = side % count;
      if (from < to)
        edges.push(...vectorAt(shared.positions, from), ...vectorAt(shared.positions, to));
    }
  }
  return {
    name,
    positions: Float32Array.from(positions),
    normals: Float32Array.from(normals),
    triangles: Uint32Array.from(triangles),
    faces: Int32Array.from(faces),
    edges: Float32Array.from(edges),
  };
}

function above({ bounds }: Body, plane: Frame): Recipe {
  const cover = coverOf(bounds, plane);
  return ["moved", ["box", sizeOf(cover)], compose(translation(cover.min), plane)];
}

/** Meshes each body. One that a cutaway removes altogether is left out. */
export async function meshBodies(
  ask: Ask,
  bodies: ReadonlyMap<string, Body>,
  options: MeshOptions,
): Promise<BodyMesh[]> {
  const { tolerance, angle, cutaway } = options;
  const indices = new Map(
    [...bodies.values()].flatMap(({ faces }) => faces).map((face, index) => [face, index]),
  );
  const meshes: BodyMesh[] = [];
  for (const [name, whole] of bodies) {
    if (options.bodies?.includes(name) === false) continue;
    let body = whole;
    let parents = new Map<FaceRecord, FaceRecord[]>();
    if (cutaway) {
      const text = await ask("make", { shape: ["cut", whole.recipe, above(whole, cutaway)] });
      body = descend(formOf(text), { before: whole, origin: { feature: "" } });
      const lost = whole.faces.filter((face) => !body.shape.faces.has(face));
      parents = parentsOf(
        body.faces.filter((face) => !indices.has(face)),
        lost.map((face) => ({ face, way: 1 })),
      );
    }
    if (body.solids.length === 0) continue;
    const packed = await ask("mesh", { shape: body.recipe, tolerance, angle });
    meshes.push(
      unshared(
        name,
        packed,
        body,
        (face) => indices.get(parents.get(face)?.[0] ?? face) ?? CUT_FACE,
      ),
    );
  }
  return meshes;
}
