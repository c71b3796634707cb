import type { Vec3 } from "../geometry/vector.js";

/** A point of a face, with the outward normal there. */
export interface Spot {
  point: Vec3;
  normal: Vec3;
}

/** Where a line passes through a face. */
export interface Hit {
  /** Along the line, from its origin. */
  distance: number;
  normal: Vec3;
}

/** One face, ready for questions. Places on it are given as shares of its extent, from 0 to 1. */
export interface Sheet {
  hits(origin: Vec3, direction: Vec3): Hit[];
  nearest(point: Vec3): Vec3 | undefined;
  /** The spot at that place, unless the place falls outside the face. */
  spotAt(across: number, up: number): Spot | undefined;
  /** Points along its rim, one list for each stretch. On a curve they are at most 45° apart. */
  rim(): Vec3[][];
}

/** One of an endless run of places that fill a square evenly at any count, and line up with nothing. */
export function placeNumber(number: number): [number, number] {
  // The steps are the first two powers of one over the plastic number.
  return [(0.37 + number * 0.7548776662) % 1, (0.43 + number * 0.569840291) % 1];
}

/** The spot at one of those places, unless it falls outside the face. */
export function spotNumber(sheet: Sheet, number: number): Spot | undefined {
  return sheet.spotAt(...placeNumber(number));
}

/** Spots spread evenly over a face: of `count` places, those that fall on it. */
export function spotsOn(sheet: Sheet, count: number): Spot[] {
  return Array.from({ length: count }, (_, number) => spotNumber(sheet, number)).filter(
    (spot) => spot !== undefined,
  );
}

/** Shares from 0 to 1 that part a turn of so many radians into steps of 45° at most. */
export function sharesOfTurn(radians: number): number[] {
  const steps = Math.max(2, Math.ceil(Math.abs(radians) / (Math.PI / 4) - 1e-6));
  return Array.from({ length: steps + 1 }, (_, step) => step / steps);
}
