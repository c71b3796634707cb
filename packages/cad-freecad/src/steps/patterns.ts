import {
  compose,
  dot,
  type Interval,
  inverseOf,
  isSimilarity,
  type PlacedHole,
  subtract,
} from "@datumkit/cad/engine";
import type { Body } from "../body/body.js";
import { isSamePlace } from "../body/probe.js";
import type { Ask } from "../bridge/channel.js";
import type { Entry, Move } from "../symbols/entries.js";
import * as terms from "../symbols/vectors.js";
import { axisLink, planeLink, type Site } from "../tree/attachment.js";
import type { Values } from "../tree/bench.js";
import type { Job } from "../tree/job.js";
import { type Held, type Stack, withTip } from "../tree/stack.js";
import { expectNoLostSolid, judged } from "./effects.js";
import { airAfterFirstWall, expectDrilled, leadsOf, tracesOfHoles } from "./holes.js";
import { lineageOf, settled } from "./meet.js";
import { applyShapes, instancesOf, originalOf, type ShapeEntry, sited } from "./shapes.js";
import { copyOf, type Tool } from "./tool.js";

// The body's own axes point one way only.
function forwards(axis: terms.Triple): [terms.Triple, boolean] {
  const isBackwards = terms.valuesOf(axis).some((part) => part < 1e-12 - 1);
  return [isBackwards ? terms.scaled(axis, -1) : axis, isBackwards];
}

async function valuesOf(site: Site, label: string, move: Move): Promise<Values> {
  if (move.type === "Mirrored") return { MirrorPlane: await planeLink(site, label, move.plane) };
  if (move.type === "PolarPattern") {
    const [axis, isBackwards] = forwards(move.axis);
    const Axis = await axisLink(site, label, axis, move.at);
    return {
      Axis,
      Reversed: isBackwards !== move.angle.value < 0,
      Angle: move.angle.size,
      Occurrences: move.count,
    };
  }
  const { length, direction } = terms.polar(move.step);
  const [axis, Reversed] = forwards(direction);
  return {
    Direction: await axisLink(site, label, axis),
    Reversed,
    Length: length.times(move.count.minus(1)),
    Occurrences: move.count,
  };
}

/** The patterns that lead from a shape's first step to this one. */
const chainOf = (entry: Entry | undefined): Entry[] =>
  entry?.source.at("of").isGiven ? [...chainOf(entry.parent), entry] : [];
const countOf = (moves: readonly Move[]) =>
  moves.reduce((product, { count }) => product * Math.round(count.value), 1);

/** The moves of the one FreeCAD feature that makes these copies, if there is such a feature. */
function movesFor(
  job: Job,
  entries: readonly ShapeEntry[],
  originals: readonly string[],
  { layers }: Stack,
): Move[] | undefined {
  const chain = entries.map(chainOf).reduce((a, b) => (b.length > a.length ? b : a));
  const inner = chain.slice(0, -1);
  const movesOf = (all: Entry[]) => all.flatMap(({ moves = [] }) => moves);
  const copies = entries.reduce((sum, { step }) => sum + step.placements.length, 0);
  // FreeCAD makes the inner patterns' copies once more, so nothing may have changed them since.
  const isUntouched = inner.every(
    ({ index }, at) => job.state.outputs.get(index)?.feature === layers.at(at - inner.length)?.name,
  );
  const isWhole = copies === originals.length * (countOf(movesOf(chain)) - countOf(movesOf(inner)));
  const isHere = originals.every((original) => layers.some(({ name }) => name === original));
  return isUntouched && isWhole && isHere && chain.every(({ moves }) => moves)
    ? movesOf(chain)
    : undefined;
}

/** FreeCAD combines an original's placement and the tip's in the wrong order, which misplaces the copies unless the two commute. */
async function isCopiedInPlace({ bench, stack }: Site, originals: readonly string[]) {
  const placeOf = (name: string) => bench.tell("placement_of", { name });
  const back = inverseOf(await placeOf(stack.layers.at(-1)?.name as string));
  for (const original of originals) {
    const place = await placeOf(original);
    if (!isSamePlace(compose(place, back), compose(back, place))) return false;
  }
  return true;
}

