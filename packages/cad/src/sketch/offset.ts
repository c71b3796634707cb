import { diagnosticsOf, invalid } from "../diagnostic.js";
import { type Curve, pointOn, type Region } from "../geometry/curve.js";
import { sumOf } from "../geometry/groups.js";
import { EPSILON, type Vec2 } from "../geometry/vector.js";
import { show } from "../wording.js";
import { segmentsOf } from "./curves/biarcs.js";
import { contacts, distanceTo, meetings, shareNear } from "./curves/contacts.js";
import {
  arcBetween,
  besideOf,
  endOf,
  line,
  partOf,
  type Segment,
  startOf,
  tangentOn,
  welded,
} from "./curves/curves.js";
import { curveBounds, curveLength, loopsOf } from "./curves/measure.js";
import {
  cyclic,
  dot2,
  gap,
  leftOf,
  minus,
  moved,
  successive,
  turnBetween,
} from "./curves/plane.js";
import { restoreSplines } from "./curves/smooth.js";
import { chainStrokes } from "./loops/chains.js";
import { regionsOf } from "./loops/regions.js";
import { searchIn, spot } from "./loops/search.js";
import { mergeRuns, withoutRepeats } from "./loops/tidy.js";
import { windingsIn } from "./loops/winding.js";

// Every segment is moved sideways and the gaps are bridged. The result is the edge of the area that
// this rough outline winds around anticlockwise (Chen and McMains, 2005), so lines and arcs stay
// exact even where parts vanish, split or merge.

/** How an offset goes around a corner. */
export type Join = "round" | "sharp";

/** How far a sharp corner may reach, in offsets, before it is cut square. */
const MITRE_LIMIT = 10;

/** What lies between two moved segments, or else the length by which each is extended. */
interface Bridge {
  segments: Segment[];
  extension: number;
}

const polyline = (points: Vec2[]) => successive(points).map(([from, to]) => line(from, to));
const hasLength = (segment: Segment) => curveLength(segment) > EPSILON;

// Arcs carry on along their circles where those meet; otherwise the corner follows the tangents.
function mitre(before: Segment, after: Segment, turn: number, distance: number): Segment[] {
  const [first, second] = [besideOf(before, distance), besideOf(after, distance)];
  const [from, to] = [endOf(first), startOf(second)];
  const [leaving, arriving] = [tangentOn(before, 1), tangentOn(after, 0)];
  const limit = MITRE_LIMIT * Math.abs(distance);
  const isWhole = [first, second].every((part) => part.type === "line" || part.radius > EPSILON);
  const tips = isWhole ? meetings(first, second) : [];
  for (const tip of tips.sort((a, b) => gap(a, from) - gap(b, from))) {
    const [end, start] = [shareNear(first, tip), shareNear(second, tip)];
    if (end <= 1 || start >= 0 || gap(tip, from) > limit) continue;
    const parts = [partOf(first, 1, end), partOf(second, start, 0)];
    const isAhead = dot2(minus(tip, from), leaving) > 0;
    if (isAhead && parts.every((part) => distanceTo(part, tip) < EPSILON)) return parts;
  }
  const reach = Math.min(limit, Math.abs(distance * Math.tan(turn / 2)));
  return polyline([from, moved(from, leaving, reach), moved(to, arriving, -reach), to]);
}

function bridgeOf(before: Segment, after: Segment, distance: number, join: Join): Bridge {
  const [from, to] = [endOf(besideOf(before, distance)), startOf(besideOf(after, distance))];
  let turn = turnBetween(tangentOn(before, 1), tangentOn(after, 0));
  if (Math.PI - Math.abs(turn) < 1e-6) {
    // At a cusp the tangents cannot tell left from right, but the curvatures can.
    const bend = (part: Segment) => (part.type === "arc" ? Math.sign(part.sweep) / part.radius : 0);
    turn = -Math.sign(bend(before) + bend(after)) * Math.PI;
  }
  const extension = distance * Math.tan(turn / 2);
  const hasRoom = [before, after].every((part) => {
    const beside = besideOf(part, distance);
    return (beside.type === "line" || beside.radius > 0) && curveLength(beside) > -2 * extension;
  });
  // A faint kink is closed up, since bridging it would leave slivers.
  if (gap(from, to) < 1e-5) return { segments: [], extension: 0 };
  if (Math.abs(turn) < 0.005 && hasRoom) return { segments: [], extension };
  let segments: Segment[] = polyline([from, endOf(before), to]);
  if (turn * distance > 0) {
    segments =
      join === "round" ? [arcBetween(from, to, turn)] : mitre(before, after, turn, distance);
  }
  return { segments, extension: 0 };
}

