import type { Edge, Face, Surface, Topology } from "../engine/topology.js";
import { type Bounds, boundsOf, neighboursOf } from "../geometry/bounds.js";
import { BoxTree, distanceToBox } from "../geometry/box-tree.js";
import { frameOf, toLocal } from "../geometry/frame.js";
import {
  connectedGroups,
  type Interval,
  lengthOfIntervals,
  mergeIntervals,
} from "../geometry/groups.js";
import {
  across,
  along,
  degrees,
  dot,
  isParallel,
  norm,
  scale,
  subtract,
  type Vec3,
} from "../geometry/vector.js";

/** A round bore of one diameter. A counterbore is also listed as a blind hole of its own. */
export interface Hole {
  body: string;
  diameter: number;
  /** The centre of its open end. */
  at: Vec3;
  /** Points from `at` into the hole. */
  axis: Vec3;
  /** The length of its cylindrical wall. */
  depth: number;
  /** How far before `at` its counterbore or countersink starts. */
  lead: number;
  counterbore?: { diameter: number; depth: number };
  /** A cone at its open end, which may be a chamfer. The angle is the whole one, in degrees. */
  countersink?: { diameter: number; angle: number };
  /** How far a drill's point reaches beyond its wall. */
  tip?: number;
  /** Whether nothing narrows it at either end. */
  through: boolean;
  /** How many degrees its wall spans, when a keyway, slit or edge leaves fewer than 360. */
  arc?: number;
}

const SAME = 1e-3;
/** The rounded end of a slot spans half a turn, and is no hole. */
const LEAST_ARC = 185;

interface Wall {
  face: Face;
  radius: number;
  axis: NonNullable<Surface["axis"]>;
  /** Around the stretch of the axis that the wall covers. */
  bounds: Bounds;
}

function wallsOf({ faces }: Topology): Wall[] {
  return faces.flatMap((face) => {
    const { axis, radius, concave } = face.surface;
    if (!axis || !radius || !concave) return [];
    const bounds = boundsOf(axis.span.map((length) => along(axis.at, axis.direction, length)));
    return { face, radius, axis, bounds };
  });
}

const offAxis = (point: Vec3, { axis }: Wall) =>
  norm(across(subtract(point, axis.at), axis.direction));

function continues(wall: Wall, other: Wall): boolean {
  return (
    wall.face.body === other.face.body &&
    Math.abs(wall.radius - other.radius) < SAME &&
    isParallel(wall.axis.direction, other.axis.direction) &&
    offAxis(along(other.axis.at, other.axis.direction, other.axis.span[0]), wall) < SAME
  );
}

// Points down where it can, then along +X, then +Y, so that equal holes read the same.
function usualDirection(direction: Vec3): Vec3 {
  const lead = [-direction[2], direction[0], direction[1]].find((part) => Math.abs(part) > 1e-6);
  return scale(direction, Math.sign(lead ?? 1));
}

// A concave edge, or a blend that curls inward, puts material inside the bore.
function narrows(topology: Topology, edge: Edge, wall: Wall): boolean {
  if (edge.corner !== "smooth") return edge.corner === "concave";
  return edge.faces.some((index) => {
    const { surface } = topology.faces[index] as Face;
    return surface.type !== "plane" && offAxis(surface.point, wall) < wall.radius - SAME;
  });
}

const coneAt = ({ faces }: Topology, rim: Edge) =>
  rim.faces.map((index) => faces[index] as Face).find(({ surface }) => surface.type === "cone");

// The cone beyond a rim, if it widens about the same axis.
function countersinkAt(topology: Topology, rim: Edge, wall: Wall) {
  const cone = coneAt(topology, rim);
  if (!cone || rim.corner !== "convex") return undefined;
  const { point, normal } = cone.surface;
  const outward = across(subtract(point, wall.axis.at), wall.axis.direction);
  if (dot(outward, normal) > 0) return undefined;
  const radius = Math.max(
    ...cone.edges.map((index) => offAxis((topology.edges[index] as Edge).curve.middle, wall)),
  );
  const half = Math.asin(Math.abs(dot(normal, wall.axis.direction)));
  return {
    diameter: 2 * radius,
    angle: degrees(2 * half),
    depth: (radius - wall.radius) / Math.tan(half),
  };
}

// How far the cone beyond a closed end runs on, unless it opens into something else first.
function tipAt(topology: Topology, rim: Edge, wall: Wall): number | undefined {
  const cone = coneAt(topology, rim);
  const isCutShort = (index: number) => {
    const { curve } = topology.edges[index] as Edge;
    return curve.type !== "line" && offAxis(curve.middle, wall) < wall.radius - SAME;
  };
  if (!cone || cone.edges.some(isCutShort)) return undefined;
  return wall.radius / Math.tan(Math.asin(Math.abs(dot(cone.surface.normal, wall.axis.direction))));
}

