import { IDENTITY, isSimilarity, show } from "@datumkit/cad/engine";
import { type DbObject, isRegion, type Leaf, type Tree, transformOf } from "./objects.js";

const MOST_CHARACTERS = 4000;

function describeLeaf({ name, matrix }: Leaf): string {
  if (!matrix) return name;
  const transform = transformOf(matrix);
  const { origin, x, y, z } = transform;
  const isUpright =
    isSimilarity(transform, 1) && show([...x, ...y]) === show([...IDENTITY.x, ...IDENTITY.y]);
  const axes = isUpright && z[2] > 0 ? "" : ` with axes ${[x, y, z].map(show).join(" ")}`;
  return `${name}{at ${show(origin)}${axes}}`;
}

/** A tree with its operators between its members. MGED's own listings flatten it. */
export function describeTree(tree: Tree): string {
  if (!("op" in tree)) return describeLeaf(tree);
  return tree.parts
    .map((part) => ("op" in part ? `(${describeTree(part)})` : describeLeaf(part)))
    .join(` ${tree.op} `);
}

/** An object for a model to read, in millimetres. */
export function describeObject(object: DbObject, usedBy: readonly string[] = []) {
  const { name, type, tree, values, mesh, sketch } = object;
  const { region, ...attributes } = object.attributes;
  const whole = tree && describeTree(tree);
  return {
    name,
    type: isRegion(object) ? "region" : type,
    tree: whole && whole.length > MOST_CHARACTERS ? `${whole.slice(0, MOST_CHARACTERS)}…` : whole,
    values,
    sketch,
    triangles: mesh && mesh.triangles.length / 3,
    ...(Object.keys(attributes).length > 0 && { attributes }),
    usedBy: usedBy.slice(0, 20),
  };
}
