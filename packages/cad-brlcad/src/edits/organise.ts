import { invalid, listed } from "@datumkit/cad/engine";
import * as z from "zod";
import { colorAttribute } from "../csg/naming.js";
import { contentsOf, placementAt, usersOf } from "../database/graph.js";
import { objectNamed } from "../database/names.js";
import { type DbObject, isRegion, leavesOf, withLeaves } from "../database/objects.js";
import { type Draft, defineEdit } from "./draft.js";
import { expectOnlyUse } from "./move.js";

/** Removes some objects, but for those that any other still needs. */
export function removeUnneeded(draft: Draft, names: ReadonlySet<string>): void {
  const others = [...draft.objects.keys()].filter((name) => !names.has(name));
  const needed = contentsOf(draft, others);
  for (const name of names) if (!needed.has(name) && draft.objects.has(name)) draft.remove(name);
}

// A member that does not exist has no placement, and is the one most in need of removing.
function removeMissing(draft: Draft, path: string): boolean {
  const [, above, name = ""] = /^(.+)\/([^/]+)$/.exec(path) ?? [];
  const parent = above && !draft.objects.has(name) && placementAt(draft, above).object;
  if (!parent || !leavesOf(parent.tree).some((leaf) => leaf.name === name)) return false;
  const tree = withLeaves(parent.tree, (leaf) => (leaf.name === name ? undefined : leaf));
  draft.adjust(parent, { tree });
  return true;
}

/** Takes one placement out of its parent, or deletes an object that nothing uses. */
export const remove = defineEdit(
  "remove",
  { object: z.string(), contents: z.boolean().optional() },
  ({ object: path, contents }, draft) => {
    if (!draft.objects.has(path) && removeMissing(draft, path)) return;
    const placement = placementAt(draft, path);
    const { object, within } = placement;
    const inside = contentsOf(draft, contents ? [object.name] : []);
    if (within) {
      expectOnlyUse(draft, placement);
      const { parent, leaf } = within;
      const tree = withLeaves(parent.object.tree, (other) => (other === leaf ? undefined : other));
      draft.adjust(parent.object, { tree });
    } else {
      const users = usersOf(draft).get(object.name);
      if (users) {
        throw invalid(
          `"${path}" is used by ${listed(users, 5)}.`,
          `Remove each use first, as "${users[0]}/${path}".`,
        );
      }
      draft.remove(object.name);
    }
    if (contents) removeUnneeded(draft, inside);
  },
);

const twoNames = { object: z.string(), to: z.string() };

/** Copies an object. A combination's copy shares its members. */
export const copy = defineEdit("copy", twoNames, ({ object, to }, draft) => {
  const original = objectNamed(draft, object);
  draft.copy(original, to);
  if (isRegion(original))
    draft.setAttributes(objectNamed(draft, to), { region_id: String(draft.nextId()) });
});

/** Renames an object, in all that use it too. */
export const rename = defineEdit("rename", twoNames, ({ object, to }, draft) => {
  draft.copy(objectNamed(draft, object), to);
  for (const name of usersOf(draft).get(object) ?? []) {
    const user = draft.objects.get(name) as DbObject;
    const renamed = withLeaves(user.tree, (leaf) =>
      leaf.name === object ? { ...leaf, name: to } : leaf,
    );
    if (renamed) draft.adjust(user, { tree: renamed });
  }
  draft.remove(object);
});

/** Sets an object's colour and attributes. */
export const set = defineEdit(
  "set",
  {
    object: z.string(),
    color: z
      .string()
      .regex(/^#[\da-f]{6}$/i, "This is no colour.\nWrite #rrggbb.")
      .optional(),
    attributes: z
      .record(
        z
          .string()
          .regex(/^\w[\w.:-]{0,99}$/, "This cannot name an attribute.\nUse letters, digits and _."),
        z.union([
          z.string().regex(/^\P{Cc}+$/u, "This cannot be a value.\nGive one line, or null."),
          z.number().transform(String),
          z.null(),
        ]),
      )
      .optional(),
  },
  ({ object, color, attributes }, draft) => {
    if (!color && !attributes)
      throw invalid("There is nothing to set.", 'Give "color" or "attributes".');
    draft.setAttributes(objectNamed(draft, object), { ...attributes, ...colorAttribute(color) });
  },
);
