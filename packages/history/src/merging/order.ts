import { isDeepStrictEqual } from "node:util";

/** Chooses between two orders of one stretch of a list, both of which differ from the first. */
export type ChooseOrder = (base: string[], ours: string[], theirs: string[]) => string[];

/** Merges three orders of the same names, stretch by stretch. A stretch ends where all have had the same. */
function mergeStretches(lists: [string[], string[], string[]], choose: ChooseOrder): string[] {
  const unmatched = new Map<string, number>();
  const stretches: string[][] = [];
  let start = 0;
  for (let index = 0; index < lists[0].length; index++) {
    for (const list of lists) {
      const name = list[index] as string;
      const count = (unmatched.get(name) ?? 0) + 1;
      if (count === lists.length) unmatched.delete(name);
      else unmatched.set(name, count);
    }
    if (unmatched.size > 0) continue;
    const [base, ours, theirs] = lists.map((list) => list.slice(start, index + 1)) as typeof lists;
    if (isDeepStrictEqual(base, ours)) stretches.push(theirs);
    else if (isDeepStrictEqual(base, theirs) || isDeepStrictEqual(ours, theirs))
      stretches.push(ours);
    else stretches.push(choose(base, ours, theirs));
    start = index + 1;
  }
  return stretches.flat();
}

/** A list's other names, by the fixed name that they follow. */
function runsOf(list: string[], fixed: ReadonlySet<string>): Map<string | undefined, string[]> {
  let run: string[] = [];
  const runs = new Map<string | undefined, string[]>([[undefined, run]]);
  for (const name of list) {
    if (fixed.has(name)) {
      run = [];
      runs.set(name, run);
    } else run.push(name);
  }
  return runs;
}

/** Two runs at one place: ours, then theirs, but what comes before a name of both stays before it. */
function interleave(ours: string[], theirs: string[], isOurs: ReadonlySet<string>): string[] {
  const here = new Set(ours);
  const ahead = new Map<string, string[]>();
  let waiting: string[] = [];
  for (const name of theirs) {
    if (!isOurs.has(name)) waiting.push(name);
    if (!here.has(name)) continue;
    ahead.set(name, waiting);
    waiting = [];
  }
  return [...ours.flatMap((name) => [...(ahead.get(name) ?? []), name]), ...waiting];
}

/**
 * The order of a merged list, whose names are those `kept`. What one side moved stays moved, and
 * what one side added follows what it followed there.
 */
export function mergeOrder(
  lists: { base: string[]; ours: string[]; theirs: string[] },
  kept: ReadonlySet<string>,
  choose: ChooseOrder,
): string[] {
  const [base, ours, theirs] = [lists.base, lists.ours, lists.theirs].map((list) =>
    list.filter((name) => kept.has(name)),
  ) as [string[], string[], string[]];
  const [isOurs, isTheirs] = [new Set(ours), new Set(theirs)];
  const fixed = new Set(base.filter((name) => isOurs.has(name) && isTheirs.has(name)));
  const only = (list: string[]) => list.filter((name) => fixed.has(name));
  const [ourRuns, theirRuns] = [runsOf(ours, fixed), runsOf(theirs, fixed)];
  const after = (name?: string) =>
    interleave(ourRuns.get(name) ?? [], theirRuns.get(name) ?? [], isOurs);
  const order = mergeStretches([only(base), only(ours), only(theirs)], choose);
  return [...after(), ...order.flatMap((name) => [name, ...after(name)])];
}
