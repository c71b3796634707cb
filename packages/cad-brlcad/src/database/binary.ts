import { Fault, invalid, type Mesh } from "@datumkit/cad/engine";
import {
  ALIASES,
  type Database,
  type DbObject,
  joined,
  LAYOUTS,
  type Leaf,
  MOST_DEPTH,
  type Operator,
  type Tree,
  tooDeep,
} from "./objects.js";

// Version 5 of the .g format. It is read here, since MGED's listings round numbers and flatten
// trees, and since only the stored bytes can show that an object is exactly as it was.

const TYPES =
  `- tor tgc ell arb8 ars half rec poly bspline sph nmg ebm vol arbn pipe part rpc rhc epa
  ehy eto grip joint hf dsp sketch extrude submodel cline bot comb - binunif - superell metaball brep
  hyp constraint revolve pnts annot hrt datum script material`.split(/\s+/);
const OPERATORS: Record<number, Operator> = { 2: "u", 3: "n", 4: "-", 5: "^" };
const [FIRST_BYTE, LAST_BYTE, IS_PRESENT, IS_HIDDEN] = [0x76, 0x35, 0x20, 0x04];
/** Where the name of its sketch starts in an object's body. */
const SKETCH_AT: Record<string, number> = { extrude: 100, revolve: 80 };
const SOLID_MODE = 2;

/** Reads in order, and throws a `RangeError` at the end of its bytes. */
class Cursor {
  at = 0;

  constructor(readonly bytes: Buffer) {}

  take(count: number): Buffer {
    if (this.at + count > this.bytes.length) throw new RangeError("It ends too soon.");
    this.at += count;
    return this.bytes.subarray(this.at - count, this.at);
  }

  /** A whole number of 1, 2, 4 or 8 bytes, by a code from 0 to 3. */
  whole(width = 0): number {
    return this.take(1 << (width & 3)).reduce((sum, byte) => sum * 256 + byte, 0);
  }

  doubles(count: number): number[] {
    const bytes = this.take(8 * count);
    return Array.from({ length: count }, (_, index) => bytes.readDoubleBE(8 * index));
  }

  text(): string {
    const end = this.bytes.indexOf(0, this.at);
    return this.take(end < 0 ? Infinity : end - this.at + 1)
      .toString("utf8")
      .slice(0, -1);
  }
}

function treeIn(body: Cursor, name: string): Tree | undefined {
  const width = body.whole();
  const [matrixCount = 0, leafCount = 0, , tokenCount = 0] = [0, 1, 2, 3, 4].map(() =>
    body.whole(width),
  );
  const matrices = new Cursor(body.take(128 * matrixCount));
  const leaves: Leaf[] = [];
  while (leaves.length < leafCount) {
    const leaf = { name: body.text() };
    matrices.at = 128 * body.whole(width);
    leaves.push(matrices.at < 128 * matrixCount ? { ...leaf, matrix: matrices.doubles(16) } : leaf);
  }
  if (tokenCount === 0) return leaves.length > 1 ? { op: "u", parts: leaves } : leaves[0];
  const stack: { tree: Tree; depth: number }[] = [];
  let next = 0;
  for (const token of body.take(tokenCount)) {
    const op = OPERATORS[token];
    const leaf = token === 1 && leaves[next++];
    const [left, right] = op ? stack.splice(-2) : [];
    if (leaf) stack.push({ tree: leaf, depth: 0 });
    else if (op && left && right) {
      const tree = joined(op, left.tree, right.tree);
      const depth = Math.max(left.depth + Number(tree !== left.tree), right.depth + 1);
      if (depth > MOST_DEPTH) throw tooDeep(name);
      stack.push({ tree, depth });
    } else throw new RangeError(`The tree of "${name}" is malformed.`);
  }
  return stack[0]?.tree;
}

function meshIn(body: Cursor): Mesh | undefined {
  const [vertices, faces] = [body.whole(2), body.whole(2)];
  const [, mode] = body.take(3);
  if (mode !== SOLID_MODE) return undefined;
  const positions = Float64Array.from(body.doubles(3 * vertices));
  const corners = body.take(12 * faces);
  const triangles = new Uint32Array(3 * faces).map((_, index) => corners.readUInt32BE(4 * index));
  return { positions, triangles };
}

