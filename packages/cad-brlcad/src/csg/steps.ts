import { createHash } from "node:crypto";
import {
  type Arc,
  add,
  BLOCK_FACES,
  boundsOf,
  compose,
  cross,
  determinantOf,
  distance,
  dot,
  frameOf,
  IDENTITY,
  isSimilarity,
  type Line,
  type Mesh,
  type Mode,
  norm,
  pointOn,
  type Shape,
  type Step,
  scale,
  sizeOf,
  subtract,
  type Transform,
  unit,
  type Vec3,
} from "@datumkit/cad/engine";
import type { Placement } from "../database/graph.js";
import {
  type Database,
  type DbObject,
  MOST_DEPTH,
  type Primitive,
  type Tree,
  transformOf,
} from "../database/objects.js";
import { Inexpressible, moved, pointsOf, type Solid, vectorsOf } from "./solid.js";

// From a database's trees back to steps, so that other code can work out the same solids.

const SAME = 1e-7;
const UPRIGHT = { at: IDENTITY.origin, axis: IDENTITY.z };

/** The solid of a placed object. `budget.left` counts down the primitives that may be placed. */
export function solidAt(
  { objects }: Pick<Database, "objects">,
  { object, transform }: Pick<Placement, "object" | "transform">,
  budget = { left: Infinity },
): Solid {
  const ofObject = (found: DbObject | undefined, place: Transform, depth: number): Solid => {
    if (!found || (found.type === "comb" && !found.tree))
      throw new Inexpressible("a missing or empty member");
    if (found.tree) return ofTree(found.tree, place, depth + 1);
    if (--budget.left < 0) throw new Inexpressible("very many primitives");
    if (!found.values && !found.mesh) throw new Inexpressible(`the ${found.type} "${found.name}"`);
    return moved({ ...found, label: found.name }, place);
  };
  const ofTree = (tree: Tree, place: Transform, depth: number): Solid => {
    if (depth > MOST_DEPTH / 2)
      throw new Inexpressible("a tree that holds itself, or nests very deep");
    if ("op" in tree)
      return { op: tree.op, parts: tree.parts.map((part) => ofTree(part, place, depth + 1)) };
    return ofObject(
      objects.get(tree.name),
      tree.matrix ? compose(transformOf(tree.matrix), place) : place,
      depth,
    );
  };
  return ofObject(object, transform, 0);
}

/** The faces of an `arb8` that have an area, as the indices of their distinct corners. */
function facesOf(corners: readonly Vec3[]): number[][] {
  const first = corners.map((corner) =>
    corners.findIndex((other) => distance(corner, other) < SAME),
  );
  return BLOCK_FACES.map((face) => [
    ...new Set(face.map((index) => first[index] as number)),
  ]).filter(({ length }) => length > 2);
}

/** How far the worst face of an `arb8` is from flat, in millimetres. */
export function twistOf(primitive: Primitive): number {
  const corners = pointsOf(primitive);
  const twists = facesOf(corners).map((face) => {
    const [a, b, c, d] = face.map((index) => corners[index]) as [Vec3, Vec3, Vec3, Vec3?];
    return d ? Math.abs(dot(subtract(b, a), unit(cross(subtract(c, a), subtract(d, b))))) || 0 : 0;
  });
  return Math.max(0, ...twists);
}

function meshShape({ positions, triangles }: Mesh): Shape {
  const hash = createHash("sha256").update(positions).update(triangles).digest("hex");
  return { kind: "mesh", mesh: { positions, triangles }, hash };
}

/** The image of a round shape under a transform that may stretch it. */
function stretched(shape: Shape, transform: Transform): Shape {
  const common = { feature: "round", body: "main" };
  const steps: Step[] = [
    { ...common, type: "shape", shape, mode: "add", placements: [{ transform: IDENTITY }] },
    { ...common, type: "transform", transform },
  ];
  return { kind: "part", steps, body: "main" };
}

const rightHanded = (transform: Transform): Transform =>
  determinantOf(transform) < 0 ? { ...transform, y: scale(transform.y, -1) } : transform;

