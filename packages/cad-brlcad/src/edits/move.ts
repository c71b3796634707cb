import { choice, fields } from "@datumkit/cad";
import {
  compose,
  IDENTITY,
  invalid,
  inverseOf,
  listed,
  norm,
  rotation,
  type Transform,
  translation,
  unit,
} from "@datumkit/cad/engine";
import * as z from "zod";
import { moved } from "../csg/solid.js";
import { contentsOf, lineOf, type Placement, placementAt } from "../database/graph.js";
import {
  type DbObject,
  type Leaf,
  leavesOf,
  matrixOf,
  type Primitive,
  transformOf,
  withLeaves,
} from "../database/objects.js";
import { type Draft, defineEdit } from "./draft.js";

const coordinate = z.number().min(-1e9).max(1e9);
/** A point or a move, in millimetres. */
export const point = z.tuple([coordinate, coordinate, coordinate]);
/** A vector that has a length. */
export const direction = point.refine((vector) => norm(vector) > 1e-12, "This has no length.");

const NAMED_AXES = { x: IDENTITY.x, y: IDENTITY.y, z: IDENTITY.z };
const axis = z.union([direction, choice("x", "y", "z").transform((name) => NAMED_AXES[name])]);

const shifted = (leaf: Leaf, by: Transform): Leaf => ({
  name: leaf.name,
  matrix: matrixOf(compose(leaf.matrix ? transformOf(leaf.matrix) : IDENTITY, by)),
});

/** A move as it is in the coordinates of something placed. */
export function seenFrom({ transform }: Placement, by: Transform): Transform {
  return compose(compose(transform, by), inverseOf(transform));
}

/** The user of each use of an object, among some objects. */
function usesOf(draft: Draft, name: string, among: Iterable<string>): string[] {
  return [...among].flatMap((user) =>
    leavesOf(draft.objects.get(user)?.tree).flatMap((leaf) => (leaf.name === name ? user : [])),
  );
}

/** Throws if changing a placement's parent would change another use of it under the same top. */
export function expectOnlyUse(draft: Draft, placement: Placement): void {
  const [top, ...rest] = lineOf(placement) as [Placement, ...Placement[]];
  const between = rest.slice(0, -1).map(({ object }) => object.name);
  const contents = between.length > 0 ? contentsOf(draft, [top.object.name]) : [];
  const shared = between.findLast((name) => usesOf(draft, name, contents).length > 1);
  if (shared === undefined) return;
  throw invalid(
    `"${shared}" is used more than once in "${top.path}", so every use would change.`,
    `If that is meant, start the path at "${shared}". Otherwise copy it first.`,
  );
}

/** Moves an object where it is defined, and so for all that use it. */
export function moveDefinition(draft: Draft, object: DbObject, by: Transform): void {
  if (object.type === "comb")
    draft.adjust(object, { tree: withLeaves(object.tree, (leaf) => shifted(leaf, by)) });
  else if (object.values) draft.adjust(object, { values: (moved(object, by) as Primitive).values });
  else throw invalid(`A ${object.type} cannot be moved by itself.`, "Move it as parent/name.");
}

/** Moves one use of an object. The move is in the coordinates of the first object on its path. */
export function movePlacement(draft: Draft, placement: Placement, by: Transform): void {
  if (!placement.within) {
    moveDefinition(draft, placement.object, by);
    return;
  }
  expectOnlyUse(draft, placement);
  const { parent, leaf } = placement.within;
  const tree = withLeaves(parent.object.tree, (other) =>
    other === leaf ? shifted(leaf, seenFrom(parent, by)) : other,
  );
  draft.adjust(parent.object, { tree });
}

/** Turns and then shifts one placement. */
export const move = defineEdit(
  "move",
  {
    object: z.string(),
    by: point.optional(),
    turn: fields({
      angle: z.number().min(-360).max(360),
      axis: axis.default([0, 0, 1]),
      at: point.default([0, 0, 0]),
    }).optional(),
    everywhere: z.boolean().optional(),
  },
  ({ object, by, turn, everywhere }, draft) => {
    if (!by && !turn) throw invalid("There is no move to make.", 'Give "by" or "turn".');
    const placement = placementAt(draft, object);
    const uses = placement.within || everywhere ? [] : usesOf(draft, object, draft.objects.keys());
    if (uses.length > 1) {
      throw invalid(
        `"${object}" is used ${uses.length} times, in ${listed([...new Set(uses)], 5)}.`,
        `Move one use, as "${uses[0]}/${object}", or all of them with "everywhere": true.`,
      );
    }
    const turning = turn ? rotation(turn.at, unit(turn.axis), turn.angle) : IDENTITY;
    movePlacement(draft, placement, compose(turning, translation(by ?? [0, 0, 0])));
  },
);
