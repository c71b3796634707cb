import { type Hole, type Interval, mergeIntervals, type Vec2 } from "@datumkit/cad/engine";
import {
  areaOf,
  type Box,
  boxOf,
  middleOf,
  type Nesting,
  perimeterOf,
  piecesOf,
  type Region,
  without,
  withoutSlivers,
} from "../plane/region.js";
import { boxAround, Index, span } from "../plane/segments.js";
import { type Holes, upwardHoles } from "./holes.js";
import { LEVEL, plan, type Relief } from "./relief.js";
import { shadowsOf } from "./shadows.js";

/** An area that has no part above a height. */
export interface Step {
  height: number;
  region: Region;
  /** For one that is open at the side: what stands beside it. A tool may overhang it elsewhere. */
  walls?: Region;
  /** Whether it only comes near a sloping face. */
  isTerrace: boolean;
}

/** A hollow that is open to the spindle. */
export interface Pocket {
  id: string;
  kind: "pocket";
  top: number;
  bottom: number;
  through: boolean;
  /** From the top down. Upright walls need only one. */
  steps: Step[];
}

/** The part's outside, seen from above. */
export interface Outline {
  id: "outline";
  kind: "outline";
  top: number;
  bottom: number;
  through: true;
  region: Region;
}

/** Something to be milled. */
export type Feature = Pocket | Holes | Outline;

/** The area that a pocket or an outline takes up, seen from above. */
export function regionOf(feature: Pocket | Outline): Region {
  return feature.kind === "outline" ? feature.region : (feature.steps[0]?.region ?? []);
}

interface Hollow extends Step {
  box: Box;
  area: number;
  /** The pocket that what lies beneath it goes on with. */
  pocket?: Pocket;
}

const NEAR = 0.03;

// The heights of floors, and enough between them to follow slopes in steps.
function levelsOf(relief: Relief, terrace: number, isInHole: (points: Vec2[]) => boolean) {
  const [bottom, top] = [relief.bounds.min[2], relief.bounds.max[2]];
  const floors = new Set([bottom]);
  const slopes: Interval[] = [];
  for (const { kind, corners, low, high } of relief.tops) {
    if (kind === "floor") floors.add(high);
    else if (!isInHole(corners.map(plan))) slopes.push([low, high]);
  }
  const levels = [...floors].map((height) => ({ height, isTerrace: false }));
  const flat = [...floors];
  for (const [low, high] of mergeIntervals(slopes, LEVEL)) {
    const count = Math.ceil((high - low) / terrace - 1e-3);
    for (let index = 0; index < count; index++) {
      const height = low + ((high - low) * index) / count;
      if (flat.every((floor) => Math.abs(floor - height) > terrace / 4))
        levels.push({ height, isTerrace: true });
    }
  }
  let last = top;
  return levels
    .sort((one, other) => other.height - one.height)
    .filter(({ height }) => {
      if (height > last - LEVEL) return false;
      last = height;
      return true;
    });
}

function holeFinder(groups: readonly Holes[]) {
  const mouths = groups.flatMap(({ at, diameter, countersink }) =>
    at.map((center) => ({ center, radius: (countersink?.diameter ?? diameter) / 2 + NEAR })),
  );
  const index = new Index(mouths, ({ center, radius }) => boxAround(center, center, radius));
  const around = (point: Vec2) => index.within(boxAround(point, point));
  return {
    /** Whether some points are on a hole's countersink or pointed end. */
    holds: (points: Vec2[], within = around(points[0] as Vec2)) =>
      within.some(({ center, radius }) => points.every((point) => span(center, point) < radius)),
    /** Whether a gap is a hole's cross-section. */
    isSection({ box, area }: Hollow): boolean {
      const middle = middleOf(box);
      const half = Math.max(box[2] - box[0], box[3] - box[1]) / 2;
      const isRound = area > Math.PI * (half - NEAR) ** 2 && area < Math.PI * (half + NEAR) ** 2;
      return (
        isRound &&
        around(middle).some(({ center, radius }) => span(center, middle) < NEAR && half < radius)
      );
    },
  };
}