async function addPattern(
  site: Site,
  label: string,
  originals: readonly string[],
  moves: readonly Move[],
) {
  const { bench, stack } = site;
  const [only] = moves.length === 1 ? moves : [];
  const values = only ? await valuesOf(site, label, only) : {};
  const inner = [];
  for (const [index, move] of only ? [] : moves.entries()) {
    const name = `${label} ${index + 1}`;
    inner.push({
      link: (
        await bench.add(
          `PartDesign::${move.type}`,
          name,
          stack.name,
          await valuesOf(site, name, move),
        )
      ).name,
    });
  }
  // It becomes the body's tip only if it has its originals when it joins.
  const made = await bench.add(`PartDesign::${only?.type ?? "MultiTransform"}`, label, undefined, {
    Originals: originals.map((link) => ({ link })),
  });
  await bench.tell("adopt", { name: made.name, parent: stack.name });
  await bench.set(made.name, only ? values : { Transformations: inner });
  return made;
}

/** Whether the copy of a hole that stops after one wall does so too. */
async function stopsInAir(
  ask: Ask,
  body: Body,
  placed: PlacedHole,
  { faces }: Tool,
): Promise<boolean> {
  const { at, axis } = placed.hole;
  const depth = Math.max(
    ...faces.flatMap(({ vertices }) => vertices.map((point) => dot(subtract(point, at), axis))),
  );
  const [from, to]: Interval = (await airAfterFirstWall(ask, body, placed)) ?? [
    placed.length - 1,
    Infinity,
  ];
  return depth > from && depth < to;
}

async function repeat(
  job: Job,
  entries: readonly ShapeEntry[],
): Promise<(Held & { feature: string }) | undefined> {
  const { bench } = job;
  const { feature, body: name } = (entries[0] as ShapeEntry).step;
  const { stack, body: before } = job.state.bodies.get(name) ?? {};
  const found = entries.map((entry) => originalOf(job, entry));
  if (
    !stack ||
    !before ||
    !found.every((one) => one?.feature) ||
    (!stack.allowsPieces && before.solids.length > 1)
  )
    return undefined;
  const originals = [...new Set(found.map((one) => one?.feature as string))];
  const moves = movesFor(job, entries, originals, stack);
  if (!moves || !(await isCopiedInPlace({ bench, stack }, originals))) return undefined;

  const tools: Tool[] = [];
  const holes: PlacedHole[] = [];
  for (const [index, entry] of entries.entries()) {
    const original = found[index] as NonNullable<(typeof found)[number]>;
    for (const instance of instancesOf(job, { ...entry, places: () => [] })) {
      const move = original.moveOf(instance.transform);
      if (!isSimilarity(move, 1)) return undefined;
      tools.push(...original.tools.map((tool) => copyOf(tool, move, instance.origin)));
      if (instance.shape.kind !== "hole") continue;
      const placed = sited(instance);
      holes.push(placed);
      if (
        placed.hole.end === "first" &&
        !(await stopsInAir(bench.ask, before, placed, tools.at(-1) as Tool))
      )
        return undefined;
    }
  }
  const made = await addPattern({ bench, stack }, job.labelOf(feature), originals, moves);
  const after = await settled(bench, made, lineageOf(before, tools), {
    merges: holes.length < tools.length,
  });
  if (!stack.allowsPieces) await expectNoLostSolid(bench.ask, before, after, tools);
  const { body, traces } = await judged(bench.ask, before, after, tools);
  const left = tracesOfHoles({ tools, traces }, holes);
  if (leadsOf(before, holes, left).some((lead) => lead > 0)) return undefined;
  await expectDrilled(bench.ask, before, holes, left);
  return { ...withTip(bench, stack, made.name, body), feature: made.name };
}

/** Applies the steps of one pattern or mirror on one body: as FreeCAD's own where it can, and else copy by copy. */
export async function applyPattern(job: Job, entries: readonly ShapeEntry[]): Promise<void> {
  const found = await job.bench.attempt(() => repeat(job, entries));
  if (!found) {
    for (const entry of entries) await applyShapes(job, [entry]);
    return;
  }
  const { feature, ...held } = found;
  job.state.bodies.set((entries[0] as ShapeEntry).step.body, held);
  for (const { index } of entries) job.state.outputs.set(index, { tools: [], feature });
}
