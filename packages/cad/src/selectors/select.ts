import { fault } from "../diagnostic.js";
import type { Edge, Face, Origin, Topology } from "../engine/topology.js";
import { type Bounds, boundsOf, centerOf } from "../geometry/bounds.js";
import { distanceToBox } from "../geometry/box-tree.js";
import { distanceToSegment, dot, isParallel, type Vec3 } from "../geometry/vector.js";
import { counted, listed } from "../wording.js";
import { describeEdge, describeFace } from "./describe.js";
import type { EdgeSelector, FaceSelector } from "./schema.js";

/** Positions and sizes this close count as equal, in millimetres. */
const TIE = 1e-3;

/** Narrows a list of indices. */
type Narrowing = (indices: number[]) => number[] | Promise<number[]>;

/** For each field of a selector but `count`, how it narrows. They apply in this order. */
type Rules<Selector> = {
  [Key in Exclude<keyof Selector, "count">]: (wanted: NonNullable<Selector[Key]>) => Narrowing;
};

const isFrom = (origins: readonly Origin[], { of, role }: Pick<FaceSelector, "of" | "role">) =>
  origins.some(
    (origin) => (of?.includes(origin.feature) ?? true) && (!role || role === origin.role),
  );
const hasDiameter = (radius: number | undefined, wanted: number) =>
  radius !== undefined && Math.abs(2 * radius - wanted) < TIE;
const isInside = (points: readonly Vec3[], box: Bounds) =>
  points.every((point) => distanceToBox(point, box) < TIE);

function lowest(indices: number[], score: (index: number) => number): number[] {
  const scores = indices.map(score);
  const best = scores.reduce((a, b) => Math.min(a, b), Infinity);
  return indices.filter((_, position) => (scores[position] as number) <= best + TIE);
}

// A face's box gives a lower bound, so most faces need no true distance.
async function nearestFaces(topology: Topology, indices: number[], point: Vec3) {
  const byBox = indices
    .map((index) => {
      const { bounds } = topology.faces[index] as Face;
      return { index, atLeast: distanceToBox(point, bounds) };
    })
    .sort((a, b) => a.atLeast - b.atLeast);
  const distances = new Map<number, number>();
  let best = Infinity;
  for (const { index, atLeast } of byBox) {
    if (atLeast > best + TIE) break;
    const found = await topology.distanceTo(index, point);
    distances.set(index, found);
    best = Math.min(best, found);
  }
  return lowest(indices, (index) => distances.get(index) ?? Infinity);
}

function faceRules(topology: Topology, selector: FaceSelector): Rules<FaceSelector> {
  const face = (index: number) => topology.faces[index] as Face;
  const where = (test: (face: Face) => boolean | undefined) => (indices: number[]) =>
    indices.filter((index) => test(face(index)));
  const flat = (test: (normal: Vec3) => boolean) =>
    where(({ surface }) => surface.type === "plane" && test(surface.normal));
  return {
    of: (of) => where(({ origins }) => isFrom(origins, { of })),
    role: () => where(({ origins }) => isFrom(origins, selector)),
    surface: (type) => where(({ surface }) => surface.type === type),
    facing: (wanted) => flat((normal) => isParallel(normal, wanted) && dot(normal, wanted) > 0),
    perpendicularTo: (wanted) => flat((normal) => isParallel(normal, wanted)),
    parallelTo: (wanted) =>
      where(({ surface: { type, axis, normal } }) =>
        type === "plane"
          ? Math.abs(dot(normal, wanted)) < 1e-4
          : axis && isParallel(axis.direction, wanted),
      ),
    diameter: (wanted) => where(({ surface }) => hasDiameter(surface.radius, wanted)),
    concave: (wanted) => where(({ surface }) => surface.concave === wanted),
    within: (box) => where(({ bounds }) => isInside([bounds.min, bounds.max], box)),
    largest: () => (indices) => lowest(indices, (index) => -face(index).area),
    furthest: (way) => (indices) => lowest(indices, (index) => -dot(face(index).center, way)),
    nearest: (point) => (indices) => nearestFaces(topology, indices, point),
  };
}

function distanceToEdge({ points }: Edge, point: Vec3): number {
  return points.reduce(
    (best, end, index) => Math.min(best, distanceToSegment(point, points[index - 1] ?? end, end)),
    Infinity,
  );
}

