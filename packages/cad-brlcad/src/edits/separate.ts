import { choice } from "@datumkit/cad";
import { invalid, norm, sizeOf, translation, type Vec3 } from "@datumkit/cad/engine";
import * as z from "zod";
import { traceable } from "../checks/figures.js";
import { LEAST_DEPTH, type Overlap, OverlapFinder } from "../checks/overlaps.js";
import {
  isGroup,
  lineOf,
  type Placement,
  partsOfScope,
  placementAt,
  usersOf,
} from "../database/graph.js";
import { objectNamed } from "../database/names.js";
import { Scene } from "../rays/scene.js";
import { type Draft, defineEdit } from "./draft.js";
import { moveDefinition, movePlacement, seenFrom } from "./move.js";
import { WAYS, type Way, wayOut } from "./way-out.js";

/** The placement at or above a part that has this name or path. */
const namedAbove = (part: Placement, name: string) =>
  lineOf(part).find(({ path, object }) => path === name || object.name === name);

/** The parts of a scope, as slides leave them. */
class Assembly {
  readonly moves: { moved: string; by: Vec3 }[] = [];

  constructor(
    private readonly draft: Draft,
    private readonly finder: OverlapFinder,
    private parts: Placement[],
    private overlaps: Overlap[],
    private readonly how: { ways: readonly Way[]; clearance: number },
  ) {}

  get deepest(): Overlap | undefined {
    return this.overlaps[0];
  }

  #sidesOf(mover: Placement) {
    const isMoved = (part: Placement) => namedAbove(part, mover.path)?.path === mover.path;
    const overlaps = this.overlaps.filter(({ parts }) => parts.filter(isMoved).length === 1);
    const others = this.parts.filter((part) => !isMoved(part));
    return { movers: this.parts.filter(isMoved), others, overlaps };
  }

  /** Slides whichever of some placements has the shortest way out. */
  async free(candidates: readonly Placement[]): Promise<void> {
    let best: { mover: Placement; by: Vec3 } | undefined;
    for (const mover of candidates) {
      const sides = this.#sidesOf(mover);
      if (sides.overlaps.length === 0) continue;
      const by = await wayOut(this.finder, sides, this.how);
      if (!best || norm(by) < norm(best.by)) best = { mover, by };
    }
    if (!best) return;
    const { mover, by } = best;
    const { movers, others, overlaps } = this.#sidesOf(mover);
    this.#move(mover.path, by);
    this.parts = [...others, ...movers.map((part) => this.finder.scene.shifted(part, by))];
    this.overlaps = this.overlaps.filter((overlap) => !overlaps.includes(overlap));
    this.moves.push({ moved: mover.path, by });
  }

  #move(path: string, by: Vec3): void {
    const { draft } = this;
    const placement = placementAt(draft, path);
    const { object } = placement;
    const users = (usersOf(draft).get(object.name) ?? []).map((name) => objectNamed(draft, name));
    // One part that several groups gather must move in all of them, or it would become two.
    const isOnePart = this.parts.filter((part) => part.object.name === object.name).length === 1;
    if (isOnePart && users.length > 1 && users.every(isGroup))
      moveDefinition(draft, object, seenFrom(placement, translation(by)));
    else movePlacement(draft, placement, translation(by));
  }
}

function moverOf(parts: readonly Placement[], name: string): Placement {
  const found = new Map(
    parts.flatMap((part) => namedAbove(part, name) ?? []).map((one) => [one.path, one]),
  );
  const [first, second] = found.values();
  if (first && !second) return first;
  const paths = second ? [...found.keys()] : parts.map(({ path }) => path);
  throw invalid(
    second ? `"${name}" is placed more than once.` : `"${name}" is no part or group of parts here.`,
    `Name one such as ${paths.slice(0, 8).join(", ")}.`,
  );
}

/** Slides one part or group clear of the rest or, with none named, the smaller of each overlapping pair. */
export const separate = defineEdit(
  "separate",
  {
    object: z.string().optional(),
    within: z.string().optional(),
    direction: z
      .string()
      .toLowerCase()
      .transform((way) => way.replace("+", ""))
      .pipe(choice(...WAYS))
      .optional(),
    clearance: z.number().min(0).max(1e6).default(0),
    minDepth: z.number().min(0.002).default(LEAST_DEPTH),
    fixed: z.array(z.string()).default([]),
  },
  async ({ object, within, direction, clearance, minDepth, fixed }, draft) => {
    const { setting, work } = draft;
    const document = await draft.settled();
    const scope = within === undefined ? undefined : placementAt(document, within);
    const parts = traceable(document, partsOfScope(document, scope));
    const scene = new Scene(setting.workshop, document, work);
    const finder = new OverlapFinder(setting, scene);
    for (const name of fixed) placementAt(document, name);
    const mover = object === undefined ? undefined : moverOf(parts, object);
    const overlaps = await finder.among(parts, { least: minDepth });
    const ways = direction ? [direction] : WAYS;
    const assembly = new Assembly(draft, finder, parts, overlaps, { ways, clearance });
    if (mover) await assembly.free([mover]);
    while (!mover && assembly.deepest) {
      const pair = assembly.deepest.parts;
      const loose = pair.filter((part) => !fixed.some((name) => namedAbove(part, name)));
      if (loose.length === 0)
        throw invalid(
          `${pair[0].path} and ${pair[1].path} overlap, and both are fixed.`,
          "Let one move.",
        );
      const sizes = (await scene.boxed(loose)).map(({ bounds }) => norm(sizeOf(bounds)));
      await assembly.free(
        loose.filter((_, at) => (sizes[at] as number) <= 1.01 * Math.min(...sizes)),
      );
    }
    return { overlaps: overlaps.length, moves: assembly.moves };
  },
);
