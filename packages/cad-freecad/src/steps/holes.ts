import {
  AIR,
  across,
  dot,
  expectAsDrawn,
  groupBy,
  hasRole,
  type Interval,
  leadInOf,
  MOUTH,
  mergeIntervals,
  norm,
  overlaps,
  type PlacedHole,
  probeRadiusOf,
  secondWallFault,
  subtract,
  type Use,
} from "@datumkit/cad/engine";
import { type Body, makeSolids } from "../body/body.js";
import type { FaceRecord } from "../body/face.js";
import type { Ask } from "../bridge/channel.js";
import { grooveOf, holeOf, type SitedHole } from "../shapes/hole.js";
import type { Job } from "../tree/job.js";
import { endingOf } from "./first-wall.js";
import { grouped } from "./grouping.js";
import { type Met, meet } from "./meet.js";
import type { Tool } from "./tool.js";

// The stretches of a hole's axis that some groups of faces cover, in order.
function stretchesOf(
  { hole: { at, axis } }: PlacedHole,
  groups: readonly (readonly FaceRecord[])[],
): Interval[] {
  const spans = groups.map((faces) =>
    faces
      .flatMap(({ uses }) => uses.flatMap(({ edge }) => edge.points))
      .map((point) => dot(subtract(point, at), axis))
      .reduce<Interval>(
        ([low, high], height) => [Math.min(low, height), Math.max(high, height)],
        [Infinity, -Infinity],
      ),
  );
  return mergeIntervals(spans, AIR);
}

/** The air behind the first wall in a hole's way. It is endless if there is no second wall. */
export async function airAfterFirstWall(
  ask: Ask,
  body: Body,
  placed: PlacedHole,
): Promise<Interval | undefined> {
  const { hole, length } = placed;
  const cores = await makeSolids(ask, [
    "common",
    ["cylinder", probeRadiusOf(hole), length, hole.at, hole.axis],
    body.recipe,
  ]);
  const [first, second] = stretchesOf(
    placed,
    cores.map(({ faces }) => faces),
  );
  return first && [first[1], second?.[0] ?? Infinity];
}

/** The faces that each hole has left. A copy of a pattern is several holes under one name. */
export function tracesOfHoles(
  { tools, traces }: Pick<Met, "tools" | "traces">,
  holes: readonly PlacedHole[],
): FaceRecord[][] {
  const keyOf = ({ origin }: Use) => `${origin.feature}\n${origin.instance}`;
  const named = groupBy(
    tools.filter(({ mode }) => mode === "cut"),
    keyOf,
  );
  return holes.map((placed) => {
    const { at, axis } = placed.hole;
    const away = ({ faces }: Tool) =>
      Math.min(
        ...faces.map(({ surface }) =>
          surface.axis ? norm(across(subtract(surface.axis.at, at), axis)) : Infinity,
        ),
      );
    const own = named
      .get(keyOf(placed))
      ?.filter((tool) => away(tool) < AIR && overlaps(tool.bounds, { min: at, max: at }, AIR));
    return own?.flatMap((tool) => traces.get(tool) ?? []) ?? [];
  });
}

/** Throws unless each hole is as drawn, and goes through no more walls than it should. */
export async function expectDrilled(
  ask: Ask,
  before: Body,
  holes: readonly PlacedHole[],
  traces: FaceRecord[][],
): Promise<void> {
  for (const [index, placed] of holes.entries()) {
    const own = traces[index] ?? [];
    expectAsDrawn(placed, own);
    const looksParted =
      placed.hole.end === "only" &&
      own.length > 1 &&
      stretchesOf(
        placed,
        own.map((face) => [face]),
      ).length > 1;
    if (looksParted && Number.isFinite((await airAfterFirstWall(ask, before, placed))?.[1]))
      throw secondWallFault(placed);
  }
}

/** How much further out each hole has to start than it did. */
export function leadsOf(
  before: Body,
  holes: readonly PlacedHole[],
  traces: FaceRecord[][],
): number[] {
  return holes.map(({ hole }, index) =>
    hasRole(traces[index] ?? [], MOUTH) ? leadInOf(before, hole) : 0,
  );
}

async function drillSited(job: Job, body: string, holes: readonly SitedHole[]): Promise<Met> {
  const { bench, state } = job;
  let last: Met | undefined;
  for (const { maker, members } of grouped(
    job,
    body,
    holes,
    (sited) => grooveOf(sited) ?? holeOf(sited),
  )) {
    const [before, count] = [job.held(body).body, bench.made.length];
    last = await meet(job, maker, { body, mode: "cut" });
    const traces = tracesOfHoles(last, members);
    const leads = members.some(({ lead }) => lead > 0) ? [] : leadsOf(before, members, traces);
    if (leads.some((lead) => lead > 0)) {
      await bench.rollBack(count);
      last = await drillSited(
        job,
        body,
        members.map((sited, index) => ({ ...sited, lead: leads[index] ?? 0 })),
      );
    } else {
      await expectDrilled(bench.ask, before, members, traces);
      state.bodies.set(body, last.held);
    }
  }
  return last as Met;
}

/** Drills holes that do not touch each other. Gives what came of the last. */
export async function drill(job: Job, body: string, holes: readonly SitedHole[]): Promise<Met> {
  const { body: before } = job.held(body);
  for (const sited of holes) {
    const air =
      sited.hole.end === "first" && (await airAfterFirstWall(job.bench.ask, before, sited));
    if (air) Object.assign(sited, endingOf(job, before, sited, air));
  }
  return drillSited(job, body, holes);
}
