import { DatumkitError } from "@datumkit/core";
import { EDGE_COLUMNS, FACE_COLUMNS } from "./facts.js";
import type { SceneBody, SceneData } from "./scene.js";

/** The media type of an encoded scene. */
export const SCENE_MEDIA_TYPE = "application/vnd.datumkit.scene";
/** The version of the encoding. */
export const SCENE_FORMAT = 1;

/** "DKSC". After it come the version and the length of the JSON, then the JSON, then its arrays. */
const MAGIC = 0x43534b44;
const HEADER_BYTES = 12;
const ARRAYS = { Int8Array, Uint16Array, Uint32Array, Float32Array, Float64Array };

/** Stands for a typed array in the JSON. `offset` counts bytes from the first array. */
interface Slot {
  array: keyof typeof ARRAYS;
  offset: number;
  length: number;
}

const aligned = (bytes: number) => Math.ceil(bytes / 8) * 8;

/** A scene as bytes. */
export function encodeScene(scene: SceneData): Uint8Array<ArrayBuffer> {
  const arrays: { bytes: Uint8Array; offset: number }[] = [];
  let end = 0;
  const json = JSON.stringify(scene, (_key, value) => {
    if (!ArrayBuffer.isView(value)) return value;
    const { length, [Symbol.toStringTag]: array } = value as Float32Array;
    const offset = end;
    arrays.push({
      bytes: new Uint8Array(value.buffer, value.byteOffset, value.byteLength),
      offset,
    });
    end = aligned(end + value.byteLength);
    return { array, offset, length };
  });
  const text = new TextEncoder().encode(json);
  const start = aligned(HEADER_BYTES + text.length);
  const encoded = new Uint8Array(start + end);
  new Uint32Array(encoded.buffer, 0, 3).set([MAGIC, SCENE_FORMAT, text.length]);
  encoded.set(text, HEADER_BYTES);
  for (const { bytes, offset } of arrays) encoded.set(bytes, start + offset);
  return encoded;
}

function covers(runs: Uint32Array, items: number, rows: number): boolean {
  let total = 0;
  for (let at = 0; at < runs.length; at += 2) {
    if ((runs[at] as number) >= rows) return false;
    total += runs[at + 1] as number;
  }
  return total === items;
}

function isWhole(body: SceneBody, { faces, edges }: SceneData): boolean {
  const vertices = body.positions.length / 3;
  for (let corner = 0; corner < body.triangles.length; corner++)
    if ((body.triangles[corner] as number) >= vertices) return false;
  return (
    body.normals.length === body.positions.length &&
    covers(body.faceRuns, body.triangles.length / 3, faces.length / FACE_COLUMNS) &&
    covers(body.edgeRuns, body.edgePoints.length / 3, edges.length / EDGE_COLUMNS)
  );
}

function readScene(bytes: Uint8Array, textBytes: number): SceneData {
  const start = aligned(HEADER_BYTES + textBytes);
  const text = new TextDecoder().decode(bytes.subarray(HEADER_BYTES, HEADER_BYTES + textBytes));
  const scene: SceneData = JSON.parse(text, (_key, value) => {
    if (value?.array === undefined) return value;
    const { array, offset, length } = value as Slot;
    const type = ARRAYS[array];
    if (!(offset >= 0 && start + offset + length * type.BYTES_PER_ELEMENT <= bytes.length))
      throw new RangeError("An array runs past the end.");
    return new type(bytes.buffer as ArrayBuffer, bytes.byteOffset + start + offset, length);
  });
  const { bounds, bodies, origins, groups, marks } = scene;
  const isSound =
    [...bounds.min, ...bounds.max].every(Number.isFinite) &&
    [origins, groups, marks].every(Array.isArray) &&
    bodies.every((body) => isWhole(body, scene));
  if (!isSound) throw new RangeError("Its tables do not agree.");
  return scene;
}

/** Reads a scene. Its arrays share the given memory. Other bytes throw an `invalid-input` error. */
export function decodeScene(encoded: Uint8Array | ArrayBuffer): SceneData {
  const given = ArrayBuffer.isView(encoded) ? encoded : new Uint8Array(encoded);
  const bytes = given.byteOffset % 8 === 0 ? given : new Uint8Array(given);
  const [magic, format, textBytes = 0] =
    bytes.length < HEADER_BYTES ? [] : new Uint32Array(bytes.buffer, bytes.byteOffset, 3);
  if (magic !== MAGIC) {
    throw new DatumkitError("invalid-input", "This is not a datumkit scene.", {
      hint: "Give the bytes that sceneOf returns, unchanged.",
    });
  }
  if (format !== SCENE_FORMAT) {
    const message = `This scene has format ${format}, and only ${SCENE_FORMAT} can be read.`;
    throw new DatumkitError("invalid-input", message, {
      hint: "Update the viewer and @datumkit/cad together.",
    });
  }
  try {
    return readScene(bytes, textBytes);
  } catch (cause) {
    throw new DatumkitError("invalid-input", "This scene is damaged or cut short.", {
      hint: "Make or fetch it again.",
      cause,
    });
  }
}
