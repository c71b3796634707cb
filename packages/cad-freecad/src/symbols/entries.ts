import {
  append,
  compose,
  isSimilarity,
  type Shape,
  type Step,
  type Transform,
} from "@datumkit/cad/engine";
import { pointKey } from "../body/census.js";
import type { Source } from "./source.js";
import { Term } from "./term.js";
import * as terms from "./vectors.js";

/** One of the ways in which a feature repeats others. A grid has one for each direction. */
export type Move =
  | { type: "LinearPattern"; count: Term; step: terms.Triple }
  | { type: "PolarPattern"; count: Term; at: terms.Triple; axis: terms.Triple; angle: Term }
  | { type: "Mirrored"; count: Term; plane: terms.Pose };

/** A step, with what the design says behind its numbers. */
export interface Entry<Own extends Step = Step> {
  step: Own;
  index: number;
  /** Its feature. */
  source: Source;
  /** Its placements, or its transform. */
  places(): terms.Pose[];
  /** The step that first placed its shape, and the one that it copies. */
  root?: Entry;
  parent?: Entry;
  /** Missing where copies are at listed offsets. */
  moves?: Move[];
  isRepeated?: boolean;
}

function movesOf(source: Source): Move[] | undefined {
  const [grid, polar] = [source.at("grid"), source.at("polar")];
  if (source.at("plane").isGiven)
    return [{ type: "Mirrored", count: Term.of(2), plane: source.at("plane").plane }];
  if (polar.isGiven) {
    const [count, angle] = [polar.at("count").term(), polar.at("angle").term(360)];
    return [
      {
        type: "PolarPattern",
        count,
        angle,
        at: polar.at("at").triple,
        axis: polar.at("axis").direction(),
      },
    ];
  }
  if (!grid.isGiven) return undefined;
  return grid
    .at("counts")
    .items.map(
      (count, index): Move => ({
        type: "LinearPattern",
        count: count.term(),
        step: grid.at("steps").at(index).triple,
      }),
    )
    .filter(({ count }) => count.value > 1.5);
}

/** The original's place and each copy's. */
function placesBy(move: Move): terms.Pose[] {
  return Array.from({ length: Math.round(move.count.value) }, (_, index) => {
    if (index === 0) return terms.AT_REST;
    if (move.type === "Mirrored") return terms.reflection(move.plane);
    if (move.type === "LinearPattern") return terms.translation(terms.scaled(move.step, index));
    const gaps =
      Math.round(move.count.value) - Number(Math.abs(Math.abs(move.angle.value) - 360) > 1e-9);
    return terms.rotation(move.at, move.axis, move.angle.times(index / gaps));
  });
}

/** A placement, by its numbers now and, when asked, by its terms. */
interface Spot {
  now: Transform;
  pose(): terms.Pose;
}

const spotOf = (pose: terms.Pose): Spot => ({ now: terms.frameNow(pose), pose: () => pose });
const then = (first: Spot, second: Spot): Spot => ({
  now: compose(first.now, second.now),
  pose: () => terms.compose(first.pose(), second.pose()),
});
const keyOf = ({ origin, x, y, z }: Transform) => [origin, x, y, z].map(pointKey).join(" ");

function copiesOf(source: Source, moves: Move[] | undefined): Spot[] {
  if (!moves)
    return source.at("offsets").items.map(({ triple }) => spotOf(terms.translation(triple)));
  const all = moves.map((move) => placesBy(move).map(spotOf));
  return all
    .reduce(
      (so, next) => next.flatMap((second) => so.map((first) => then(first, second))),
      [spotOf(terms.AT_REST)],
    )
    .slice(1);
}

const turnOf = (turn: Source, at: terms.Triple) =>
  terms.rotation(at, turn.at("axis").direction(), turn.at("angle").term());

const POSES: Record<string, (source: Source) => terms.Pose> = {
  move: (source) => terms.translation(source.at("by").triple),
  rotate: (source) => turnOf(source, source.at("at").triple),
  import: (source) => terms.translation(source.at("at").triple),
  insert(source) {
    const turns = source.at("rotate").items.map((turn) => turnOf(turn, terms.AT_REST.origin));
    return [...turns, terms.translation(source.at("at").triple)].reduce(terms.compose);
  },
};

function spotFor(source: Source, now: Transform): Spot {
  const pose = POSES[String(source.at("op").written)]?.(source) ?? terms.AT_REST;
  return {
    now,
    pose: () => (keyOf(terms.frameNow(pose)) === keyOf(now) ? pose : terms.fixedPose(now)),
  };
}

/** Reads each step's terms, and works out which earlier step each copy is of. */
export function entriesOf(steps: readonly Step[], sourceOf: (feature: string) => Source): Entry[] {
  /** Where each step's shapes are by now, as bodies move. */
  const standing = new Map<Entry, Spot[]>();
  const byShape = new Map<Shape, Entry[]>();
  const isAmong = (feature: string, { written }: Source): boolean =>
    [written ?? []]
      .flat()
      .some(
        (id) =>
          feature === id ||
          feature.startsWith(`${id}.`) ||
          isAmong(feature, sourceOf(String(id)).at("of")),
      );
  let known = {
    key: [] as unknown[],
    moves: undefined as Move[] | undefined,
    copies: new Map<string, [Entry, Spot]>(),
  };

  const copiesFor = (feature: string, shape: Shape, source: Source) => {
    if (known.key[0] === feature && known.key[1] === shape) return known;
    const moves = movesOf(source);
    const copies = copiesOf(source, moves);
    const parents = (byShape.get(shape) ?? []).filter(({ step }) =>
      isAmong(step.feature, source.at("of")),
    );
    const all = parents.flatMap((parent) =>
      (standing.get(parent) ?? []).flatMap((spot) =>
        copies.map((copy): [Entry, Spot] => [parent, then(spot, copy)]),
      ),
    );
    known = {
      key: [feature, shape],
      moves,
      copies: new Map(all.map((one) => [keyOf(one[1].now), one])),
    };
    return known;
  };

  return steps.map((step, index) => {
    const source = sourceOf(step.feature);
    let spots: Spot[] = [];
    const entry: Entry = { step, index, source, places: () => spots.map(({ pose }) => pose()) };
    if (step.type === "transform") {
      spots = [spotFor(source, step.transform)];
      for (const [{ step: earlier }, all] of isSimilarity(step.transform) ? standing : [])
        if (earlier.body === step.body)
          all.splice(0, Infinity, ...all.map((spot) => then(spot, spots[0] as Spot)));
    }
    if (step.type !== "shape") return entry;
    const { moves, copies } = source.at("of").isGiven
      ? copiesFor(step.feature, step.shape, source)
      : { copies: undefined, moves: undefined };
    const found = step.placements.map(({ transform }) => copies?.get(keyOf(transform)));
    spots = step.placements.map(
      ({ transform }, at) => found[at]?.[1] ?? spotFor(source, transform),
    );
    const root = copies && byShape.get(step.shape)?.[0];
    if (root) root.isRepeated = true;
    Object.assign(entry, { root, parent: found[0]?.[0], moves });
    standing.set(entry, [...spots]);
    append(byShape, step.shape, entry);
    return entry;
  });
}
