import { invalid } from "../diagnostic.js";
import type { Mesh } from "../engine/mesh.js";

const HEADER = 84;
const RECORD = 50;
const AGAIN = "Export it again as STL.";

/** The numbers of a file's vertices, nine for each triangle. */
type Numbers = Float32Array;

function readBinary(view: DataView, count: number): Numbers {
  const numbers = new Float32Array(9 * count);
  for (let triangle = 0; triangle < count; triangle++) {
    // The stored normal is often wrong, and the order of the vertices says the same.
    const start = HEADER + RECORD * triangle + 12;
    for (let index = 0; index < 9; index++)
      numbers[9 * triangle + index] = view.getFloat32(start + 4 * index, true);
  }
  return numbers;
}

function readText(text: string, name: string): Numbers {
  const numbers: number[] = [];
  let corners = 0;
  let isOpen = false;
  // A solid's name may hold any word, so its line is taken whole.
  const words = /\b(?:(end ?)?solid\b.*|vertex\s+(\S+)\s+(\S+)\s+(\S+)|(end ?loop))/gi;
  for (const { 0: all, 1: end, 2: x, 3: y, 4: z, 5: endLoop, index } of text.matchAll(words)) {
    const problem = (what: string, hint = AGAIN) =>
      invalid(`Line ${text.slice(0, index).split("\n").length} of ${name} ${what}.`, hint);
    if (x) {
      const point = [x, y, z].map(Number);
      if (!point.every(Number.isFinite)) {
        const hint = all.includes(",") ? "Export it with decimal points, or as binary STL." : AGAIN;
        throw problem("has a vertex that is not three numbers", hint);
      }
      numbers.push(...point);
      corners++;
    } else if (endLoop) {
      if (corners !== 3) throw problem(`ends a facet with ${corners} vertices, not 3`);
      corners = 0;
    } else {
      isOpen = !end;
    }
  }
  if (isOpen || corners > 0) throw invalid(`${name} is cut short: it has no "endsolid".`, AGAIN);
  return Float32Array.from(numbers);
}

function numbersOf(bytes: Uint8Array, name: string): Numbers {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const count = bytes.length < HEADER ? 0 : view.getUint32(80, true);
  // Binary files may start with "solid" too. Text in the place of the count would claim gigabytes.
  if (count > 0 && HEADER + RECORD * count <= bytes.length) return readBinary(view, count);
  const isBinary = bytes.length >= HEADER && bytes[83] === 0;
  const text = isBinary ? "" : new TextDecoder().decode(bytes);
  if (/^\s*solid/i.test(text)) return readText(text, name);
  // UTF-16 has a zero in every other byte, which no real count of triangles has.
  if (!isBinary || (bytes[81] === 0 && bytes[82] !== 0))
    throw invalid(`${name} is neither binary STL nor STL text in ASCII or UTF-8.`, AGAIN);
  const held = Math.floor((bytes.length - HEADER) / RECORD);
  if (count === 0 && held === 0) return new Float32Array();
  const cause = held < count ? "is cut short" : "is damaged";
  throw invalid(`${name} ${cause}: it states ${count} triangles and holds ${held}.`, AGAIN);
}

/** The triangles of a binary or ASCII STL file, in its own numbers and not yet joined. */
export function readStl(bytes: Uint8Array, name: string, mostTriangles: number): Mesh {
  const positions = numbersOf(bytes, name);
  const count = positions.length / 9;
  if (count === 0) throw invalid(`${name} holds no triangles.`, AGAIN);
  if (count > mostTriangles) {
    throw invalid(
      `${name} has ${count} triangles, over the limit of ${mostTriangles}.`,
      "Export it more coarsely or as STEP, or simplify it in a mesh editor.",
    );
  }
  if (!positions.every(Number.isFinite))
    throw invalid(`${name} has a vertex that is not a finite number.`, AGAIN);
  return { positions, triangles: new Uint32Array(3 * count).map((_, corner) => corner) };
}