function holeOf(topology: Topology, walls: Wall[]): Hole | [] {
  const [first] = walls as [Wall];
  const frame = frameOf(first.axis.at, usualDirection(first.axis.direction));
  const arcs = walls.flatMap(({ face, axis }): Interval[] => {
    const [x, y] = toLocal(frame, face.surface.point);
    const start = (degrees(Math.atan2(y, x)) - axis.arc / 2 + 720) % 360;
    const end = start + axis.arc;
    return [
      [start, Math.min(end, 360)],
      [0, Math.max(end - 360, 0)],
    ];
  });
  const arc = lengthOfIntervals(mergeIntervals(arcs, 0));
  if (arc < LEAST_ARC) return [];

  const height = (point: Vec3) => dot(subtract(point, frame.origin), frame.z);
  const ends = walls.flatMap(({ axis }) =>
    axis.span.map((length) => height(along(axis.at, axis.direction, length))),
  );
  const [top, bottom] = [Math.min(...ends), Math.max(...ends)];
  const rims = walls
    .flatMap(({ face }) => face.edges.map((index) => topology.edges[index] as Edge))
    .filter(({ curve }) => curve.type !== "line");
  const isAbove = ({ curve }: Edge) => height(curve.middle) < (top + bottom) / 2;
  const closures = rims.filter((edge) => narrows(topology, edge, first));
  const [upper, lower] = [rims.filter(isAbove), rims.filter((rim) => !isAbove(rim))].map((end) =>
    end.map((rim) => countersinkAt(topology, rim, first)).find(Boolean),
  );
  const opensBelow =
    closures.length > 0
      ? closures.every(isAbove)
      : (lower?.diameter ?? 0) > (upper?.diameter ?? 0) + SAME;
  const sink = opensBelow ? lower : upper;
  const tip = closures.map((rim) => tipAt(topology, rim, first)).find(Boolean);
  return {
    body: first.face.body,
    diameter: 2 * first.radius,
    at: along(frame.origin, frame.z, opensBelow ? bottom : top),
    axis: scale(frame.z, opensBelow ? -1 : 1),
    depth: bottom - top,
    lead: sink?.depth ?? 0,
    ...(sink && { countersink: { diameter: sink.diameter, angle: sink.angle } }),
    ...(tip && { tip }),
    through: closures.length === 0,
    ...(arc < 359.5 && { arc }),
  };
}

const endOf = ({ at, axis, depth }: Hole) => along(at, axis, depth);

/** Finds the wider of some holes in whose floor a hole starts, `lead` before its wall does. */
function counterboreFinder(holes: readonly Hole[]) {
  const floors = new BoxTree(
    holes
      .filter(({ through }) => !through)
      .map((hole) => ({ hole, bounds: boundsOf([endOf(hole)]) })),
  );
  return ({ body, diameter, at, axis }: Hole, lead: number): Hole | undefined => {
    const mouth = along(at, axis, -lead);
    return floors
      .where((bounds) => distanceToBox(mouth, bounds) < SAME)
      .map(({ hole }) => hole)
      .find(
        (wider) =>
          wider.body === body && wider.diameter > diameter && dot(wider.axis, axis) > 1 - 1e-8,
      );
  };
}

function withCounterbores(holes: Hole[]): Hole[] {
  const counterboreOf = counterboreFinder(holes);
  return holes.map((hole) => {
    const flipped = {
      ...hole,
      at: endOf(hole),
      axis: scale(hole.axis, -1),
      lead: 0,
      countersink: undefined,
    };
    for (const way of hole.through ? [hole, flipped] : [hole]) {
      const head = counterboreOf(way, way.lead);
      if (!head) continue;
      const depth = head.depth + head.lead;
      return { ...way, lead: way.lead + depth, counterbore: { diameter: head.diameter, depth } };
    }
    return hole;
  });
}

/** The holes without those that are the counterbore of another among them. */
export function withoutCounterbores(holes: readonly Hole[]): Hole[] {
  const counterboreOf = counterboreFinder(holes);
  const heads = new Set(
    holes.map(
      (hole) => hole.counterbore && counterboreOf(hole, hole.lead - hole.counterbore.depth),
    ),
  );
  return holes.filter((hole) => !heads.has(hole));
}

/** Finds holes from the geometry alone, however many faces their walls are made of. */
export function findHoles(topology: Topology): Hole[] {
  const walls = wallsOf(topology);
  const near = neighboursOf(walls, SAME);
  const sameBore = (wall: Wall) => (near.get(wall) ?? []).filter((other) => continues(wall, other));
  return withCounterbores(
    connectedGroups(walls, sameBore).flatMap((group) => holeOf(topology, group)),
  );
}
