import type { BodyStyle } from "@datumkit/cad/engine";
import { nameLike, namer } from "../database/names.js";
import type { DbObject, Tree } from "../database/objects.js";
import type { Solid } from "./solid.js";

/** The attribute that says which design an object was built from. */
export const DESIGN_ATTRIBUTE = "datumkit_design";

/** A design as the objects of a database. */
export interface Model {
  /** The group of all its regions. */
  top: string;
  /** The name of each body's region. */
  regions: Map<string, string>;
  /** Members come before their users. */
  objects: DbObject[];
}

/** A colour as BRL-CAD's attribute. */
export function colorAttribute(hex: string | undefined): Record<string, string> {
  const channels = hex?.match(/\w\w/g)?.map((channel) => Number.parseInt(channel, 16));
  return channels ? { color: channels.join("/") } : {};
}

/** Gives a solid's primitives and features objects of their own, and gives the tree that joins them. */
export function treeMaker(
  prefix: string,
  nameFor: ReturnType<typeof namer>,
  made: (object: DbObject) => void,
): (solid: Solid) => Tree {
  const known = new Map<Solid, Tree>();
  const treeOf = (solid: Solid, outer?: string): Tree => {
    const label = solid.label ?? outer;
    const stem = label ? `${prefix}.${nameLike(label)}` : prefix;
    const named = (ending: string, object: Omit<DbObject, "name" | "attributes">) => {
      const name = nameFor(stem, ending);
      made({ ...object, name, attributes: {} });
      return { name };
    };
    let tree = known.get(solid);
    if (tree) return tree;
    if ("op" in solid) {
      tree = { op: solid.op, parts: solid.parts.map((part) => treeOf(part, label)) };
      if (solid.label) tree = named(".c", { type: "comb", tree });
    } else tree = named(".s", { type: solid.type, values: solid.values, mesh: solid.mesh });
    known.set(solid, tree);
    return tree;
  };
  return (solid) => treeOf(solid);
}

/** The name of each body's region. Others refer to it, so it never gives way to a name that is taken. */
export function regionNamesOf(design: string, bodies: readonly BodyStyle[]): Map<string, string> {
  const top = nameLike(design);
  const nameFor = namer([top]);
  const stemOf = (body: string) => (body === "main" ? top : `${top}.${nameLike(body)}`);
  return new Map(bodies.map(({ name }) => [name, nameFor(stemOf(name), ".r")]));
}

/** Names a design's solids after their features, and makes a region of each body. */
export function modelOf(
  design: string,
  bodies: readonly (BodyStyle & { solid: Solid })[],
  { taken = [], firstId = 1000 }: { taken?: Iterable<string>; firstId?: number } = {},
): Model {
  const top = nameLike(design);
  const objects: DbObject[] = [];
  const made = (object: DbObject) =>
    objects.push({ ...object, attributes: { ...object.attributes, [DESIGN_ATTRIBUTE]: design } });
  const regions = regionNamesOf(design, bodies);
  const treeOf = treeMaker(top, namer([...taken, top]), made);
  for (const [index, { name, color, solid }] of bodies.entries()) {
    const attributes = {
      region: "R",
      region_id: String(firstId + index),
      ...colorAttribute(color),
    };
    made({ name: regions.get(name) as string, type: "comb", attributes, tree: treeOf(solid) });
  }
  const parts = [...regions.values()].map((name) => ({ name }));
  made({ name: top, type: "comb", attributes: {}, tree: { op: "u", parts } });
  return { top, regions, objects };
}