const shapes: Record<string, (primitive: Primitive) => Shape> = {
  arb8(primitive) {
    if (twistOf(primitive) > SAME) throw new Inexpressible("an arb8 with a twisted face");
    const corners = pointsOf(primitive);
    const bounds = boundsOf(corners);
    const isCorner = (at: Vec3) =>
      at.every((part, axis) => part === bounds.min[axis] || part === bounds.max[axis]);
    if (corners.every(isCorner) && new Set(corners.map(String)).size === 8)
      return { kind: "box", at: bounds.min, size: sizeOf(bounds) };
    const middle = scale(corners.reduce(add), 1 / 8);
    const triangles = facesOf(corners).flatMap((face) => {
      const [a, b, c] = face.map((index) => corners[index]) as [Vec3, Vec3, Vec3];
      const facesOut = dot(cross(subtract(b, a), subtract(c, a)), subtract(a, middle)) > 0;
      const ring = facesOut ? face : face.toReversed();
      return (ring.length > 3 ? [0, 1, 2, 0, 2, 3] : [0, 1, 2]).map((at) => ring[at] as number);
    });
    return meshShape({
      positions: Float64Array.from(corners.flat()),
      triangles: Uint32Array.from(triangles),
    });
  },
  tgc(primitive) {
    const { V, H, A, B, C, D } = vectorsOf(primitive);
    if (norm(A) < norm(C))
      return shapeOf({
        type: "tgc",
        values: { V: add(V, H), H: scale(H, -1), A: C, B: D, C: A, D: B },
      });
    const radius = norm(A);
    const topRadius = norm(C) < SAME ? 0 : norm(C);
    const height = norm(H);
    if (
      !(Math.min(radius, norm(B), height) > SAME) ||
      Math.abs((norm(B) * topRadius) / radius - norm(D)) > SAME
    )
      throw new Inexpressible("a tgc whose ends are not alike in shape");
    const frame = rightHanded({ origin: V, x: unit(A), y: scale(B, 1 / radius), z: unit(H) });
    const cone = { kind: "cone", radius, topRadius, height } as const;
    return isSimilarity(frame)
      ? { ...cone, at: V, axis: frame.z }
      : stretched({ ...cone, ...UPRIGHT }, frame);
  },
  ell(primitive) {
    const { V, A, B, C } = vectorsOf(primitive);
    const radius = norm(A);
    if (!(Math.min(radius, norm(B), norm(C)) > SAME)) throw new Inexpressible("a flat ell");
    const frame = rightHanded({
      origin: V,
      x: unit(A),
      y: scale(B, 1 / radius),
      z: scale(C, 1 / radius),
    });
    if (isSimilarity(frame)) return { kind: "sphere", at: V, radius };
    return stretched({ kind: "sphere", at: IDENTITY.origin, radius }, frame);
  },
  tor(primitive) {
    const { V, H } = vectorsOf(primitive);
    const [radius, tubeRadius] = [Number(primitive.values?.r_a), Number(primitive.values?.r_h)];
    if (!(radius > 0 && tubeRadius > 0)) throw new Inexpressible("a torus with no size");
    if (radius > tubeRadius) return { kind: "torus", at: V, axis: unit(H), radius, tubeRadius };
    // Its tube crosses the axis, and only the arc on this side shows.
    const half = Math.acos(-radius / tubeRadius);
    const arc: Arc = {
      type: "arc",
      center: [radius, 0],
      radius: tubeRadius,
      start: -half,
      sweep: 2 * half,
    };
    const chord: Line = { type: "line", from: pointOn(arc, 1), to: pointOn(arc, 0) };
    const profile = {
      regions: [{ outer: half < Math.PI ? [arc, chord] : [arc], holes: [] }],
      paths: [],
    };
    const { x, y, z } = frameOf(V, H);
    return {
      kind: "revolution",
      angle: 360,
      sketch: { profile, frame: { origin: V, x, y: z, z: scale(y, -1) } },
    };
  },
};

function shapeOf(primitive: Primitive): Shape {
  if (primitive.mesh) return meshShape(primitive.mesh);
  const make = shapes[primitive.type];
  if (
    !make ||
    !Object.values(primitive.values ?? {})
      .flat()
      .every(Number.isFinite)
  )
    throw new Inexpressible(`a ${primitive.type} with no end`);
  return make(primitive);
}

/**
 * The steps that build a solid as a body. `featureFor` gives each a feature of its own, from the
 * name of its primitive.
 */
export function stepsOfSolid(
  solid: Solid,
  body: string,
  featureFor: (label: string) => string,
): Step[] {
  const firstLabel = (one: Solid): string =>
    "op" in one ? firstLabel(one.parts[0] as Solid) : (one.label ?? "");
  const applying = (tool: Solid, mode: Mode): Step[] => {
    if ("op" in tool && tool.op === (mode === "intersect" ? "n" : "u"))
      return tool.parts.flatMap((part) => applying(part, mode));
    const common = { feature: featureFor(firstLabel(tool)), body };
    if (!("op" in tool) && tool.type === "half" && mode !== "add") {
      const { N } = vectorsOf(tool);
      const plane = frameOf(scale(N, Number(tool.values?.d)), scale(N, mode === "cut" ? -1 : 1));
      return [{ ...common, type: "split", plane }];
    }
    const shape: Shape =
      "op" in tool
        ? { kind: "part", steps: stepsOfSolid(tool, "main", featureFor), body: "main" }
        : shapeOf(tool);
    return [{ ...common, type: "shape", shape, mode, placements: [{ transform: IDENTITY }] }];
  };
  if (!("op" in solid)) return applying(solid, "add");
  const mode = ({ u: "add", "-": "cut", n: "intersect", "^": undefined } as const)[solid.op];
  if (!mode) throw new Inexpressible("an exclusive or");
  const [first, ...rest] = solid.parts as [Solid, ...Solid[]];
  return [
    ...stepsOfSolid(first, body, featureFor),
    ...rest.flatMap((part) => applying(part, mode)),
  ];
}
