import {
  add,
  along,
  type Bounds,
  boundsOf,
  determinantOf,
  dot,
  inverseOf,
  isSimilarity,
  type Mesh,
  norm,
  scale,
  type Transform,
  toWorld,
  transformVector,
  unionOf,
  unit,
  type Vec3,
  vectorAt,
} from "@datumkit/cad/engine";
import type { Operator, Primitive } from "../database/objects.js";

/** Primitives in their final places, and the booleans between them. `label` says where one came from. */
export type Solid = (Primitive | { op: Operator; parts: Solid[] }) & { label?: string };

/** Thrown for a shape that has no exact form on the other side. Its message names that shape. */
export class Inexpressible extends Error {}

/** Solids under one operator. One alone needs none. */
export function combined(op: Operator, parts: Solid[]): Solid {
  return parts.length === 1 ? (parts[0] as Solid) : { op, parts };
}

/** A primitive's points and vectors, by name. */
export function vectorsOf({ values }: Primitive) {
  return values as Record<"V" | "H" | "A" | "B" | "C" | "D" | "N", Vec3>;
}

/** The corners of an `arb8`, or the vertices of a `bot`. */
export function pointsOf({ values = {}, mesh }: Primitive): Vec3[] {
  if (!mesh) return Object.values(values) as Vec3[];
  return Array.from({ length: mesh.positions.length / 3 }, (_, at) => vectorAt(mesh.positions, at));
}

/** The turn that makes two conjugate radii of an ellipse its axes, which BRL-CAD insists on. */
function squaring(a: Vec3, b: Vec3): (first: Vec3, second: Vec3) => [Vec3, Vec3] {
  if (Math.abs(dot(a, b)) <= 1e-13 * norm(a) * norm(b)) return (first, second) => [first, second];
  const angle = Math.atan2(2 * dot(a, b), dot(a, a) - dot(b, b)) / 2;
  const [cosine, sine] = [Math.cos(angle), Math.sin(angle)];
  return (first, second) => [
    along(scale(first, cosine), second, sine),
    along(scale(second, cosine), first, -sine),
  ];
}

type Move = (primitive: Primitive, transform: Transform) => Primitive["values"];

const moves: Record<string, Move> = {
  arb8: (primitive, transform) =>
    Object.fromEntries(
      pointsOf(primitive).map((at, index) => [`V${index + 1}`, toWorld(transform, at)]),
    ),
  tgc(primitive, transform) {
    const { V, H, ...radii } = vectorsOf(primitive);
    const turned = (key: keyof typeof radii) => transformVector(transform, radii[key]);
    const squared = squaring(add(turned("A"), turned("C")), add(turned("B"), turned("D")));
    const [A, B] = squared(turned("A"), turned("B"));
    const [C, D] = squared(turned("C"), turned("D"));
    return { V: toWorld(transform, V), H: transformVector(transform, H), A, B, C, D };
  },
  ell(primitive, transform) {
    const own = vectorsOf(primitive);
    let [A, B, C] = [own.A, own.B, own.C].map((axis) => transformVector(transform, axis)) as [
      Vec3,
      Vec3,
      Vec3,
    ];
    for (let sweep = 0; sweep < 8; sweep++) {
      [A, B] = squaring(A, B)(A, B);
      [B, C] = squaring(B, C)(B, C);
      [A, C] = squaring(A, C)(A, C);
    }
    return { V: toWorld(transform, own.V), A, B, C };
  },
  tor(primitive, transform) {
    if (!isSimilarity(transform)) throw new Inexpressible("a torus that is scaled unevenly");
    const { V, H } = vectorsOf(primitive);
    const scaled = (key: string) => [Number(primitive.values?.[key]) * norm(transform.x)];
    const axis = unit(transformVector(transform, H));
    return { V: toWorld(transform, V), H: axis, r_a: scaled("r_a"), r_h: scaled("r_h") };
  },
  half(primitive, transform) {
    const { N } = vectorsOf(primitive);
    const { x, y, z } = inverseOf(transform);
    const normal = unit([dot(x, N), dot(y, N), dot(z, N)]);
    const point = toWorld(transform, scale(unit(N), Number(primitive.values?.d) / norm(N)));
    return { N: normal, d: [dot(normal, point)] };
  },
};

function movedMesh(primitive: Primitive, { triangles }: Mesh, transform: Transform): Mesh {
  const isMirrored = determinantOf(transform) < 0;
  return {
    positions: Float64Array.from(pointsOf(primitive).flatMap((at) => toWorld(transform, at))),
    triangles: isMirrored ? triangles.toReversed() : triangles,
  };
}

/** A solid in another place. The move goes into its primitives, since BRL-CAD's matrices cannot stretch. */
export function moved(solid: Solid, transform: Transform): Solid {
  if ("op" in solid) return { ...solid, parts: solid.parts.map((part) => moved(part, transform)) };
  const { type, label, mesh } = solid;
  if (mesh) return { type, label, mesh: movedMesh(solid, mesh, transform) };
  const move = moves[type];
  if (!move) throw new Inexpressible(`a primitive of the kind ${type}`);
  return { type, label, values: move(solid, transform) };
}

function around(center: Vec3, ...radii: Vec3[]): Vec3[] {
  const reach = [0, 1, 2].map((axis) =>
    Math.hypot(...radii.map((one) => one[axis] as number)),
  ) as Vec3;
  return [along(center, reach, -1), add(center, reach)];
}

/** The box that lies in all of them. */
export function sharedBox(boxes: readonly Bounds[]): Bounds {
  return {
    min: boundsOf(boxes.map(({ min }) => min)).max,
    max: boundsOf(boxes.map(({ max }) => max)).min,
  };
}

/** A box around a solid of a design. What is subtracted does not shrink it. */
export function boundsOfSolid(solid: Solid): Bounds {
  if ("op" in solid) {
    const boxes = (solid.op === "-" ? solid.parts.slice(0, 1) : solid.parts).map(boundsOfSolid);
    return solid.op === "n" ? sharedBox(boxes) : unionOf(boxes);
  }
  if (solid.mesh || solid.type === "arb8") return boundsOf(pointsOf(solid));
  const { V, H, A, B, C, D } = vectorsOf(solid);
  if (solid.type === "ell") return boundsOf(around(V, A, B, C));
  if (solid.type === "tgc") return boundsOf([...around(V, A, B), ...around(add(V, H), C, D)]);
  const [ring, tube] = [Number(solid.values?.r_a), Number(solid.values?.r_h)];
  return boundsOf(
    around(V, H.map((lean) => ring * Math.sqrt(Math.max(0, 1 - lean ** 2)) + tube) as Vec3),
  );
}