function roughOutline(loop: Curve[], distance: number, join: Join): Segment[] {
  const segments = loop.flatMap(segmentsOf);
  const bridges = successive(segments, true).map(([a, b]) => bridgeOf(a, b, distance, join));
  const rough = segments.flatMap((segment, index) => {
    const beside = besideOf(segment, distance);
    const [behind, ahead] = [cyclic(bridges, index - 1), cyclic(bridges, index)];
    if (beside.type === "arc" && beside.radius < EPSILON) {
      return [...polyline([startOf(beside), beside.center, endOf(beside)]), ...ahead.segments];
    }
    const length = curveLength(beside);
    const extended = partOf(beside, -behind.extension / length, 1 + ahead.extension / length);
    return [extended, ...ahead.segments];
  });
  return welded(rough.filter(hasLength), true) as Segment[];
}

function splitAtContacts(segments: Segment[]): Segment[] {
  const items = segments.map((segment) => ({ segment, box: curveBounds([segment]) }));
  const search = searchIn(items);
  return items.flatMap(({ segment, box }) => {
    const step = EPSILON / curveLength(segment);
    const shares = search(box, EPSILON)
      .flatMap((other) => (other.segment === segment ? [] : contacts(segment, other.segment, 1e-8)))
      .map((point) => shareNear(segment, point))
      .sort((a, b) => a - b);
    const cuts = [0];
    for (const share of shares) {
      if (share > cyclic(cuts, -1) + step && share < 1 - step) cuts.push(share);
    }
    return successive([...cuts, 1]).map(([low, high]) => partOf(segment, low, high));
  });
}

function splineSources(loops: Curve[][], distance: number) {
  const standIns = loops
    .flat()
    .filter(({ type }) => type === "spline")
    .flatMap((spline) =>
      segmentsOf(spline)
        .map((segment) => besideOf(segment, distance))
        .filter((segment) => segment.type === "line" || segment.radius > 0)
        .map((segment) => ({ spline, segment, box: curveBounds([segment]) })),
    );
  const search = searchIn(standIns);
  return (part: Segment) => {
    const middle = pointOn(part, 0.5);
    return search(spot(middle), 1e-5).find(({ segment }) => distanceTo(segment, middle) < 1e-5)
      ?.spline;
  };
}

/** The regions grown by a distance, or shrunk by a negative one. */
export function offsetRegions(regions: Region[], distance: number, join: Join = "round"): Region[] {
  if (Math.abs(distance) < EPSILON) return regions;
  const original = loopsOf(regions);
  const loops = original
    .map((loop) => ({ segments: roughOutline(loop, distance, join) }))
    .filter(({ segments }) => segments.length > 0);
  const around = windingsIn(loops);
  const isSolid = (point: Vec2) => sumOf(around(point), ({ turns }) => turns) > 0;
  const edges = splitAtContacts(loops.flatMap(({ segments }) => segments)).filter((piece) => {
    // Off centre, since symmetrical shapes graze at their middles.
    const [point, left] = [pointOn(piece, 0.47), leftOf(tangentOn(piece, 0.47))];
    return isSolid(moved(point, left, 2e-8)) && !isSolid(moved(point, left, -2e-8));
  });
  const refuse = (problem: string, hint: string) =>
    invalid(`An offset of ${show(distance)} ${problem}`, hint);
  if (edges.length === 0) throw refuse("leaves nothing.", "Use a smaller offset.");
  try {
    const strokes = withoutRepeats(edges).map((edge) => ({ curves: [edge], path: "the offset" }));
    const chains = chainStrokes(strokes, 1e-4).map((chain) => {
      if (chain.closed) return { ...chain, curves: mergeRuns(chain.curves) };
      throw invalid(`It breaks off at ${show(endOf(cyclic(chain.curves, -1)))}.`, "");
    });
    const sourceOf = splineSources(original, distance);
    const restored = (loop: Curve[]) => restoreSplines(loop as Segment[], sourceOf);
    return regionsOf(chains).map(({ outer, holes }) => ({
      outer: restored(outer),
      holes: holes.map(restored),
    }));
  } catch (error) {
    const cause = cyclic(diagnosticsOf(error), 0).message;
    throw refuse(`gives no clean outline. ${cause}`, "Make the offset a little larger or smaller.");
  }
}
