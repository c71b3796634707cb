import { append, connectedGroups, neighboursOf } from "@datumkit/cad/engine";
import type { TopoDS_Shape } from "replicad-opencascadejs";
import type { Scope } from "../kernel/scope.js";
import type { EdgeRecord } from "./edge.js";
import type { FaceRecord } from "./face.js";

// The kernel's check compares every opening of a face with every other, and checks every face at
// every step. This one gives the kernel only the faces that it has not yet passed, with a crowded
// face's openings in groups that could touch, and proves from the records that the shell closes.

const OPENINGS_AT_ONCE = 10;

/** The kernel's own verdict on a shape. */
export function kernelAccepts({ kernel }: Scope, shape: TopoDS_Shape): boolean {
  kernel.analyzer.Init(shape, true);
  const isValid = kernel.analyzer.IsValid();
  kernel.analyzer.Init(kernel.speck, true);
  return isValid;
}

function isValidFace(outerScope: Scope, face: FaceRecord): boolean {
  using scope = outerScope.child();
  const isCrowded = face.uses.length > 2 * OPENINGS_AT_ONCE && face.surface.type === "plane";
  const wires = isCrowded ? scope.explore(face.shape, "WIRE") : [];
  if (wires.length <= 2 * OPENINGS_AT_ONCE) return kernelAccepts(scope, face.shape);

  const rim = scope.keep(scope.oc.BRepTools.OuterWire(face.shape));
  const openings = wires
    .filter((wire) => !wire.IsSame(rim))
    .map((wire) => ({ wire, bounds: scope.bounds(wire, "quick") }));
  const near = neighboursOf(openings);
  const batches: TopoDS_Shape[][] = [];
  for (const group of connectedGroups(openings, (opening) => near.get(opening) ?? [])) {
    if ((batches.at(-1)?.length ?? Infinity) > OPENINGS_AT_ONCE) batches.push([rim]);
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
