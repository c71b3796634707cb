import { invalid, type Mesh, type Transform, type Vec3 } from "@datumkit/cad/engine";

/** Union, subtraction, intersection and exclusive or. */
export type Operator = "u" | "-" | "n" | "^";

/** One use of an object in a combination. */
export interface Leaf {
  name: string;
  /** Sixteen numbers, row by row. The last divides all the others. */
  matrix?: number[];
}

/** What a combination is made of. An operator applies to its parts from left to right. */
export type Tree = Leaf | { op: Operator; parts: Tree[] };

/** The geometry of a primitive, in millimetres. */
export interface Primitive {
  /** BRL-CAD's name for its kind, such as `tgc`. */
  type: string;
  /** By BRL-CAD's names for them. Only the common kinds have any. */
  values?: Record<string, number[]>;
  /** Of a `bot` that encloses a volume. */
  mesh?: Mesh;
}

/** An object of a database. A combination has the type `comb`. */
export interface DbObject extends Primitive {
  name: string;
  attributes: Record<string, string>;
  /** Left out of an empty combination. */
  tree?: Tree;
  /** The sketch that an `extrude` or a `revolve` is made from. */
  sketch?: string;
  /** Its whole record in a `.g` file, and the share of it that is not name or attributes. */
  stored?: { record: Uint8Array; content: Uint8Array[] };
}

/** What a database holds. */
export interface Database {
  title: string;
  /** The millimetres in the unit that MGED shows. What is stored is always in millimetres. */
  unit: number;
  /** The object `_GLOBAL`, whose attributes are those two and the file's other settings. */
  settings?: DbObject;
  objects: Map<string, DbObject>;
}

const vectors = (...names: string[]) => Object.fromEntries(names.map((name) => [name, 3]));

/** How many numbers each value of the common primitives has, in the order they are stored. */
export const LAYOUTS: ReadonlyMap<string, Record<string, number>> = new Map(
  Object.entries<Record<string, number>>({
    arb8: vectors("V1", "V2", "V3", "V4", "V5", "V6", "V7", "V8"),
    tgc: vectors("V", "H", "A", "B", "C", "D"),
    ell: vectors("V", "A", "B", "C"),
    tor: { ...vectors("V", "H"), r_a: 1, r_h: 1 },
    half: { N: 3, d: 1 },
  }),
);

/** Kinds that are stored, and read, as another. */
export const ALIASES: ReadonlyMap<string, string> = new Map([
  ["rec", "tgc"],
  ["sph", "ell"],
]);

/** How deep operators, or combinations, may nest. */
export const MOST_DEPTH = 1500;

/** The fault for nesting beyond that. */
export function tooDeep(name: string) {
  return invalid(`"${name}" nests over ${MOST_DEPTH} deep.`, "Gather its members in groups.");
}

/** Whether an object is a region: one part, of one material. */
export function isRegion({ type, attributes }: DbObject): boolean {
  return type === "comb" && !/^(|0|no?|off|false)$/i.test(attributes.region ?? "");
}

/** Joins two trees. A run of one operator becomes one node, which keeps long trees shallow. */
export function joined(op: Operator, left: Tree, right: Tree): Tree {
  if (!("op" in left) || left.op !== op) return { op, parts: [left, right] };
  left.parts.push(right);
  return left;
}

/** A tree's leaves, from left to right. */
export function leavesOf(tree: Tree | undefined): Leaf[] {
  if (!tree) return [];
  return "op" in tree ? tree.parts.flatMap(leavesOf) : [tree];
}

/** A tree with each leaf replaced, or taken out. What is subtracted from nothing goes too. */
export function withLeaves(
  tree: Tree | undefined,
  replace: (leaf: Leaf) => Leaf | undefined,
): Tree | undefined {
  if (!tree || !("op" in tree)) return tree && replace(tree);
  const all = tree.parts.map((part) => withLeaves(part, replace));
  const parts = all.filter((part) => part !== undefined);
  if (tree.op === "-" && !all[0]) return undefined;
  return parts.length > 1 ? { op: tree.op, parts } : parts[0];
}

/** The transform that a matrix stands for. */
export function transformOf(matrix: readonly number[]): Transform {
  const column = (index: number) =>
    [0, 4, 8].map((row) => (matrix[row + index] as number) / (matrix[15] as number)) as Vec3;
  return { x: column(0), y: column(1), z: column(2), origin: column(3) };
}

/** The matrix of a transform. BRL-CAD wants an even scaling in the last entry. */
export function matrixOf({ x, y, z, origin }: Transform): number[] {
  const length = Math.hypot(...x);
  const factor = Math.abs(length - 1) < 1e-12 ? 1 : length;
  const rows = ([0, 1, 2] as const).flatMap((row) => [x[row], y[row], z[row], origin[row]]);
  return [...rows, 0, 0, 0, 1].map((entry) => entry / factor);
}
