import { Fault, invalid } from "@datumkit/cad/engine";
import {
  ALIASES,
  type Database,
  type DbObject,
  isRegion,
  joined,
  LAYOUTS,
  MOST_DEPTH,
  type Operator,
  type Tree,
  tooDeep,
} from "./objects.js";
import { type Command, commandsOf, listOf, wordsOf } from "./tcl.js";

// The .asc form: the same `put` and `attr` commands that MGED takes.

/** Up to this many parts are written as a chain, as people write them. More are halved. */
const LONGEST_CHAIN = 64;
const VERBS = ["title", "units", "put", "attr", "color"];

function numbersText(numbers: ArrayLike<number>): string {
  const all = Array.from(numbers);
  if (!all.every(Number.isFinite))
    throw invalid("A coordinate is not a finite number.", "Check the dimensions.");
  return all.map((number) => (Math.abs(number) < 1e-14 ? 0 : number)).join(" ");
}

/** A tree as BRL-CAD writes it, with two operands to each operator. */
function treeText(tree: Tree | undefined): string {
  if (!tree) return "";
  if (!("op" in tree))
    return listOf(["l", tree.name, ...(tree.matrix ? [numbersText(tree.matrix)] : [])]);
  const { op, parts } = tree;
  if (parts.length <= LONGEST_CHAIN)
    return parts.map(treeText).reduce((left, right) => `${op} {${left}} {${right}}`);
  const cut = op === "-" ? 1 : parts.length >> 1;
  const halves = [parts.slice(0, cut), parts.slice(cut)];
  return treeText({
    op,
    parts: halves.map((half) => ({ op: op === "-" ? "u" : op, parts: half })),
  });
}

function triplesText(numbers: Float32Array | Float64Array | Uint32Array): string {
  const triple = (_: unknown, at: number) =>
    `{${numbersText(numbers.subarray(3 * at, 3 * at + 3))}}`;
  return Array.from({ length: numbers.length / 3 }, triple).join(" ");
}

/** The names and values that `put` and `adjust` take for an object. */
export function fieldsOf(object: DbObject): string[] {
  const { type, tree, mesh, values = {} } = object;
  if (type === "comb") return ["region", isRegion(object) ? "yes" : "no", "tree", treeText(tree)];
  if (!mesh) return Object.entries(values).flatMap(([key, value]) => [key, numbersText(value)]);
  const [vertices, faces] = [triplesText(mesh.positions), triplesText(mesh.triangles)];
  return ["mode", "volume", "orient", "rh", "V", vertices, "F", faces];
}

/** The commands that make an object. They take millimetres, whatever unit the database shows. */
export function commandsFor(object: DbObject): string[][] {
  const { name, type, attributes } = object;
  const pairs = Object.entries(attributes).filter(([key]) => key !== "region");
  const put = ["put", name, type, ...fieldsOf(object)];
  return pairs.length > 0 ? [put, ["attr", "set", name, ...pairs.flat()]] : [put];
}

/** Commands as a text database. Unless a title comes first, BRL-CAD takes it for an older format. */
export function textOf(title: string, commands: readonly (readonly string[])[]): string {
  return [["title", title], ["units", "mm"], ...commands]
    .map((words) => `${listOf(words)}\n`)
    .join("");
}

/** The commands of a `.asc` file, of which none does more than describe objects. */
export function commandsIn(bytes: Uint8Array, name: string): Command[] {
  try {
    const text = new TextDecoder().decode(bytes);
    const commands = commandsOf(text.replace(/\r\n?/g, "\n").replaceAll("\u00a0", " "));
    const stray = commands.find(({ words: [verb = ""] }) => !VERBS.includes(verb));
    if (!stray) return commands;
    throw invalid(
      `Line ${stray.line} starts with ${JSON.stringify(stray.words[0]?.slice(0, 20))}, not one of ${VERBS.join(", ")}.`,
      "Save it as UTF-8. If it is in the old line format, or a script, convert it with asc2g first.",
    );
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    throw new Fault(
      error.diagnostics.map((one) => ({ ...one, message: `${name}: ${one.message}` })),
    );
  }
}

const numbersIn = (text: string) => (text.match(/[^\s{}]+/g) ?? []).map(Number);

function treeIn(text: string, name: string, depth = 0): Tree | undefined {
  if (depth > MOST_DEPTH) throw tooDeep(name);
  const [op, first = "", second] = wordsOf(text);
  if (op === undefined) return undefined;
  if (op === "l") return { name: first, ...(second && { matrix: numbersIn(second) }) };
  const [left, right] = [first, second ?? ""].map((part) => treeIn(part, name, depth + 1));
  if (left && right && /^[un+^-]$/.test(op))
    return joined((op === "+" ? "n" : op) as Operator, left, right);
  throw invalid(`The tree of "${name}" is malformed.`, "Give each operator two operands.");
}

const pairsOf = (words: readonly string[]): Record<string, string> =>
  Object.fromEntries(
    words.flatMap((key, at) => (at % 2 === 0 ? [[key, words[at + 1] ?? ""]] : [])),
  );

/** The object that some words describe, as `put` takes them after its name and as `get` gives them. */
export function objectOf(name: string, [stated = "", ...rest]: readonly string[]): DbObject {
  const type = ALIASES.get(stated) ?? stated;
  const fields = pairsOf(rest);
  const object: DbObject = { name, type, attributes: {} };
  const layout = LAYOUTS.get(type);
  if (type === "comb") {
    object.attributes.region = fields.region ?? "no";
    object.tree = treeIn(fields.tree ?? "", name);
  } else if (type === "bot" && fields.mode === "volume") {
    const [positions, triangles] = [numbersIn(fields.V ?? ""), numbersIn(fields.F ?? "")];
    object.mesh = {
      positions: Float64Array.from(positions),
      triangles: Uint32Array.from(triangles),
    };
  } else if (layout) {
    const values = Object.entries(layout).map(([key, count]) => [
      key,
      numbersIn(fields[key] ?? "0 ".repeat(count)),
    ]);
    object.values = Object.fromEntries(values);
  }
  return object;
}

/** The objects of a `.asc` file, read without BRL-CAD. */
export function readText(bytes: Uint8Array, name: string): Pick<Database, "objects"> {
  const objects = new Map<string, DbObject>();
  for (const { words } of commandsIn(bytes, name)) {
    const [verb, first = "", ...rest] = words;
    if (verb === "put") objects.set(first, objectOf(first, rest));
    if (verb === "attr" && first === "set")
      Object.assign(objects.get(rest[0] ?? "")?.attributes ?? {}, pairsOf(rest.slice(1)));
  }
  return { objects };
}
