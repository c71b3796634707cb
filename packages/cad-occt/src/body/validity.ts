import {
  append,
  connectedGroups,
  type FlatShape,
  isParallel,
  neighboursOf,
  Outline,
  toLocal,
  type Vec3,
} from "@datumkit/cad/engine";
import type { TopoDS_Shape } from "replicad-opencascadejs";
import type { Scope } from "../kernel/scope.js";
import type { EdgeRecord } from "./edge.js";
import type { FaceRecord } from "./face.js";

// The kernel's check compares every opening of a face with every other, and checks every face at
// every step. This one gives the kernel only the faces that it has not yet passed, with a crowded
// face's openings in groups that could touch. That the shell closes, and that a lone round opening
// is sound, is proved from the records.

const OPENINGS_AT_ONCE = 10;

/** The kernel's own verdict on a shape. */
export function kernelAccepts({ kernel }: Scope, shape: TopoDS_Shape): boolean {
  kernel.analyzer.Init(shape, true);
  const isValid = kernel.analyzer.IsValid();
  kernel.analyzer.Init(kernel.speck, true);
  return isValid;
}

/** How clear of the rim a circle must be for its place to be beyond doubt, in millimetres. */
const CLEAR = 0.01;

// Tells which loops are whole circles that lie in the plane, run against the rim and are well inside it.
function plainOpenings(face: FaceRecord, rimIndex: number): (index: number) => boolean {
  const { frame, loops } = face.geometry as FlatShape;
  const inside = new Outline(loops.slice(rimIndex, rimIndex + 1));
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

function isValidFace(outerScope: Scope, face: FaceRecord): boolean {
  using scope = outerScope.child();
  const isCrowded = face.uses.length > 2 * OPENINGS_AT_ONCE && face.surface.type === "plane";
  const wires = isCrowded ? scope.explore(face.shape, "WIRE") : [];
  if (wires.length <= 2 * OPENINGS_AT_ONCE) return kernelAccepts(scope, face.shape);

  const rim = scope.keep(scope.oc.BRepTools.OuterWire(face.shape));
  const rimIndex = wires.findIndex((wire) => wire.IsSame(rim));
  const isPlainlySound = plainOpenings(face, rimIndex);
  const openings = wires
    .map((wire, index) => ({ wire, index, bounds: scope.bounds(wire, "quick") }))
    .filter(({ index }) => index !== rimIndex);
  const near = neighboursOf(openings);
  const batches: TopoDS_Shape[][] = [[rim]];
  for (const group of connectedGroups(openings, (opening) => near.get(opening) ?? [])) {
    if (group.length === 1 && group.every(({ index }) => isPlainlySound(index))) continue;
    if ((batches.at(-1)?.length ?? 0) > OPENINGS_AT_ONCE) batches.push([rim]);
    batches.at(-1)?.push(...group.map(({ wire }) => wire));
  }
  return batches.every((batch) => kernelAccepts(scope, scope.refill(face.shape, batch)));
}

/** Whether a solid is closed and well formed, as the kernel's check of the whole would say. */
export function isValidSolid(
  scope: Scope,
  { shape, faces }: { shape: TopoDS_Shape; faces: readonly FaceRecord[] },
): boolean {
  const users = new Map<EdgeRecord, { face: FaceRecord; sense: number }[]>();
  for (const face of faces)
    for (const { edge, sense } of face.uses) append(users, edge, { face, sense });
  const uses = [...users.values()];
  const isUnusual = uses.some((all) => all.length > 2 || all.some(({ sense }) => sense === 0));
  if (isUnusual || scope.explore(shape, "SHELL").length !== 1) return kernelAccepts(scope, shape);

  const isClosed = uses.every(([first, second]) => second && first?.sense === -second.sense);
  const neighbours = (face: FaceRecord) =>
    face.uses.flatMap(({ edge }) => users.get(edge)?.map((user) => user.face) ?? []);
  if (!isClosed || connectedGroups(faces, neighbours).length !== 1) return false;
  return faces.every((face) => {
    face.isChecked ||= isValidFace(scope, face);
    return face.isChecked;
  });
}
