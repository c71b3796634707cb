import { loadGltf } from "#libraries";
import type { Mesh } from "../engine/mesh.js";
import { norm, scale, type Vec3 } from "../geometry/vector.js";
import type { SoundMesh } from "../mesh/bodies.js";
import { cornerOf, normalOf, triangleOf, vectorAt } from "../mesh/triangles.js";
import { bodyColor } from "../pictures/colors.js";

const yUp = ([x, y, z]: Vec3): Vec3 => [x, z, -y];

// A vertex has one normal in glTF, so each face keeps its own copy, at exactly the welded place.
function attributesOf({ body, welded }: SoundMesh) {
  const numbers = new Int32Array(body.positions.length / 3).fill(-1);
  const positions: number[] = [];
  const normals: number[] = [];
  const indices = Uint32Array.from(welded.triangles, (_, corner) => {
    const source = welded.sources[triangleOf(corner)] as number;
    const vertex = body.triangles[3 * source + (corner % 3)] as number;
    if (numbers[vertex] === -1) {
      numbers[vertex] = positions.length / 3;
      positions.push(...yUp(scale(cornerOf(welded, corner), 1e-3)));
      // The tip of a cone has no normal of its own.
      const given = vectorAt(body.normals, vertex);
      const normal = norm(given) > 0.5 ? given : normalOf(welded, triangleOf(corner));
      normals.push(...yUp(scale(normal, 1 / norm(normal))));
    }
    return numbers[vertex] as number;
  });
  return { positions: new Float32Array(positions), normals: new Float32Array(normals), indices };
}

/** A binary glTF file in metres with Y up, with a named and coloured node for each body. */
export async function writeGlb(title: string, meshes: readonly SoundMesh[]): Promise<Uint8Array> {
  const { ColorUtils, Document, WebIO } = await loadGltf();
  const document = new Document();
  const buffer = document.createBuffer();
  const scene = document.createScene(title);
  document.getRoot().setDefaultScene(scene);
  const accessor = (
    type: "SCALAR" | "VEC3",
    array: Float32Array<ArrayBuffer> | Uint32Array<ArrayBuffer>,
  ) => document.createAccessor().setType(type).setArray(array).setBuffer(buffer);
  meshes.forEach((mesh, index) => {
    const { name } = mesh.body;
    const { positions, normals, indices } = attributesOf(mesh);
    const hex = Number.parseInt(bodyColor(mesh.body, index).slice(1), 16);
    const material = document
      .createMaterial(name)
      .setBaseColorFactor(ColorUtils.hexToFactor(hex, [0, 0, 0, 1]))
      .setMetallicFactor(0)
      .setRoughnessFactor(0.6);
    const primitive = document
      .createPrimitive()
      .setAttribute("POSITION", accessor("VEC3", positions))
      .setAttribute("NORMAL", accessor("VEC3", normals))
      .setIndices(accessor("SCALAR", indices))
      .setMaterial(material);
    scene.addChild(
      document.createNode(name).setMesh(document.createMesh(name).addPrimitive(primitive)),
    );
  });
  return new WebIO().writeBinary(document);
}

/** The meshes of a file that {@link writeGlb} wrote, in millimetres. */
export async function readOwnGlb(bytes: Uint8Array): Promise<Mesh[]> {
  const { WebIO } = await loadGltf();
  const meshes = (await new WebIO().readBinary(bytes)).getRoot().listMeshes();
  return meshes
    .flatMap((mesh) => mesh.listPrimitives())
    .map((primitive) => ({
      positions: Float64Array.from(
        (primitive.getAttribute("POSITION")?.getArray() ?? []) as ArrayLike<number>,
        (metres: number) => 1000 * metres,
      ),
      triangles: Uint32Array.from(primitive.getIndices()?.getArray() ?? []),
    }));
}
