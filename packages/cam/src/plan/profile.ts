import type { Interval, Vec3 } from "@datumkit/cad/engine";
import type { Feature, Outline } from "../part/features.js";
import { plan } from "../part/relief.js";
import { disc, grow, nestingOf, piecesOf, type Region, without } from "../plane/region.js";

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
import { followOverTabs, placeTabs, type Tabs } from "./tabs.js";

/** Stock between two cuts holds nothing if it is thinner than twice this. */
const NECK = 1;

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
    followOverTabs(path, rough, [place, end], [upper, level], { ...tabs, stretches });
    followOverTabs(path, rough, [end, end + rough.length], [level, level], { ...tabs, stretches });
    place = end % rough.length;
  }
  if (!settings.finish || settings.allowance === 0) return;
  const aside = rough.pointAt(beside(start));
  path.arrive(aside, top);
  for (const [, level] of levelsBetween(top, bottom, settings.finishDown)) {
    path.plunge(level);
    path.line(wall.pointAt(start));
    followOverTabs(path, wall, [start, start + wall.length], [level, level], tabs);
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

  // A bay that the tool cannot enter is a pocket. In one that it only just enters, stock would come loose.
  const centres = nestingOf(
    grow(outline.region, radius + (settings.finish ? 0 : settings.allowance)),
  );
  for (const bay of centres.gaps)
    clear(pass, bay, bottom, settings.finish ? settings : { ...settings, allowance: 0 });
  const slot = nestingOf(grow(outline.region, 2 * radius + settings.allowance + NECK));
  for (const core of slot.gaps)
    for (const piece of piecesOf(grow(core, radius / 2 + NECK)))
      clear(pass, piece, bottom, { ...settings, allowance: 0 });

  for (const loop of inTurn(
    centres.outline.map((one) => [one]),
    plan(pass.path.at),
  )) {
    await pass.breathe();
    const wall = trackOf(loop);
    const wider = settings.finish ? nestingOf(grow(loop, settings.allowance)).outline : [];
    // The roughing pass must stay beside the wall, and off any other piece of the part.
    const canFinish =
      settings.finish &&
      centres.outline.length === 1 &&
      without(grow(wider, -3 * settings.allowance), loop).length === 0;
    const usual = Math.min(
      12,
      Math.max(wall.length > 12 * (width + 2 * radius) ? 4 : 2, Math.round(wall.length / 150)),
    );
    const { count = isOnBase ? 0 : usual } = operation.tabs ?? {};
    const stretches = placeTabs(
      {
        track: wall,
        part: outline.region,
        radius,
        slot: slot.outline,
        beyond: radius + settings.allowance + NECK + 0.2,
      },
      count,
      width,
    );
    const swept = without(grow(loop, radius), grow(loop, -radius));
    const start = cleared.over(canFinish ? grow(swept, settings.allowance) : swept);
    cutAround(pass, wall, canFinish ? trackOf(wider) : wall, { stretches, top }, [start, bottom], {
      ...settings,
      finish: canFinish,
    });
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
