import * as z from "zod";
import { suggest } from "../wording.js";

/** The holes that a metric screw needs, in millimetres. */
export interface Screw {
  diameter: number;
  /** ISO 261 coarse, unless the size names another. */
  pitch: number;
  /** ISO 273 fine, medium and coarse clearance. */
  close: number;
  normal: number;
  loose: number;
  /** The drill for cutting its thread (ISO 2306). */
  tap: number;
  /** For an ISO 4762 socket head (DIN 974-1, row 1), deep enough to sink the head. */
  counterbore: { diameter: number; depth: number };
  /** The theoretical head diameter of an ISO 10642 countersunk screw. */
  countersink?: number;
  /** For the usual brass heat-set insert. Makers differ, so check the data sheet. */
  insert?: { diameter: number; length: number };
}

type Row = [
  diameter: number,
  pitch: number,
  close: number,
  normal: number,
  loose: number,
  tap: number,
  counterbore: number,
  counterboreDepth: number,
  countersink?: number,
  insert?: number,
  insertLength?: number,
];

const ROWS: Row[] = [
  [1.6, 0.35, 1.7, 1.8, 2, 1.25, 3.5, 2],
  [2, 0.4, 2.2, 2.4, 2.6, 1.6, 4.4, 2.4, 4.7, 3.2, 4],
  [2.5, 0.45, 2.7, 2.9, 3.1, 2.05, 5.5, 2.9, 5.88, 4, 5.7],
  [3, 0.5, 3.2, 3.4, 3.6, 2.5, 6.5, 3.4, 6.72, 4, 5.7],
  [4, 0.7, 4.3, 4.5, 4.8, 3.3, 8, 4.4, 8.96, 5.6, 8.1],
  [5, 0.8, 5.3, 5.5, 5.8, 4.2, 10, 5.4, 11.2, 6.4, 9.5],
  [6, 1, 6.4, 6.6, 7, 5, 11, 6.4, 13.44, 8, 12.7],
  [8, 1.25, 8.4, 9, 10, 6.8, 15, 8.6, 17.92, 9.7, 12.7],
  [10, 1.5, 10.5, 11, 12, 8.5, 18, 10.6, 22.4],
  [12, 1.75, 13, 13.5, 14.5, 10.2, 20, 12.6, 26.88],
  [14, 2, 15, 15.5, 16.5, 12, 24, 14.6, 30.8],
  [16, 2, 17, 17.5, 18.5, 14, 26, 16.6, 33.6],
  [20, 2.5, 21, 22, 24, 17.5, 33, 20.6, 40.32],
  [24, 3, 25, 26, 28, 21, 40, 24.8],
  [30, 3.5, 31, 33, 35, 26.5, 50, 31],
  [36, 4, 37, 39, 42, 32, 58, 37],
];

/** The screw of a size such as `M6` or `M8x1`. */
function screwOf(size: string): Screw | undefined {
  const [, nominal, fine] = /^M(\d+(?:\.\d+)?)(?:\s*[x×]\s*(\d*\.?\d+))?$/i.exec(size.trim()) ?? [];
  const row = ROWS.find(([diameter]) => diameter === Number(nominal));
  if (!row) return undefined;
  const [diameter, coarse, close, normal, loose, tap, bore, depth, countersink, insert, length] =
    row;
  const pitch = fine ? Number(fine) : coarse;
  if (pitch < 0.2 || pitch > coarse) return undefined;
  return {
    diameter,
    pitch,
    close,
    normal,
    loose,
    tap: pitch === coarse ? tap : diameter - pitch,
    counterbore: { diameter: bore, depth },
    countersink,
    insert: insert && length ? { diameter: insert, length } : undefined,
  };
}

/** A field that takes a metric screw size, and gives its figures. */
export const screwSize = z.string().transform((size, context) => {
  const screw = screwOf(size);
  if (screw) return screw;
  const sizes = ROWS.map(([diameter]) => `M${diameter}`);
  const hint = `${suggest(size, sizes)} A fine pitch is written M8x1. Otherwise give a diameter.`;
  context.addIssue({ code: "custom", message: `${JSON.stringify(size)} is not known.\n${hint}` });
  return z.NEVER;
});
