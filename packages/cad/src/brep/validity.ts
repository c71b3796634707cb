import { Outline } from "../boundary/outline.js";
import type { FlatShape, TurnedShape } from "../engine/patch.js";
import { neighboursOf, sizeOf } from "../geometry/bounds.js";
import { toLocal } from "../geometry/frame.js";
import { append, connectedGroups } from "../geometry/groups.js";
import { across, along, isParallel, norm, subtract, type Vec3 } from "../geometry/vector.js";
import type { BrepEdge } from "./edge.js";
import type { BrepFace } from "./face.js";

// The kernel's check compares every opening of a face with every other, and checks every face at
// every step. So it is given only the faces that it has not yet passed, with a crowded face's
// openings in groups that could touch. That the shell closes, and that a lone round opening is
// sound, is proved from the records.

const OPENINGS_AT_ONCE = 10;
/** How clear of the rim a circle must be for its place to be beyond doubt, in millimetres. */
const CLEAR = 0.01;

function usersOf(faces: readonly BrepFace[]) {
  const users = new Map<BrepEdge, { face: BrepFace; sense: number }[]>();
  for (const face of faces)
    for (const { edge, sense } of face.uses) append(users, edge, { face, sense });
  return users;
}

/** Into how many groups the faces are joined by their edges. */
export function shellsOf(faces: readonly BrepFace[], users = usersOf(faces)): number {
  const neighbours = (face: BrepFace) =>
    face.uses.flatMap(({ edge }) => users.get(edge)?.map((user) => user.face) ?? []);
  return connectedGroups(faces, neighbours).length;
}

/** Whether the faces make one closed shell. Only the kernel can tell if edges are used unusually. */
export function isClosedShell(faces: readonly BrepFace[]): boolean | undefined {
  const users = usersOf(faces);
  const uses = [...users.values()];
  if (uses.some((all) => all.length > 2 || all.some(({ sense }) => sense === 0))) return undefined;
  const isPaired = uses.every(([first, second]) => second && first?.sense === -second.sense);
  return isPaired && shellsOf(faces, users) === 1;
}

// Tells which loops are whole circles that lie in the plane, run against the rim and are well inside it.
function plainOpenings(face: BrepFace, inside: Outline): (index: number) => boolean {
  const { frame, loops } = face.geometry as FlatShape;
  const isLevel = face.uses.every(
    ({ edge: { curve } }) =>
      !curve.center ||
      (Math.abs(toLocal(frame, curve.center)[2]) < 5e-8 &&
        isParallel(curve.direction as Vec3, frame.z, 5e-8 / (curve.radius as number))),
  );
  return (index) => {
    const [circle, other] = loops[index] ?? [];
    if (!isLevel || other || circle?.type !== "arc" || Math.abs(circle.sweep + 2 * Math.PI) > 1e-9)
      return false;
    const { center, radius } = circle;
    const [x, y] = inside.nearestOnRim(center);
    return inside.contains(...center) && Math.hypot(x - center[0], y - center[1]) > radius + CLEAR;
  };
}

/**
 * For a crowded flat face, the sets of its wires that the kernel has to check, each with the rim
 * first. Any other face is checked whole.
 */
export function wiresToCheck(face: BrepFace): number[][] | undefined {
  const isCrowded = face.uses.length > 2 * OPENINGS_AT_ONCE && face.surface.type === "plane";
  if (!isCrowded || face.wireSizes().length <= 2 * OPENINGS_AT_ONCE) return undefined;
  const { loops } = face.geometry as FlatShape;
  if (loops.some((loop) => loop.length === 0)) return undefined;
  const wires = loops.map((loop, index) => {
    const outline = new Outline([loop]);
    return { index, outline, bounds: outline.bounds, size: norm(sizeOf(outline.bounds)) };
  });
  const rim = wires.reduce((widest, wire) => (wire.size > widest.size ? wire : widest));
  const isPlainlySound = plainOpenings(face, rim.outline);
  const openings = wires.filter((wire) => wire !== rim);
  const near = neighboursOf(openings, CLEAR);
  const batches = [[rim.index]];
  for (const group of connectedGroups(openings, (opening) => near.get(opening) ?? [])) {
    if (group.length === 1 && group.every(({ index }) => isPlainlySound(index))) continue;
    if ((batches.at(-1)?.length ?? 0) > OPENINGS_AT_ONCE) batches.push([rim.index]);
    batches.at(-1)?.push(...group.map(({ index }) => index));
  }
  return batches;
}

/**
 * Whether two faces lie a clear step apart round one point, line or ring, as the two sides of a
 * rounded wall do. Their boxes overlap, but they cannot meet.
 */
function areConcentric(first: BrepFace, second: BrepFace): boolean {
  const [a, b] = [first, second].map(coreOf);
  if (!a || !b || a.type !== b.type || Math.abs(a.radius - b.radius) < CLEAR) return false;
  const offset = subtract(a.at, b.at);
  const off =
    norm(a.type === "cylinder" ? across(offset, a.axis) : offset) + Math.abs(a.ring - b.ring);
  return off < 1e-6 && (a.type === "sphere" || isParallel(a.axis, b.axis, 1e-9));
}

// What every point of a face is `radius` from. A torus that crosses its own axis has no such thing.
function coreOf(face: BrepFace) {
  const { type, isSpline, radius } = face.surface;
  if (isSpline || radius === undefined || !["cylinder", "sphere", "torus"].includes(type))
    return undefined;
  const { frame, meridian } = face.geometry as TurnedShape;
  const [ring, height] = "center" in meridian ? meridian.center : [0, 0];
  if (type === "torus" && ring < radius - 1e-7) return undefined;
  return { type, radius, ring, at: along(frame.origin, frame.z, height), axis: frame.z };
}

/**
 * Each suspect face of a solid, with the near faces that it shares no vertex with and so must not
 * meet. The kernel's validity check does not look for that, and a fillet through a thin wall does it.
 */
export function* strangersOf<Face extends BrepFace>(
  faces: readonly Face[],
  suspects: readonly Face[],
  findVertices: (face: Face) => Iterable<unknown>,
): Generator<[Face, Face[]]> {
  const vertices = new Map<Face, Set<unknown>>();
  const verticesOf = (face: Face) => {
    const known = vertices.get(face) ?? new Set(findVertices(face));
    vertices.set(face, known);
    return known;
  };
  // A negative margin leaves out boxes that only touch, as those of most near faces do.
  const boxes = new Map(faces.map((face) => [face, { face, bounds: face.roughBounds }]));
  const near = neighboursOf([...boxes.values()], -1e-4);
  const done = new Set<Face>();
  for (const face of suspects) {
    done.add(face);
    const box = boxes.get(face);
    const strangers = ((box && near.get(box)) ?? [])
      .map((other) => other.face)
      .filter(
        (other) =>
          !done.has(other) &&
          ![...verticesOf(face)].some((one) => verticesOf(other).has(one)) &&
          !areConcentric(face, other),
      );
    if (strangers.length > 0) yield [face, strangers];
  }
}
