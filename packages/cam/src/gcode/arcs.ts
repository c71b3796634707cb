import { show, type Vec2, type Vec3 } from "@datumkit/cad/engine";
import type { Words } from "./block.js";
import type { Control } from "./control.js";
import { Refusal } from "./issue.js";
import { sweepOf, type Turn } from "./move.js";

const CENTRE_WORDS = ["I", "J", "K"] as const;

const badArc = (message: string, hint = "Check its end point and its centre.") =>
  new Refusal("bad-arc", message, hint);

function centreByRadius(from: Vec2, to: Vec2, radius: number, sense: number): Vec2 {
  const [runX, runY] = [to[0] - from[0], to[1] - from[1]];
  const chord = Math.hypot(runX, runY);
  if (chord === 0) throw badArc("An arc with R ends where it starts.", "Give its centre instead.");
  if (chord / 2 - Math.abs(radius) > 0.00127)
    throw badArc(`A radius of ${show(Math.abs(radius))} mm cannot span ${show(chord)} mm.`);
  const rise = Math.sqrt(Math.max(0, radius ** 2 - chord ** 2 / 4));
  const side = (sense * Math.sign(radius) * rise) / chord;
  return [from[0] + runX / 2 - side * runY, from[1] + runY / 2 + side * runX];
}

// LinuxCNC's limits: an error is let through if it is small, or small for the radius.
function expectOneRadius(center: Vec2, from: Vec2, to: Vec2, unit: number): void {
  const [start, end] = [from, to].map(([x, y]) => Math.hypot(x - center[0], y - center[1])) as Vec2;
  if (Math.min(start, end) < 0.00127) throw badArc("An arc has no radius.");
  const error = Math.abs(start - end);
  const small = Math.SQRT2 * (unit === 1 ? 0.02 : 0.002 * unit);
  if (error > 100 * small || (error > small && error > 0.001 * Math.max(start, end)))
    throw badArc(
      `An arc's radius is ${show(start)} mm at its start and ${show(end)} mm at its end.`,
    );
}

/** The curve that G2 (`sense` -1) or G3 (1) makes from the tool's position to a target. */
export function turnOf(control: Control, words: Words, target: Vec3, sense: number): Turn {
  const { plane, unit, hasAbsoluteCentres } = control.modes;
  const [first, second, normal] = plane;
  const from: Vec2 = [control.position[first], control.position[second]];
  const to: Vec2 = [target[first], target[second]];
  const [across, up] = [words[CENTRE_WORDS[first]], words[CENTRE_WORDS[second]]];
  const hasCentre = across !== undefined || up !== undefined;
  if (words[CENTRE_WORDS[normal]] !== undefined)
    throw badArc(`${CENTRE_WORDS[normal]} is not in the arc's plane.`, "Check G17, G18 and G19.");
  if (hasCentre === (words.R !== undefined))
    throw badArc("An arc needs either a centre or a radius.", "Give I, J and K, or R.");
  const turns = words.P ?? 1;
  if (!Number.isInteger(turns) || turns < 1 || turns > 10_000)
    throw badArc(`An arc cannot make ${turns} turns.`, "Give a whole P from 1 to 10000.");

  const base = hasAbsoluteCentres ? ([0, 0] as Vec2) : from;
  const center: Vec2 = hasCentre
    ? [base[0] + (across ?? 0) * unit, base[1] + (up ?? 0) * unit]
    : centreByRadius(from, to, (words.R as number) * unit, sense);
  if (hasCentre) expectOneRadius(center, from, to, unit);
  const sweep = sweepOf(center, from, to, sense) + sense * (turns - 1) * 2 * Math.PI;
  return { plane, center, sweep };
}
