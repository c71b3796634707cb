import { groupBy } from "@datumkit/cad/engine";
import { round } from "@datumkit/cad/toolkit";
import { type Cutter, slopeOf } from "../library/schema.js";
import type { Feature, Outline, Pocket, Step } from "../part/features.js";
import type { Holes } from "../part/holes.js";
import {
  areaOf,
  boxOf,
  common,
  grow,
  perimeterOf,
  piecesOf,
  type Region,
} from "../plane/region.js";
import { OVERSIZE } from "./holes.js";
import type { Operation } from "./job.js";
import { BREAKTHROUGH, HOLDER_GAP } from "./pass.js";
import { centresOf, cornersOf, uncutOf } from "./reach.js";

/** An operation that a feature needs, with the best tool for it, if there is any. */
export interface Need {
  op: Operation["op"];
  feature: Feature;
  tool?: Cutter;
}

/** The tools to choose from, and the heights that they have to span. */
export interface Rack {
  tools: readonly Cutter[];
  /** No larger end mill is used, unless only a larger one reaches. */
  largest: number;
  /** The diameter of the library's default end mill. */
  preferred?: number;
  /** The stock's top. */
  top: number;
}

/** Whether a tool's holder stays clear while it cuts a feature. */
export function reaches({ top }: Rack, tool: Cutter, { bottom, through }: Feature): boolean {
  return tool.stickout >= top - bottom + HOLDER_GAP + (through ? BREAKTHROUGH : 0);
}

// The stiffest of each size that reaches, largest first. If none does, those that go deepest.
function endMillsFor(rack: Rack, feature: Feature, widest = Infinity): Cutter[] {
  const all = rack.tools
    .filter(({ kind, diameter }) => kind === "endmill" && diameter <= widest)
    .sort((one, other) => other.diameter - one.diameter || one.stickout - other.stickout);
  const longest = Math.max(...all.map(({ stickout }) => stickout));
  const reaching = all.filter(
    (tool) =>
      reaches(rack, tool, feature) ||
      (tool.stickout === longest && !all.some((one) => reaches(rack, one, feature))),
  );
  const sizes = [...groupBy(reaching, ({ diameter }) => diameter).values()].map(
    ([tool]) => tool as Cutter,
  );
  const usual = sizes.filter(({ diameter }) => diameter <= rack.largest);
  return usual.length > 0 ? usual : sizes.slice(-1);
}

// No tool finishes a sharp corner, so a small one that leaves only such corners will do.
function finisherOf(tools: Cutter[], uncutBy: (radius: number) => Region): Cutter | undefined {
  const small = Math.max(3, (tools[0]?.diameter ?? 0) / 4);
  let best: Cutter | undefined;
  let least: number = Infinity;
  for (const tool of tools) {
    const { diameter } = tool;
    const uncut = uncutBy(diameter / 2);
    if (areaOf(uncut) < 0.9 * least) [best, least] = [tool, areaOf(uncut)];
    const isCorner = (piece: Region) => areaOf(piece) < 0.15 * diameter ** 2;
    if (uncut.length === 0 || (diameter <= small && piecesOf(uncut).every(isCorner))) break;
  }
  return best;
}

function roughAndRest(op: Need["op"], rough?: Cutter, finisher = rough): Omit<Need, "feature">[] {
  if (!rough || !finisher || finisher.diameter >= 0.6 * rough.diameter)
    return [{ op, tool: finisher }];
  return [
    { op, tool: rough },
    { op: "rest", tool: finisher },
  ];
}

function forPocket(rack: Rack, pocket: Pocket) {
  const [first, last] = [pocket.steps[0], pocket.steps.at(-1)] as [Step, Step];
  const [left, front, right, back] = boxOf(first.region);
  const widest = first.walls ? Infinity : Math.min(right - left, back - front) / 1.1;
  const tools = endMillsFor(rack, pocket, widest);
  const covers = ({ diameter }: Cutter, share: number) =>
    areaOf(common(first.region, grow(centresOf(first, 0.55 * diameter), 0.55 * diameter))) >
    share * areaOf(first.region);
  const index = tools.findIndex((tool, place) => covers(tool, place < tools.length - 1 ? 0.7 : 0));
  if (index < 0) return [{ op: "pocket" as const }];
  if (last.isTerrace) return roughAndRest("pocket", tools[index]);
  return roughAndRest(
    "pocket",
    tools[index],
    finisherOf(tools.slice(index), (radius) => uncutOf(last, radius)),
  );
}

