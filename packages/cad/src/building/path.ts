import { fault } from "../diagnostic.js";
import { type Curve, flatten, pointOn } from "../geometry/curve.js";
import { type Frame, toLocal, toWorld } from "../geometry/frame.js";
import { rotation, transformVector } from "../geometry/transform.js";
import {
  along,
  angleOf,
  cross,
  degrees,
  distance,
  dot,
  norm,
  subtract,
  unit,
  type Vec3,
} from "../geometry/vector.js";
import { reverseChain } from "../sketch/curves/curves.js";
import { show } from "../wording.js";

/** Curves that follow each other in one plane. */
export interface Chain {
  curves: readonly Curve[];
  frame: Frame;
}

const NEAR = 1e-4;
const startOf = ({ curves, frame }: Chain) => toWorld(frame, pointOn(curves[0] as Curve, 0));
const endOf = ({ curves, frame }: Chain) => toWorld(frame, pointOn(curves.at(-1) as Curve, 1));
const reversed = (chain: Chain) => ({ ...chain, curves: reverseChain(chain.curves) });

// A loop has no start of its own, so its points start where it passes the section.
function fromSection(loop: readonly Vec3[], section: Frame, middle: Vec3): Vec3[] {
  const heights = loop.map((point) => toLocal(section, point)[2]);
  const crossings = loop.slice(1).flatMap((to, index) => {
    const [from, [low = 0, high = 0]] = [loop[index] as Vec3, heights.slice(index, index + 2)];
    if (low === high || (Math.abs(low) > NEAR && low * high > 0)) return [];
    return [{ index, point: along(from, subtract(to, from), low / (low - high)) }];
  });
  const [nearest] = crossings.sort((a, b) => distance(a.point, middle) - distance(b.point, middle));
  if (!nearest) {
    throw fault(
      "path-apart",
      "The path does not pass through the section's plane.",
      "Move it there.",
    );
  }
  const { index, point } = nearest;
  return [point, ...loop.slice(index + 1), ...loop.slice(1, index + 1), point];
}

/**
 * Turns a path's chains so that it leads away from the section, whose centre is `middle`, and gives
 * points along it.
 */
export function orderedPath(given: readonly Chain[], section: Frame, middle: Vec3) {
  const isLoop =
    given.length === 1 && given.every((one) => distance(startOf(one), endOf(one)) < NEAR);
  const chains: Chain[] = [];
  for (const chain of given) {
    const last = chains.at(-1);
    const away = (point: Vec3) =>
      last ? distance(point, endOf(last)) : Math.abs(toLocal(section, point)[2]);
    const next = [chain, reversed(chain)]
      .filter((way) => isLoop || away(startOf(way)) < NEAR)
      .sort((a, b) => distance(startOf(a), middle) - distance(startOf(b), middle))[0];
    if (!next) {
      const ends = `${show(startOf(chain))} and ${show(endOf(chain))}`;
      const wanted = last ? `at ${show(endOf(last))}` : "in the section's plane";
      throw fault(
        "path-apart",
        `Neither of the path's ends, ${ends}, is ${wanted}.`,
        "Move it there.",
      );
    }
    chains.push(next);
  }
  const drawn = chains.flatMap(({ curves, frame }) =>
    curves.flatMap((curve) => flatten(curve, 1e-4)).map((point) => toWorld(frame, point)),
  );
  const points = (isLoop ? fromSection(drawn, section, middle) : drawn).filter(
    (point, index, all) => index === 0 || distance(point, all[index - 1] as Vec3) > NEAR,
  );
  const [first, second] = points as [Vec3, Vec3];
  if (Math.abs(dot(unit(subtract(second, first)), section.z)) < 0.05) {
    throw fault(
      "path-apart",
      "The path sets off within the section's plane.",
      "Draw it square to that plane.",
    );
  }
  return { chains, points, isLoop };
}

/** Turns of more than this many radians between chords are corners, which the kernel mitres. */
const CORNER = 0.2;

/** Throws if part of the section would run backwards round a bend, turning the solid inside out. */
export function expectRoomToBend(path: readonly Vec3[], rim: readonly Vec3[]): void {
  let offsets = rim.map((point) => subtract(point, path[0] as Vec3));
  for (let index = 1; index < path.length - 1; index++) {
    const [before, here, after] = path.slice(index - 1, index + 2) as [Vec3, Vec3, Vec3];
    const [incoming, outgoing] = [unit(subtract(here, before)), unit(subtract(after, here))];
    const axis = cross(incoming, outgoing);
    const turn = angleOf(incoming, outgoing);
    if (norm(axis) < 1e-9) continue;
    const radius = (distance(before, here) + distance(here, after)) / (2 * turn);
    const inward = cross(unit(axis), incoming);
    const room = turn < CORNER ? radius : radius * (turn / Math.tan(turn / 2)) * 2;
    if (offsets.some((offset) => dot(offset, inward) > room * 1.01)) {
      throw fault(
        "self-crossing",
        `The path bends too tightly for the section near ${show(here)}.`,
        "Give the bend a radius larger than the section's reach towards its inside.",
      );
    }
    const carry = rotation([0, 0, 0], unit(axis), degrees(turn));
    offsets = offsets.map((offset) => transformVector(carry, offset));
  }
}