function edgeRules(topology: Topology, selector: EdgeSelector): Rules<EdgeSelector> {
  const edge = (index: number) => topology.edges[index] as Edge;
  const where = (test: (edge: Edge) => boolean | undefined) => (indices: number[]) =>
    indices.filter((index) => test(edge(index)));
  return {
    of: (of) => where(({ origins }) => isFrom(origins, { of })),
    role: () =>
      where(({ faces }) =>
        faces.some((at) => isFrom((topology.faces[at] as Face).origins, selector)),
      ),
    on: (faces) => async (indices) => {
      const chosen = new Set(await selectFaces(topology, [faces]));
      return indices.filter((index) => edge(index).faces.some((face) => chosen.has(face)));
    },
    curve: (type) => where(({ curve }) => curve.type === type),
    parallelTo: (wanted) =>
      where(({ curve: { type, direction } }) => {
        return type === "line" && direction && isParallel(direction, wanted);
      }),
    perpendicularTo: (wanted) =>
      where(({ points, curve }) => {
        const level = dot(curve.middle, wanted);
        return points.every((point) => Math.abs(dot(point, wanted) - level) < TIE);
      }),
    diameter: (wanted) => where(({ curve }) => hasDiameter(curve.radius, wanted)),
    corner: (wanted) => where(({ corner }) => corner === wanted),
    within: (box) => where(({ points }) => isInside(points, box)),
    furthest: (way) => (indices) =>
      lowest(indices, (index) => -dot(centerOf(boundsOf(edge(index).points)), way)),
    nearest: (point) => (indices) => lowest(indices, (index) => distanceToEdge(edge(index), point)),
  };
}

/** What a selector matches. When nothing, also the field that left nothing and what it was given. */
export interface Matches {
  indices: number[];
  emptiedBy?: { field: string; candidates: number[] };
}

async function narrow<Selector extends object>(
  all: number[],
  rules: Rules<Selector>,
  selector: Selector,
): Promise<Matches> {
  let indices = all;
  for (const [field, rule] of Object.entries<(wanted: unknown) => Narrowing>(rules as never)) {
    const wanted = selector[field as keyof Selector];
    if (wanted === undefined) continue;
    const candidates = indices;
    indices = await rule(wanted)(candidates);
    if (indices.length === 0) return { indices, emptiedBy: { field, candidates } };
  }
  return { indices };
}

/** The indices of the faces or edges that belong to some bodies. */
export function indicesIn(
  all: readonly { body: string }[],
  bodies: readonly { name: string }[],
): number[] {
  const names = new Set(bodies.map(({ name }) => name));
  return all.flatMap(({ body }, index) => (names.has(body) ? index : []));
}

/** The faces that a selector matches, whatever its `count`. */
export function matchFaces(topology: Topology, selector: FaceSelector, among?: number[]) {
  return narrow(among ?? [...topology.faces.keys()], faceRules(topology, selector), selector);
}

/** The edges that a selector matches, whatever its `count`. */
export function matchEdges(topology: Topology, selector: EdgeSelector, among?: number[]) {
  return narrow(among ?? [...topology.edges.keys()], edgeRules(topology, selector), selector);
}

async function select<Selector extends { count?: number }>(
  noun: string,
  selectors: readonly Selector[],
  match: (selector: Selector) => Promise<Matches>,
  describe: (index: number) => string,
): Promise<number[]> {
  const chosen = new Set<number>();
  for (const selector of selectors) {
    const { indices, emptiedBy } = await match(selector);
    if (indices.length === 0 || indices.length !== (selector.count ?? indices.length)) {
      const candidates = emptiedBy?.candidates ?? indices;
      const lines = candidates.map((index, position) => (position < 12 ? describe(index) : ""));
      const problem = emptiedBy
        ? `No ${noun} is left after the selector's "${emptiedBy.field}"`
        : `The selector matches ${counted(indices.length, noun)}, not ${selector.count ?? "some"}`;
      throw fault(
        "selector-mismatch",
        `${problem}. Candidates: ${listed(lines, 12, "; ") || "none"}.`,
        `Change the selector. Inspecting the design's ${noun}s gives a selector for each.`,
      );
    }
    for (const index of indices) chosen.add(index);
  }
  return [...chosen];
}

/** The faces that any of the selectors match. No match, or another count, is a fault. */
export function selectFaces(
  topology: Topology,
  selectors: readonly FaceSelector[],
  among?: number[],
): Promise<number[]> {
  const match = (selector: FaceSelector) => matchFaces(topology, selector, among);
  return select("face", selectors, match, (index) => describeFace(topology.faces[index] as Face));
}

/** The edges that any of the selectors match. No match, or another count, is a fault. */
export function selectEdges(
  topology: Topology,
  selectors: readonly EdgeSelector[],
  among?: number[],
): Promise<number[]> {
  const match = (selector: EdgeSelector) => matchEdges(topology, selector, among);
  return select("edge", selectors, match, (index) => describeEdge(topology.edges[index] as Edge));
}
