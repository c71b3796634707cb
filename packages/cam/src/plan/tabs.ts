import type { Interval, Vec2 } from "@datumkit/cad/engine";
import { contains, type Region } from "../plane/region.js";
import { span } from "../plane/segments.js";
import type { Track } from "../plane/track.js";
import type { Path } from "./path.js";

/** Stretches of a track over which the tool stays at or above a height. */
export interface Tabs {
  stretches: Interval[];
  top: number;
}

/** What tabs are placed on: a tool's track round a part, which it keeps `radius` away from. */
export interface Tabbed {
  track: Track;
  part: Region;
  radius: number;
  /** The frame is outside this region, and `beyond` from the track where the two run together. */
  slot: Region;
  beyond: number;
}

const TRIES = 41;

/** Each tab goes where its share of the track is straightest, with the part on one side and the frame on the other. */
export function placeTabs(
  { track, part, radius, slot, beyond }: Tabbed,
  count: number,
  width: number,
): Interval[] {
  const [share, length] = [track.length / count, width + 2 * radius];
  const chordAt = (middle: number, run: number) =>
    span(track.pointAt(middle - run / 2), track.pointAt(middle + run / 2));
  const isBridge = (place: number) => {
    const [x, y] = track.pointAt(place);
    const ahead = track.pointAt(place + 0.01);
    const step = span([x, y], ahead);
    const aside = (by: number): Vec2 => [
      x - (by * (ahead[1] - y)) / step,
      y + (by * (ahead[0] - x)) / step,
    ];
    return [1, -1].some(
      (side) =>
        contains(part, aside(side * (radius + 0.3))) && !contains(slot, aside(-side * beyond)),
    );
  };
  return Array.from({ length: count }, (_, index) => {
    // From the middle outward, so that of equal places the most even one wins.
    const places = Array.from(
      { length: TRIES },
      (_, step) => share * (index + 0.5 + (step % 2 ? -step : step) / 100),
    );
    const straightness = new Map(
      places.map((place) => [place, Math.round((20 * chordAt(place, 1.5 * length)) / length)]),
    );
    places.sort(
      (one, other) => (straightness.get(other) as number) - (straightness.get(one) as number),
    );
    const middle =
      places.find((place) => [-0.5, 0, 0.5].every((by) => isBridge(place + by * width))) ??
      places.find(isBridge) ??
      (places[0] as number);
    let run = length;
    while (chordAt(middle, run) < length - 1e-6 && run < Math.min(3 * length, share)) run *= 1.05;
    return [middle - run / 2, middle + run / 2];
  });
}

/** Follows a track from one place to a later one, coming evenly to a height and lifting over tabs. */
export function followOverTabs(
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
