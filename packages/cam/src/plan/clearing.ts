import type { Vec2 } from "@datumkit/cad/engine";
import { plan } from "../part/relief.js";
import { boxOf, grow, piecesOf, type Region, without } from "../plane/region.js";
import { fenceOf, span, toured } from "../plane/segments.js";
import { Track } from "../plane/track.js";
import { levelsBetween, type Pass, rampLength, type Settings } from "./pass.js";

interface Ring {
  track: Track;
  start: number;
  /** How far it is inside the area where the tool's centre may be. */
  room: number;
  /** Whether the tool can feed straight to it from the ring before. */
  isLinked: boolean;
}

const tracksOf = (region: Region, { sense }: Settings, from: Vec2) =>
  toured(
    region.map((loop) => Track.along(loop, sense < 0)),
    (track) => track.pointAt(0),
    from,
  );

/** Regions in an order that keeps the moves between them short. */
export function inTurn(regions: Region[], from: Vec2): Region[] {
  return toured(regions, (region) => boxOf(region).slice(0, 2) as Vec2, from);
}

// From the inside out, so that only the first ring of each hollow is a full slot.
function ringsOf(
  centres: Region,
  settings: Settings,
  from: Vec2,
  crosses: ReturnType<typeof fenceOf>,
) {
  const rings: Ring[] = [];
  let at = from;
  const visit = (piece: Region, room: number) => {
    for (const inner of inTurn(piecesOf(grow(piece, -settings.stepover)), at))
      visit(inner, room + settings.stepover);
    for (const track of tracksOf(piece, settings, at)) {
      const start = track.nearest(at);
      const next = track.pointAt(start);
      rings.push({ track, start, room, isLinked: rings.length > 0 && !crosses(at, next) });
      at = next;
    }
  };
  visit(centres, 0);
  return rings;
}

// Takes the tool from the ring's start down to a level, and gives the place on the ring where it ends.
function enter(
  { path, radius }: Pass,
  { track, start, room }: Ring,
  level: number,
  settings: Settings,
): number {
  const drop = path.at[2] - level;
  const helix = Math.min(0.9 * radius, room - 0.05);
  if (settings.entry === "ramp" || helix < radius / 4) {
    const end = start + rampLength(drop, track.length, settings);
    path.follow(track.slice(start, end), level);
    return end;
  }
  const circle = Track.circle(track.pointAt(start), helix, settings.sense);
  path.line(circle.pointAt(0));
  path.follow(circle.slice(0, rampLength(drop, circle.length, settings)), level);
  path.line(track.pointAt(start));
  return start;
}

function rough(pass: Pass, centres: Region, top: number, bottom: number, settings: Settings): void {
  const { path, radius } = pass;
  // Rings on the edge lie a little to either side of it, as arcs are fitted to them.
  const crosses = fenceOf(grow(centres, 0.008));
  const rings = ringsOf(centres, settings, plan(path.at), crosses);
  for (const [upper, level] of levelsBetween(top, bottom, settings.stepDown)) {
    for (const ring of rings) {
      const { track, start, isLinked } = ring;
      const point = track.pointAt(start);
      const isNear = ring === rings[0] && upper < top && span(plan(path.at), point) < 8 * radius;
      if (isLinked || (isNear && !crosses(plan(path.at), point))) path.line(point);
      else path.arrive(point, upper);
      const from = isLinked ? start : enter(pass, ring, level, settings);
      // After a ramp it goes on to the ring's start, from where the next is in sight.
      const laps = Math.ceil((from - start) / track.length - 1e-9) + 1;
      const end = rings.length > 1 ? start + laps * track.length : from + track.length;
      path.follow(track.slice(from, end));
      if (rings.length === 1) ring.start = end % track.length;
    }
  }
}

// The tool comes down where the roughing has been, so that it leaves no mark on the wall.
function finish(
  pass: Pass,
  centres: Region,
  roughed: Region,
  top: number,
  bottom: number,
  settings: Settings,
): void {
  const { path } = pass;
  const crosses = fenceOf(grow(centres, 0.008));
  const aside = roughed.map((loop) => ({ track: Track.along(loop, false), box: boxOf([loop]) }));
  for (const track of tracksOf(centres, settings, plan(path.at))) {
    const start = track.nearest(plan(path.at));
    const wall = track.pointAt(start);
    const reach = 4 * settings.allowance;
    const beside =
      aside
        .filter(
          ({ box }) =>
            wall[0] > box[0] - reach &&
            wall[0] < box[2] + reach &&
            wall[1] > box[1] - reach &&
            wall[1] < box[3] + reach,
        )
        .map((one) => one.track.pointAt(one.track.nearest(wall)))
        .find((point) => span(point, wall) < reach && !crosses(point, wall)) ?? wall;
    path.arrive(beside, top);
    for (const [, level] of levelsBetween(top, bottom, settings.finishDown)) {
      path.plunge(level);
      path.line(wall);
      path.follow(track.slice(start, start + track.length));
      path.line(beside);
    }
  }
}

/** Clears all that an end mill sweeps with its centre in one connected region, down to a height. */
export function clear(pass: Pass, centres: Region, bottom: number, settings: Settings): void {
  const { cleared, radius, id } = pass;
  const { allowance } = settings;
  const swept = grow(centres, radius);
  const top = cleared.over(swept);
  if (top < bottom + 1e-3) return;
  const inner = grow(centres, -allowance);
  // Where the roughing cannot follow the wall, the finishing pass would be a deep slot.
  const canFinish = allowance > 0 && without(centres, grow(inner, 3 * allowance)).length === 0;
  const roughed = canFinish || !settings.finish ? inner : centres;
  for (const piece of inTurn(piecesOf(roughed), plan(pass.path.at)))
    rough(pass, piece, top, bottom, settings);
  if (canFinish && settings.finish) finish(pass, centres, inner, top, bottom, settings);
  cleared.add(id, settings.finish ? swept : grow(inner, radius), bottom);
}
