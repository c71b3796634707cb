import { interpret, type Move } from "@datumkit/cam/gcode";
import { type CanonMove, rs274 } from "./rs274.ts";

const diameters = Object.fromEntries(Array.from({ length: 50 }, (_, index) => [index + 1, 2.54]));

/** How far apart two moves are, in the unit that `rs274` printed. */
function gapOf(ours: Move | undefined, theirs: CanonMove | undefined): number {
  if (!ours || ours.kind !== theirs?.kind) return Infinity;
  const sweep = ours.arc?.sweep ?? 0;
  const turns = Math.sign(sweep) * Math.ceil(Math.abs(sweep) / (2 * Math.PI) - 1e-6);
  if (turns !== (theirs.arc?.turns ?? 0)) return Infinity;
  const other = [...theirs.to, ...(theirs.arc?.center ?? [])];
  const gaps = [...ours.to, ...(ours.arc?.center ?? [])].map(
    (value, index) => value - (other[index] as number),
  );
  return Math.max(...gaps.map(Math.abs)) / theirs.unit;
}

/** Runs a program through both interpreters. `gap` is the furthest that a move of one is from the other's. */
export function compareWithRs274(program: string | Uint8Array) {
  const theirs = rs274(program);
  const moves: Move[] = [];
  const { issues, hasEnded } = interpret(program, {
    diameters,
    onMove: (move) => moves.push(move),
  });
  const gaps = Array.from({ length: Math.max(moves.length, theirs.moves.length) }, (_, index) =>
    gapOf(moves[index], theirs.moves[index]),
  );
  const first = gaps.findIndex((gap) => gap > 1e-4);
  const gap = gaps.reduce((most, one) => Math.max(most, one), 0);
  const difference = first < 0 ? undefined : { ours: moves[first], theirs: theirs.moves[first] };
  return { theirs, moves, issues, hasEnded, gap, difference };
}
