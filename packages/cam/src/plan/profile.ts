import type { Interval, Vec3 } from "@datumkit/cad/engine";
import type { Feature, Outline } from "../part/features.js";
import { plan } from "../part/relief.js";
import { disc, grow, nestingOf, type Region, without } from "../plane/region.js";
import { span } from "../plane/segments.js";
import { Track } from "../plane/track.js";
import { clear, inTurn } from "./clearing.js";
import type { OperationOf } from "./job.js";
import {
  floorFor,
  levelsBetween,
  type Pass,
  rampLength,
  type Settings,
  settingsOf,
} from "./pass.js";
import type { Path } from "./path.js";

/** Stretches of a track over which the tool stays at or above a height. */
interface Tabs {
  stretches: Interval[];
  top: number;
}

// Each goes on the straightest part of its share of the track, as a corner would pinch it off.
function placeTabs(track: Track, count: number, length: number): Interval[] {
  const share = track.length / count;
  const chordAt = (middle: number, run: number) =>
    span(track.pointAt(middle - run / 2), track.pointAt(middle + run / 2));
  return Array.from({ length: count }, (_, index) => {
    const places = Array.from(
      { length: 41 },
      (_, step) => share * (index + 0.5 + (step % 2 ? -step : step) / 100),
    );
    const middle = places.reduce((best, place) =>
      chordAt(place, 1.5 * length) > chordAt(best, 1.5 * length) + 0.01 ? place : best,
    );
    let run = length;
    while (chordAt(middle, run) < length - 1e-6 && run < Math.min(3 * length, share)) run *= 1.05;
    return [middle - run / 2, middle + run / 2];
  });
}

// Follows a track from one place to a later one, coming evenly to a height and lifting over tabs.
function follow(
  path: Path,
  track: Track,
  [from, to]: Interval,
  [upper, lower]: Interval,
  tabs: Tabs,
): void {
  const heightAt = (place: number) => upper + ((lower - upper) * (place - from)) / (to - from);
  const raised: Interval[] = [];
  for (
    let lap = Math.floor(from / track.length) - 1;
    lower < tabs.top && lap <= to / track.length + 1;
    lap++
  )
    for (const [start, end] of tabs.stretches)
      raised.push([start + lap * track.length, end + lap * track.length]);
  const places = [
    from,
    ...raised
      .flat()
      .filter((place) => place > from && place < to)
      .sort((one, other) => one - other),
    to,
  ];
  for (const [index, end] of places.slice(1).entries()) {
    const start = places[index] as number;
    const isRaised = raised.some(
      ([first, last]) => first < (start + end) / 2 && (start + end) / 2 < last,
    );
    const least = isRaised ? tabs.top : -Infinity;
    path.plunge(Math.max(least, heightAt(start)));
    path.follow(track.slice(start, end), Math.max(least, heightAt(end)));
  }
}

function cutAround(
  pass: Pass,
  wall: Track,
  rough: Track,
  tabs: Tabs,
  [top, bottom]: Interval,
  settings: Settings,
): void {
  const { path } = pass;
  const beside = (place: number) => rough.nearest(wall.pointAt(place));
  const stretches = tabs.stretches.map(([start, end]): Interval => {
    const [first, last] = [beside(start), beside(end)];
    return [first, last > first ? last : last + rough.length];
  });
  // Just past a tab, the tool can go straight down.
  const start = (tabs.stretches[0]?.[1] ?? wall.nearest(plan(path.at))) + 0.1;
  let place = beside(start);
  path.arrive(rough.pointAt(place), top);
  for (const [upper, level] of levelsBetween(top, bottom, settings.stepDown)) {
    const end = place + rampLength(upper - level, rough.length, settings);
    follow(path, rough, [place, end], [upper, level], { ...tabs, stretches });
    follow(path, rough, [end, end + rough.length], [level, level], { ...tabs, stretches });
    place = end % rough.length;
  }
  if (!settings.finish || settings.allowance === 0) return;
  const aside = rough.pointAt(beside(start));
  path.arrive(aside, top);
  for (const [, level] of levelsBetween(top, bottom, settings.finishDown)) {
    path.plunge(level);
    path.line(wall.pointAt(start));
    follow(path, wall, [start, start + wall.length], [level, level], tabs);
    path.line(aside);
  }
}

/** Cuts round the outside of the part, and leaves tabs unless there is stock beneath to hold it. */
export async function cutProfile(
  pass: Pass,
  operation: OperationOf<"profile">,
  [feature]: Feature[],
) {
  const outline = feature as Outline;
  const { cleared, radius, stock } = pass;
  const settings = settingsOf(pass, operation);
  const bottom = floorFor(pass, outline);
  const isOnBase = bottom > stock.min[2] + 0.5;
  const {
    width = Math.max(3, radius),
    height = Math.min((outline.top - outline.bottom) / 2, Math.max(1.5, radius / 2)),
  } = operation.tabs ?? {};
  const top = outline.bottom + height;
  const profile = { radius, tabs: [] as Vec3[], tabWidth: width, isHeld: isOnBase };
  const trackOf = (region: Region) => Track.along(region[0] ?? [], settings.sense > 0);

  // Stock in a bay with a narrow mouth would come loose, so it is milled away first.
  for (const bay of nestingOf(grow(outline.region, 2 * radius + settings.allowance)).gaps)
    for (const centres of nestingOf(grow(bay, radius / 2)).pieces)
      clear(pass, centres, bottom, { ...settings, allowance: 0 });

  const centres = nestingOf(
    grow(outline.region, radius + (settings.finish ? 0 : settings.allowance)),
  );
  for (const loop of inTurn(
    centres.outline.map((one) => [one]),
    plan(pass.path.at),
  )) {
    await pass.breathe();
    const wall = trackOf(loop);
    const wider = nestingOf(grow(loop, settings.finish ? settings.allowance : 0));
    // The roughing pass must stay beside the wall, and off any other piece of the part.
    const canFinish =
      centres.outline.length === 1 &&
      without(grow(wider.outline, -3 * settings.allowance), loop).length === 0;
    const usual = Math.min(
      12,
      Math.max(wall.length > 12 * (width + 2 * radius) ? 4 : 2, Math.round(wall.length / 150)),
    );
    const { count = isOnBase ? 0 : usual } = operation.tabs ?? {};
    const stretches = placeTabs(wall, count, width + 2 * radius);
    const swept = without(grow(loop, radius), grow(loop, -radius));
    const start = cleared.over(canFinish ? grow(swept, settings.allowance) : swept);
    cutAround(
      pass,
      wall,
      canFinish ? trackOf(wider.outline) : wall,
      { stretches, top },
      [start, bottom],
      { ...settings, finish: canFinish && settings.finish },
    );
    const middles = stretches.map(([first, last]) => ({
      at: wall.pointAt((first + last) / 2),
      half: (last - first) / 2,
    }));
    const lifted = middles.flatMap(({ at, half }) => disc(at, half + radius + 0.1));
    if (count > 0) cleared.add(pass.id, swept, Math.max(top, bottom));
    cleared.add(pass.id, without(swept, lifted), bottom);
    profile.tabs.push(...middles.map(({ at }): Vec3 => [...at, top]));
    profile.isHeld ||= count > 0;
  }
  cleared.profile = profile;
}