function geometryIn(body: Cursor, type: string, name: string): Partial<DbObject> {
  if (type === "comb") return { tree: treeIn(body, name) };
  if (type === "bot") return { mesh: meshIn(body) };
  const sketchAt = SKETCH_AT[type];
  if (sketchAt) return { sketch: new Cursor(body.bytes.subarray(sketchAt)).text() };
  const layout = Object.entries(LAYOUTS.get(type) ?? {});
  const values = layout.map(([key, count]) => [key, body.doubles(count)]);
  return values.length > 0 ? { values: Object.fromEntries(values) } : {};
}

/** The next object, unless that is the header or free space. */
function nextObject(file: Cursor): DbObject | undefined {
  const start = file.at;
  const [first, flags = 0, attributeFlags = 0, bodyFlags = 0, major, minor = 0] = file.take(6);
  const end = start + 8 * file.whole(flags >> 6);
  if (first !== FIRST_BYTE || end <= file.at || file.bytes[end - 1] !== LAST_BYTE)
    throw new RangeError(`The object at byte ${start} is cut short or malformed.`);
  const record = new Cursor(file.take(end - file.at));
  if ((flags & 3) !== 0 || !(flags & IS_PRESENT)) return undefined;
  const name = new Cursor(record.take(record.whole(flags >> 3))).text();
  const [pairs, body] = [attributeFlags, bodyFlags].map((own) =>
    record.take(own & IS_PRESENT ? record.whole(own >> 6) : 0),
  ) as [Buffer, Buffer];
  const attributes: [string, string][] = [];
  for (const list = new Cursor(pairs); pairs[list.at]; )
    attributes.push([list.text(), list.text()]);
  const stated = major === 1 ? (TYPES[minor] ?? `type ${minor}`) : "data";
  const type = ALIASES.get(stated) ?? stated;
  const content = [Uint8Array.of(flags & IS_HIDDEN, minor), body];
  const stored = { record: file.bytes.subarray(start, end), content };
  const geometry = geometryIn(new Cursor(body), type, name);
  return { name, type, attributes: Object.fromEntries(attributes), stored, ...geometry };
}

/** Whether some bytes start as a `.g` file does. */
export function isBinary(bytes: Uint8Array): boolean {
  return bytes[0] === FIRST_BYTE && bytes[7] === LAST_BYTE;
}

/** Reads a `.g` file. It needs no BRL-CAD. A file that is not one throws a `Fault`. */
export function readDatabase(bytes: Uint8Array, name = "The database"): Database {
  const file = new Cursor(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  if (/^I.v4/s.test(file.bytes.toString("latin1", 0, 4)))
    throw invalid(`${name} is in BRL-CAD's old version 4 format.`, "Convert it with dbupgrade.");
  if (!isBinary(bytes))
    throw invalid(`${name} is not a BRL-CAD database.`, "If it is a text one, name it .asc.");
  const objects = new Map<string, DbObject>();
  try {
    while (file.at < bytes.length) {
      const object = nextObject(file);
      // BRL-CAD too goes by the first of two with one name.
      if (object && !objects.has(object.name)) objects.set(object.name, object);
    }
  } catch (error) {
    if (error instanceof Fault) throw error;
    throw invalid(`${name} is damaged. ${(error as Error).message}`, "Restore it from a backup.");
  }
  const settings = objects.get("_GLOBAL");
  const { title = "", units = "1" } = settings?.attributes ?? {};
  objects.delete("_GLOBAL");
  return { title, unit: Number(units) || 1, settings, objects };
}

/** A `.g` file, and what it holds. */
export interface Document extends Database {
  bytes: Uint8Array;
}

/** Reads a `.g` file, and keeps its bytes. */
export function documentOf(bytes: Uint8Array, name?: string): Document {
  return { ...readDatabase(bytes, name), bytes };
}

/** A `.g` file of only some objects of another. */
export function excerptOf({ bytes, settings, objects }: Document, names: string[]): Uint8Array {
  const chosen = [settings, ...names.map((name) => objects.get(name))];
  const records = chosen.flatMap((object) => object?.stored?.record ?? []);
  return Buffer.concat([bytes.subarray(0, 8), ...records]);
}
