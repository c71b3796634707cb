import { compose, IDENTITY, scaling, type Transform } from "@datumkit/cad/engine";
import type { Document } from "../database/binary.js";
import type { Placement } from "../database/graph.js";
import { namer } from "../database/names.js";
import { matrixOf } from "../database/objects.js";

/**
 * BRL-CAD takes two surfaces within 0.0005 mm for one, which shows wherever a round face runs into
 * a flat one. So rays look at an object this many times enlarged. A power of two rounds nothing.
 */
export const MAGNIFIED = 64;

/** A copy of a database in which each body has a region of its own, magnified. */
export interface Probe {
  bytes: Uint8Array;
  /** The name of each body's region. */
  regions: Map<string, string>;
}

/** An object in some place. */
export interface Subject {
  name: string;
  transform?: Transform;
}

// Every length in the record is four bytes wide.
function word(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeInt32BE(value);
  return bytes;
}

/** A region of one member, as version 5 of the .g format stores it. */
function recordOf(name: string, member: string, matrix: readonly number[]): Buffer {
  const leaf = Buffer.concat([Buffer.from(`${member}\0`), word(0)]);
  const counts = [1, 1, leaf.length, 0, 1].map(word);
  const doubles = Buffer.alloc(8 * matrix.length);
  for (const [index, entry] of matrix.entries()) doubles.writeDoubleBE(entry, 8 * index);
  const body = Buffer.concat([Buffer.of(2), ...counts, doubles, leaf]);
  const sections = [Buffer.from(`${name}\0`), Buffer.from("region\0R\0\0"), body];
  const content = Buffer.concat(sections.flatMap((section) => [word(section.length), section]));
  const header = Buffer.of(0x76, 0xb0, 0xa0, 0xa0, 1, 31);
  const chunks = Math.ceil((header.length + 4 + content.length + 1) / 8);
  const record = Buffer.concat([header, word(chunks), content], 8 * chunks);
  return record.fill(0x35, record.length - 1);
}

/** Adds the regions to the end of a database. With one each, rays can tell two uses of an object apart. */
export function probeOf(
  database: Uint8Array,
  taken: Iterable<string>,
  bodies: Iterable<readonly [body: string, Subject]>,
): Probe {
  const nameFor = namer(taken);
  const regions = new Map<string, string>();
  const enlarging = scaling(IDENTITY.origin, [MAGNIFIED, MAGNIFIED, MAGNIFIED]);
  const records = [...bodies].map(([body, { name, transform = IDENTITY }]) => {
    const region = nameFor("datumkit_probe");
    regions.set(body, region);
    return recordOf(region, name, matrixOf(compose(transform, enlarging)));
  });
  return { bytes: Buffer.concat([database, ...records]), regions };
}

/** The same for placements in a file. */
export function probeOfPlaced(
  { bytes, objects }: Document,
  bodies: Iterable<readonly [body: string, Placement]>,
): Probe {
  const subjects = [...bodies].map(
    ([body, { object, transform }]) => [body, { name: object.name, transform }] as const,
  );
  return probeOf(bytes, objects.keys(), subjects);
}
