import { append, type Vec2 } from "@datumkit/cad/engine";
import { slopeOf } from "../library/schema.js";
import { canReach } from "../part/contact.js";
import type { Feature } from "../part/features.js";
import type { Holes } from "../part/holes.js";
import { plan } from "../part/relief.js";
import { disc } from "../plane/region.js";
import { toured } from "../plane/segments.js";
import { Track } from "../plane/track.js";
import type { OperationOf } from "./job.js";
import {
  BREAKTHROUGH,
  floorFor,
  HOLDER_GAP,
  levelsBetween,
  type Pass,
  rampLength,
  type Settings,
  settingsOf,
} from "./pass.js";
import { APPROACH } from "./path.js";

/** How much wider than its hole a drill may be, in millimetres. */
export const OVERSIZE = 0.01;

const inTurn = ({ path }: Pass, points: Vec2[]) => toured(points, (point) => point, plan(path.at));

// Sends a pointed tool down at each hole. `radius` is how wide it is where it meets the stock.
function plungeAt(
  pass: Pass,
  holes: Holes,
  tip: number,
  radius: number,
  peckOf: (depth: number) => number,
) {
  const { tool, cleared, relief, path } = pass;
  const slope = slopeOf(tool);
  const byTop = new Map<number, Vec2[]>();
  for (const at of holes.at) append(byTop, cleared.over(disc(at, pass.radius)), at);
  for (const [top, points] of byTop) {
    const bottom = Math.max(
      tip,
      pass.table,
      top - tool.fluteLength,
      pass.stock.max[2] + HOLDER_GAP - tool.stickout,
    );
    const shoulder = bottom + radius * slope;
    if (bottom > tip + 1e-6 && shoulder > holes.bottom)
      pass.fallShort(
        holes,
        bottom === pass.table
          ? "the tool's point would pass the spoilboard"
          : `it is deeper than ${tool.id} reaches`,
      );
    const safe = points.filter(([x, y]) =>
      canReach(relief, { radius: pass.radius, slope }, [x, y, bottom]),
    );
    if (safe.length < points.length) pass.fallShort(holes, `${tool.id} would cut into the part`);
    if (safe.length === 0 || top <= bottom) continue;
    path.drill({ at: inTurn(pass, safe), top: top + APPROACH, bottom, peck: peckOf(top - bottom) });
    for (const at of safe) cleared.add(pass.id, disc(at, radius), shoulder);
  }
}

/** Drills holes, with pecks where they are over three diameters deep. */
export async function cutDrillings(
  pass: Pass,
  { peck }: OperationOf<"drill">,
  features: Feature[],
) {
  const { tool, radius, data } = pass;
  const point = radius * slopeOf(tool);
  for (const holes of features as Holes[]) {
    await pass.breathe();
    const beyond = holes.through ? point + BREAKTHROUGH : Math.min(point, holes.tip ?? 0);
    plungeAt(
      pass,
      holes,
      holes.bottom - beyond,
      radius,
      (depth) => peck ?? (depth > 3 * tool.diameter ? data.depthOfCut : 0),
    );
  }
}

/** Cuts the cones at the mouths of holes. */
export function cutCountersinks(
  pass: Pass,
  _: OperationOf<"countersink">,
  features: Feature[],
): void {
  const slope = slopeOf(pass.tool);
  for (const holes of features as Holes[]) {
    const { countersink, top, diameter } = holes;
    if (!countersink) pass.fallShort(holes, "it has no countersink");
    else
      plungeAt(
        pass,
        holes,
        top - (diameter / 2) * slope,
        Math.min(pass.radius, countersink.diameter / 2),
        () => 0,
      );
  }
}

// `wall` is the radius on which the tool's centre finishes the hole.
function bore(pass: Pass, at: Vec2, wall: number, bottom: number, settings: Settings): void {
  const { path, radius, cleared } = pass;
  const top = cleared.over(disc(at, wall + radius));
  if (top <= bottom) return;
  const circleOf = (size: number) => Track.circle(at, size, settings.sense);
  // The tool's edge runs further than its centre, so the feed is eased on a tight circle.
  const paceOf = (size: number) => Math.max(0.4, size / (size + radius));
  const lap = (size: number) => {
    path.line([at[0] + size, at[1]]);
    path.follow(circleOf(size).segments, path.at[2], paceOf(size));
  };
  const roughed = wall - Math.min(settings.allowance, wall / 2);
  const first = Math.min(roughed, 0.9 * radius);
  const helix = circleOf(first);
  const wider = levelsBetween(roughed, first, settings.stepover)
    .map(([size]) => size)
    .reverse();
  path.arrive(helix.pointAt(0), top);
  for (const [upper, level] of levelsBetween(
    top,
    bottom,
    wider.length > 0 ? settings.stepDown : top - bottom,
  )) {
    const run = Math.max(
      rampLength(upper - level, helix.length, settings),
      (helix.length * (upper - level)) / settings.stepDown,
    );
    path.line(helix.pointAt(0));
    path.follow(helix.slice(0, helix.length * Math.ceil(run / helix.length)), level, paceOf(first));
    for (const size of [first, ...wider]) lap(size);
  }
  path.line(at);
  for (const [, level] of settings.finish && roughed < wall
    ? levelsBetween(top, bottom, settings.finishDown)
    : []) {
    path.plunge(level);
    lap(wall);
    path.line(at);
  }
  cleared.add(pass.id, disc(at, radius + (settings.finish ? wall : roughed)), bottom);
}

/** Mills holes along a helix, and then in wider circles if they need them. */
export async function cutBores(pass: Pass, operation: OperationOf<"bore">, features: Feature[]) {
  const settings = settingsOf(pass, operation);
  for (const holes of features as Holes[]) {
    const wall = holes.diameter / 2 - pass.radius;
    if (wall < 0.025 * pass.radius) {
      pass.fallShort(holes, `${pass.tool.id} has no room to circle in it`);
      continue;
    }
    for (const at of inTurn(pass, holes.at)) {
      await pass.breathe();
      bore(pass, at, wall, floorFor(pass, holes), settings);
    }
  }
}