function hollowsAt(
  level: Pick<Step, "height" | "isTerrace">,
  shadow: Nesting,
  outline: Region,
): Hollow[] {
  const beside = shadow.outline === outline ? [] : withoutSlivers(without(outline, shadow.outline));
  return [
    ...shadow.gaps.map((region) => ({ region })),
    ...piecesOf(beside).map((region) => ({ region, walls: shadow.outline })),
  ]
    .map((step) => ({ ...level, ...step, box: boxOf(step.region), area: areaOf(step.region) }))
    .filter(({ area, region }) => area > 0.01 * perimeterOf(region))
    .sort((one, other) => one.box[0] - other.box[0] || one.box[1] - other.box[1]);
}

const isWithin = (inner: Box, outer: Box) =>
  outer[0] - NEAR < inner[0] &&
  outer[1] - NEAR < inner[1] &&
  outer[2] + NEAR > inner[2] &&
  outer[3] + NEAR > inner[3];
const breadthOf = ({ box }: Hollow) => box[2] - box[0] + box[3] - box[1];

// A hollow goes on with the pocket above it if it is the same shape, or is the next terrace.
function join(hollow: Hollow, upper: Index<Hollow>, top: number, pockets: Pocket[]): void {
  const [parent] = upper
    .within(hollow.box)
    .filter(({ box }) => isWithin(hollow.box, box))
    .sort((one, other) => breadthOf(one) - breadthOf(other));
  const isSame =
    parent &&
    isWithin(parent.box, hollow.box) &&
    Math.abs(parent.area - hollow.area) < 0.002 * perimeterOf(hollow.region);
  if (parent?.pocket && (isSame || parent.isTerrace)) {
    [hollow.pocket, parent.pocket] = [parent.pocket, undefined];
    if (isSame) hollow.pocket.steps.pop();
  } else {
    const id = `pocket-${pockets.length + 1}`;
    hollow.pocket = {
      id,
      kind: "pocket",
      top: parent?.height ?? top,
      bottom: 0,
      through: false,
      steps: [],
    };
    pockets.push(hollow.pocket);
  }
  const { height, region, walls, isTerrace } = hollow;
  hollow.pocket.steps.push({ height, region, walls, isTerrace });
  hollow.pocket.bottom = height;
}

/** Finds the pockets, holes and outline of a part from its shape alone. Slopes get steps `terrace` high. */
export function findFeatures(relief: Relief, holes: readonly Hole[], terrace: number): Feature[] {
  const [bottom, top] = [relief.bounds.min[2], relief.bounds.max[2]];
  const groups = upwardHoles(relief, holes);
  const cones = holeFinder(groups.filter(({ tip, countersink }) => tip ?? countersink));
  const levels = levelsOf(relief, terrace, cones.holds);
  const shadows = [
    ...shadowsOf(
      relief,
      levels.map(({ height }) => height),
    ),
  ];
  const region = shadows.at(-1)?.outline ?? [];
  const { isSection } = holeFinder(groups);
  const pockets: Pocket[] = [];
  let upper: Hollow[] = [];
  for (const [index, level] of levels.entries()) {
    const hollows = hollowsAt(level, shadows[index] as Nesting, region).filter(
      (one) => !isSection(one),
    );
    const parents = new Index(upper, ({ box }) => box);
    // The widest goes first, so that it is the one that goes on with its parent.
    for (const hollow of hollows.toSorted(
      (one, other) => Math.round(other.area) - Math.round(one.area),
    ))
      join(hollow, parents, top, pockets);
    upper = hollows;
  }
  for (const pocket of pockets) pocket.through = pocket.bottom < bottom + LEVEL;
  return [
    ...pockets,
    ...groups,
    { id: "outline", kind: "outline", top, bottom, through: true, region },
  ];
}
