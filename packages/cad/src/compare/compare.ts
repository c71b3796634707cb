import type { WorkOptions } from "@datumkit/core";
import {
  type Boundary,
  type BoundaryFace,
  type BoundaryOptions,
  boundaryOf,
} from "../boundary/boundary.js";
import type { Part } from "../engine/engine.js";
import {
  type Bounds,
  centerOf,
  encloses,
  grown,
  overlaps,
  sizeOf,
  unionOf,
} from "../geometry/bounds.js";
import { BoxTree } from "../geometry/box-tree.js";
import { sumOf } from "../geometry/groups.js";
import { add, subtract, type Vec3 } from "../geometry/vector.js";
import { totalOf } from "../measure/totals.js";
import { DEFAULT_TOLERANCE } from "../requirements/check.js";
import { counted, listed, round, show } from "../wording.js";
import { type Amounts, amountsIn, isInLine } from "./amounts.js";
import { type Stray, straysOf, touchingGroups } from "./strays.js";

/** One place where two solids differ. */
export interface Difference {
  /** What the second has that the first has not, in mm³, to within a few percent. */
  added: number;
  /** What the first has that the second has not. */
  removed: number;
  bounds: Bounds;
  /** A point where the two surfaces are furthest apart, and how far that is in millimetres. */
  at: Vec3;
  distance: number;
  /** The features whose faces bound it. */
  features: string[];
}

/** How two solids compare. */
export interface Comparison {
  /** Whether each surface is within the tolerance of the other, and they are in as many pieces. */
  same: boolean;
  tolerance: number;
  added: number;
  removed: number;
  /** The number of solids in each. */
  solids: [number, number];
  /** Largest first. */
  differences: Difference[];
}

/** How two solids are compared. */
export interface CompareOptions extends WorkOptions {
  /** In millimetres. Defaults to 0.01. */
  tolerance?: number;
  /** Of the second part, only these. */
  bodies?: BoundaryOptions["bodies"];
  /** Differences that touch one of these boxes are left out. */
  excused?: readonly Bounds[];
}

interface Region {
  bounds: Bounds;
  strays: Stray[];
}

/** Rays for all regions together, and the most and least for one. */
const RAYS = { all: 24_000, most: 5000, least: 120 };

function merged(regions: readonly Region[], margin: number): Region[] {
  const groups = touchingGroups(regions, margin).map((group) => ({
    bounds: unionOf(group.map(({ bounds }) => bounds)),
    strays: group.flatMap(({ strays }) => strays),
  }));
  return groups.length < regions.length ? merged(groups, margin) : groups;
}

// Regions that are alike but for their place, as in a pattern, are measured once.
function likenessOf({ bounds, strays }: Region): string {
  const sum = strays.reduce<Vec3>(
    (total, stray) => add(total, subtract(centerOf(stray.bounds), bounds.min)),
    [0, 0, 0],
  );
  const areas = sumOf(strays, ({ distance }) => distance);
  return [strays.length, areas, ...sum, ...sizeOf(bounds)].map((value) => round(value, 4)).join();
}

/** Measures regions. One whose material turns out to reach further is widened and measured again. */
async function measured(
  regions: readonly Region[],
  sidesFor: (boxes: Bounds[]) => Promise<[Boundary, Boundary]>,
  tolerance: number,
  tries = 4,
): Promise<(Region & Amounts)[]> {
  const sides = await sidesFor(regions.map(({ bounds }) => grown(bounds, tolerance / 2)));
  const keyed = regions.map((region) => ({ ...region, key: likenessOf(region) }));
  const kinds = new Set(keyed.map(({ key }) => key)).size;
  const rays = Math.max(RAYS.least, Math.min(RAYS.most, Math.round(RAYS.all / kinds)));
  const known = new Map<string, { amounts: Amounts; corner: Vec3 }>();
  let hasGrown = false;
  const found = keyed.map(({ key, strays, bounds }) => {
    const box = grown(bounds, tolerance / 2);
    const first = known.get(key) ?? {
      amounts: amountsIn(box, sides, rays, tolerance),
      corner: bounds.min,
    };
    known.set(key, first);
    const { added, removed, reach } = first.amounts;
    const shift = subtract(bounds.min, first.corner);
    const here = reach && { min: add(reach.min, shift), max: add(reach.max, shift) };
    if (!here || encloses(grown(box, 0.02 * Math.min(...sizeOf(box))), here))
      return { strays, bounds, added, removed };
    hasGrown = true;
    return { strays, bounds: unionOf([bounds, here]), added, removed };
  });
  return hasGrown && tries > 1
    ? measured(merged(found, tolerance), sidesFor, tolerance, tries - 1)
    : found;
}

