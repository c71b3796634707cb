import type { Mesh } from "../engine/mesh.js";
import { type Bounds, boundsOf } from "../geometry/bounds.js";
import { BoxTree } from "../geometry/box-tree.js";
import {
  add,
  along,
  cross,
  distance,
  dot,
  nearestOnSegment,
  scale,
  subtract,
  unit,
  type Vec3,
} from "../geometry/vector.js";
import { vectorAt } from "../mesh/triangles.js";
import type { Hit, Sheet, Spot } from "./sheet.js";

interface Triangle {
  corners: [Vec3, Vec3, Vec3];
  normal: Vec3;
  bounds: Bounds;
}

/** About this many of a mesh's vertices stand for it when it is compared. */
const RIM_POINTS = 200;

function sidesOf({ corners: [a, b, c] }: Triangle): [Vec3, Vec3][] {
  return [
    [a, b],
    [b, c],
    [c, a],
  ];
}

function covers(triangle: Triangle, point: Vec3): boolean {
  return sidesOf(triangle).every(
    ([from, to]) => dot(cross(subtract(to, from), subtract(point, from)), triangle.normal) >= 0,
  );
}

function footOn(triangle: Triangle, point: Vec3) {
  const { corners, normal } = triangle;
  const below = along(point, normal, dot(subtract(corners[0], point), normal));
  const feet = covers(triangle, below)
    ? [below]
    : sidesOf(triangle).map((side) => nearestOnSegment(point, ...side));
  return feet
    .map((foot) => ({ foot, distance: distance(foot, point) }))
    .reduce((a, b) => (b.distance < a.distance ? b : a));
}

/** A face that is known by its triangles. */
export class MeshSheet implements Sheet {
  readonly #vertices: Vec3[];
  readonly #triangles: Triangle[];
  readonly #tree: BoxTree<Triangle>;

  constructor(
    { positions, triangles }: Mesh = {
      positions: new Float32Array(),
      triangles: new Uint32Array(),
    },
  ) {
    const triples = (numbers: Mesh[keyof Mesh]) =>
      Array.from({ length: numbers.length / 3 }, (_, index) => vectorAt(numbers, index));
    this.#vertices = triples(positions);
    this.#triangles = triples(triangles).flatMap((indices) => {
      const corners = indices.map((index) => this.#vertices[index]) as Triangle["corners"];
      const normal = unit(
        cross(subtract(corners[1], corners[0]), subtract(corners[2], corners[0])),
      );
      return normal.every(Number.isFinite) ? { corners, normal, bounds: boundsOf(corners) } : [];
    });
    this.#tree = new BoxTree(this.#triangles);
  }

  hits(origin: Vec3, direction: Vec3): Hit[] {
    return this.#tree.along(origin, direction).flatMap((triangle) => {
      const { corners, normal } = triangle;
      const distance = dot(subtract(corners[0], origin), normal) / dot(direction, normal);
      return covers(triangle, along(origin, direction, distance)) ? { distance, normal } : [];
    });
  }

  nearest(point: Vec3): Vec3 | undefined {
    return this.#tree.nearest(point, (triangle) => footOn(triangle, point))?.foot;
  }

  spotAt(across: number): Spot | undefined {
    const triangle = this.#triangles[Math.floor(across * this.#triangles.length)];
    return (
      triangle && { point: scale(triangle.corners.reduce(add), 1 / 3), normal: triangle.normal }
    );
  }

  rim(): Vec3[][] {
    const stride = Math.ceil(this.#vertices.length / RIM_POINTS);
    return [this.#vertices.filter((_, index) => index % stride === 0)];
  }
}
