import { ASKEW, type Boundary } from "../boundary/boundary.js";
import { type Sheet, spotNumber } from "../boundary/sheet.js";
import { type Bounds, sizeOf } from "../geometry/bounds.js";
import { toWorld } from "../geometry/frame.js";
import { combineIntervals, type Interval } from "../geometry/groups.js";
import { IDENTITY, type Transform, transformVector } from "../geometry/transform.js";
import { along, unit, type Vec3 } from "../geometry/vector.js";
import { show } from "../wording.js";
import type { Solid } from "./solids.js";

/** A line that a check looks along. */
export interface Ray {
  /** The feature whose face placed it. */
  feature?: string;
  origin: Vec3;
  direction: Vec3;
  /** The material that the design puts on it, if that has been worked out. */
  expected?: Interval[];
}

// Slanted, so that in a plate it leaves soon and does not run the length of a row of holes.
function rayThrough(
  solid: Solid | undefined,
  sheet: Sheet,
  number: number,
  transform: Transform,
): Ray | undefined {
  const spot = spotNumber(sheet, number);
  if (!spot) return undefined;
  const origin = toWorld(transform, spot.point);
  const direction = unit(along(unit(transformVector(transform, spot.normal)), ASKEW, 0.45));
  return { origin, direction, expected: solid?.material(origin, direction) };
}

/** Rays through each face that was drawn, where it should show. */
export function* drawnRays(solid: Solid): Generator<Ray> {
  for (const { feature, sheet, isFlat, transform } of solid.faces()) {
    let wanted = isFlat ? 1 : 2;
    for (let number = 0; number < (isFlat ? 2 : 12) && wanted > 0; number++) {
      const ray = rayThrough(solid, sheet, number, transform);
      const shows = ray?.expected?.flat().some((end) => Math.abs(end) < 1e-4);
      if (shows) wanted--;
      if (ray && (shows || number === 0)) yield { feature, ...ray };
    }
  }
}

/** A ray through each face that was built, which finds what nobody drew. */
export function* builtRays(built: Boundary, solid?: Solid): Generator<Ray> {
  for (const { sheet, patch } of built.faces) {
    for (let number = 0; number < 40; number++) {
      const ray = rayThrough(solid, sheet, number, IDENTITY);
      if (!ray) continue;
      yield { feature: patch.origins[0]?.feature, ...ray };
      break;
    }
  }
}

/** Rays through points all over a box, in all directions. They owe nothing to any face. */
export function* scatteredRays(bounds: Bounds, count: number): Generator<Ray> {
  const size = sizeOf(bounds);
  for (let number = 1; number <= count; number++) {
    // Multiples of the roots of different primes fill a cube evenly.
    const share = (prime: number) => (number * Math.sqrt(prime)) % 1;
    const origin = [2, 3, 5].map(
      (prime, axis) => (bounds.min[axis] as number) + share(prime) * (size[axis] as number),
    ) as Vec3;
    const [rise, turn] = [share(7), 2 * Math.PI * share(11)];
    const run = Math.sqrt(1 - rise * rise);
    yield { origin, direction: [run * Math.cos(turn), run * Math.sin(turn), rise] };
  }
}

/** A ray that grazes a face magnifies rounding. A true difference also shows on one from here. */
export function beside(origin: Vec3): Vec3 {
  return along(origin, ASKEW.toReversed() as Vec3, 0.003);
}

/** The stretches, longer than a tolerance, where what was found is neither as expected nor `otherwise`. */
export function wrongStretches(
  found: readonly Interval[],
  expected: readonly Interval[],
  tolerance: number,
  otherwise?: () => Interval[] | undefined,
): Interval[] {
  const isLong = ([from, to]: Interval) => to - from > tolerance;
  const against = (other: readonly Interval[]) =>
    combineIntervals(found, other, (first, second) => first !== second);
  const wrong = against(expected).filter(isLong);
  const second = wrong.length > 0 && otherwise?.();
  if (!second) return wrong;
  return combineIntervals(wrong, against(second), (one, other) => one && other).filter(isLong);
}

/** A wrong stretch in a sentence. */
export function describeStretch(
  { origin, direction }: Ray,
  wrong: Interval,
  found: readonly Interval[],
  subject: string,
  standard: string,
): string {
  const middle = (wrong[0] + wrong[1]) / 2;
  const isSolid = found.some(([from, to]) => from < middle && middle < to);
  const [from, to] = wrong.map((distance) => show(along(origin, direction, distance)));
  const [has, expected] = isSolid ? ["material", "none"] : ["no material", "some"];
  return `${subject} has ${has} from ${from} to ${to}, where ${standard} has ${expected}.`;
}