async function regionsOf(before: Part, after: Part, options: CompareOptions): Promise<Region[]> {
  const { tolerance = DEFAULT_TOLERANCE, excused = [], bodies, ...work } = options;
  const allowed = new BoxTree(excused.map((bounds) => ({ bounds: grown(bounds, tolerance) })));
  const anyAllowed = (test: (box: Bounds) => boolean) => allowed.where(test).length > 0;
  const isExcused =
    excused.length > 0 ? (bounds: Bounds) => anyAllowed((box) => encloses(box, bounds)) : undefined;
  const load = async (needs: BoundaryOptions["needs"]) => {
    const old = await boundaryOf(before, { ...work, needs });
    const now = await boundaryOf(after, { ...work, needs, bodies });
    return [[old, now] as const, [now, old] as const].map(([own, other]) => {
      const twins = new Set(other.faces.map(({ patch }) => patch.signature));
      return {
        other,
        faces: own.faces.filter(
          ({ patch, bounds }) => !twins.has(patch.signature) && !isExcused?.(bounds),
        ),
      };
    });
  };
  // A face with a twin covers the same ground in both, so nothing else need be matched against it.
  const unmatched = new Set((await load(() => false)).flatMap(({ faces }) => faces));
  const sides = await load((face) => unmatched.has(face));
  const strays = sides.flatMap(({ faces, other }) =>
    straysOf(faces, other, { tolerance, isExcused }),
  );
  const groups = touchingGroups(strays, tolerance).filter(
    (group) => !group.some(({ bounds }) => anyAllowed((box) => overlaps(box, bounds))),
  );
  return merged(
    groups.map((group) => ({ strays: group, bounds: unionOf(group.map(({ bounds }) => bounds)) })),
    tolerance,
  );
}

/** What was added to and removed from one part to give another, where, and how much. */
export async function compareParts(
  before: Part,
  after: Part,
  options: CompareOptions = {},
): Promise<Comparison> {
  const { tolerance = DEFAULT_TOLERANCE, bodies, excused, ...work } = options;
  const regions = await regionsOf(before, after, options);
  const old = totalOf(before.bodies);
  const now = totalOf(
    after.bodies.filter(({ name }) => bodies?.some((body) => body.name === name) ?? true),
  );
  const solids: [number, number] = [old.solids, now.solids];
  if (regions.length === 0) {
    return {
      same: old.solids === now.solids,
      tolerance,
      added: 0,
      removed: 0,
      solids,
      differences: [],
    };
  }

  const found = await measured(
    regions,
    async (boxes) => {
      const needs = ({ bounds }: BoundaryFace) => boxes.some((box) => isInLine(box, bounds));
      return [
        await boundaryOf(before, { ...work, needs }),
        await boundaryOf(after, { ...work, needs, bodies }),
      ];
    },
    tolerance,
  );
  // The two volumes are exact, so the estimates are trimmed until their balance agrees with them.
  const balance = now.volume - old.volume - sumOf(found, ({ added, removed }) => added - removed);
  const error = balance / sumOf(found, ({ added, removed }) => added + removed);
  const trim = !excused && Math.abs(error) < 0.2 ? error : 0;
  const differences = found
    .map(({ strays, added, removed }) => {
      const bounds = unionOf(strays.map(({ extent }) => extent));
      const { at, distance } = strays.reduce((worst, next) =>
        next.distance > worst.distance ? next : worst,
      );
      // A face that several features share says little about which of them is here.
      const all = strays.map(
        ({ face }) => new Set(face.patch.origins.map(({ feature }) => feature)),
      );
      const own = all.filter(({ size }) => size === 1);
      const features = new Set((own.length > 0 ? own : all).flatMap((ids) => [...ids]));
      return {
        added: added * (1 + trim),
        removed: removed * (1 - trim),
        bounds,
        at,
        distance,
        features: [...features],
      };
    })
    .sort((a, b) => b.added + b.removed - a.added - a.removed);
  const added = sumOf(differences, (one) => one.added);
  return {
    same: false,
    tolerance,
    added,
    removed: sumOf(differences, (one) => one.removed),
    solids,
    differences,
  };
}

/** A difference in a few words. */
export function describeDifference({ added, removed, bounds, distance }: Difference): string {
  const amount = (volume: number, verb: string) =>
    volume > 1e-4 * (added + removed) + 1e-7 ? `${Number(volume.toPrecision(3))} mm³ ${verb}` : [];
  const what =
    [amount(added, "added"), amount(removed, "removed")].flat().join(" and ") ||
    "a surface with no volume";
  const place = (point: Vec3) => show(point.map((part) => round(part, 2)));
  return `${what} from ${place(bounds.min)} to ${place(bounds.max)}, up to ${show(round(distance, 3))} mm off`;
}

/** How two solids differ, in a sentence. */
export function describeComparison(
  { differences, solids: [first, second] }: Comparison,
  most = 4,
): string {
  const pieces = first === second ? [] : [`${counted(first, "solid")} became ${second}`];
  return listed([...pieces, ...differences.map(describeDifference)], most, "; ") || "no difference";
}