function forOutline(rack: Rack, outline: Outline) {
  // A profile is a slot all the way, so a wide tool only wastes stock and strains the tabs.
  const ideal = rack.preferred ?? Math.max(6, (outline.top - outline.bottom) / 2);
  const all = endMillsFor(rack, outline);
  const gaps = all.map(({ diameter }) => Math.abs(Math.log(diameter / ideal)));
  const tools = all.slice(gaps.indexOf(Math.min(...gaps)));
  return roughAndRest(
    "profile",
    tools[0],
    finisherOf(tools, (radius) => cornersOf(outline, radius).region),
  );
}

/** The drill of a hole's size, or up to 0.05 mm under. Of several, one that is long enough. */
export function drillFor(rack: Rack, holes: Holes): { tool?: Cutter; isLong: boolean } {
  const { diameter, bottom } = holes;
  const drills = rack.tools
    .filter(
      (tool) =>
        tool.kind === "drill" &&
        tool.diameter <= diameter + OVERSIZE &&
        tool.diameter > diameter - 0.05,
    )
    .sort((one, other) => other.diameter - one.diameter || one.fluteLength - other.fluteLength);
  const long = drills.find(
    (tool) => tool.fluteLength >= rack.top - bottom + (slopeOf(tool) * diameter) / 2 + BREAKTHROUGH,
  );
  return { tool: long ?? drills[0], isLong: long !== undefined };
}

/** The largest end mill that has room to circle in a hole. */
export function borerFor(rack: Rack, holes: Holes): Cutter | undefined {
  const [roomy, tight] = [0.75, 0.95].map(
    (share) => endMillsFor(rack, holes, share * holes.diameter)[0],
  );
  return roomy && (!tight || roomy.stickout >= tight.stickout || reaches(rack, roomy, holes))
    ? roomy
    : tight;
}

function forHoles(rack: Rack, holes: Holes): Omit<Need, "feature">[] {
  const { through, tip, countersink } = holes;
  const [drill, borer] = [drillFor(rack, holes), borerFor(rack, holes)];
  const canBore = borer !== undefined && reaches(rack, borer, holes);
  const isDrilled = drill.tool && (!canBore || (drill.isLong && (through || tip)));
  const making = isDrilled
    ? { op: "drill" as const, tool: drill.tool }
    : { op: "bore" as const, tool: borer };
  if (!countersink) return [making];
  const tool = rack.tools.find(
    ({ kind, angle = 90 }) => kind === "countersink" && Math.abs(angle - countersink.angle) < 0.1,
  );
  return [making, { op: "countersink", tool }];
}

/** What each feature needs. Pockets that are alike are judged once. */
export function needsOf(rack: Rack, features: readonly Feature[]): Need[] {
  const judged = new Map<string, Omit<Need, "feature">[]>();
  const needsOfOne = (feature: Feature) => {
    if (feature.kind === "holes") return forHoles(rack, feature);
    if (feature.kind === "outline")
      return [
        { op: "face" as const, tool: endMillsFor(rack, { ...feature, bottom: feature.top })[0] },
        ...forOutline(rack, feature),
      ];
    const likeness = feature.steps
      .map(
        ({ region, height, walls }) =>
          [areaOf(region), perimeterOf(region), height].map((value) => round(value, 2)).join() +
          (walls ? feature.id : ""),
      )
      .join();
    if (!judged.has(likeness)) judged.set(likeness, forPocket(rack, feature));
    return judged.get(likeness) ?? [];
  };
  return features.flatMap((feature) => needsOfOne(feature).map((need) => ({ ...need, feature })));
}
