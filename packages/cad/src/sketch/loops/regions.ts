import { invalid } from "../../diagnostic.js";
import { type Curve, pointOn, type Region } from "../../geometry/curve.js";
import { EPSILON, type Vec2 } from "../../geometry/vector.js";
import { show } from "../../wording.js";
import { SPLINE_TOLERANCE, segmentsOf } from "../curves/biarcs.js";
import { contacts, distanceTo } from "../curves/contacts.js";
import { endOf, reverseChain, type Segment, startOf } from "../curves/curves.js";
import { type Box, curveBounds, curveLength, loopArea } from "../curves/measure.js";
import { cyclic, gap } from "../curves/plane.js";
import { type Chain, isSameCurve } from "./chains.js";
import { searchIn } from "./search.js";
import { windingsIn } from "./winding.js";

/** A line, an arc or a stand-in for part of a spline, with its place along its loop. */
interface Piece {
  segment: Segment;
  box: Box;
  curve: Curve;
  path: string;
  loop: Loop;
  order: number;
  /** The length of the loop before this piece. */
  distance: number;
}

interface Loop {
  curves: Curve[];
  segments: Segment[];
  length: number;
}

// Curves that leave a joint at a fine angle stay close for a while without touching.
const JOINT_REACH = 2e-3;

function touchOf(a: Piece, b: Piece): Vec2 | undefined {
  if (a.loop !== b.loop) {
    const splines = [a, b].filter(({ curve }) => curve.type === "spline").length;
    return contacts(a.segment, b.segment, EPSILON + splines * SPLINE_TOLERANCE)[0];
  }
  const joints: Vec2[] = [];
  const beyond = (piece: Piece) => piece.distance + curveLength(piece.segment);
  if (b.distance - beyond(a) < JOINT_REACH) joints.push(startOf(b.segment));
  if (a.loop.length - beyond(b) + a.distance < JOINT_REACH) joints.push(endOf(b.segment));
  const middle = pointOn(a.segment, 0.5);
  const retraced = joints.length === 2 && distanceTo(b.segment, middle) < EPSILON ? [middle] : [];
  return [...contacts(a.segment, b.segment, EPSILON), ...retraced].find((point) =>
    joints.every((joint) => gap(joint, point) > JOINT_REACH),
  );
}

function clash(a: Piece, b: Piece, point: Vec2) {
  const place = { path: b.path };
  if (a.curve !== b.curve && isSameCurve(a.curve, b.curve)) {
    const message = `The ${b.curve.type} through ${show(point)} is drawn twice, also by ${a.path}.`;
    return invalid(message, "Remove one of them.", place);
  }
  if (a.loop === b.loop) {
    const message = `The outline crosses or touches itself at ${show(point)}.`;
    return invalid(message, "Check the order of its points, or move them apart.", place);
  }
  const pair = a.path === b.path ? `Two loops of ${a.path}` : `${a.path} and ${b.path}`;
  return invalid(
    `${pair} cross or touch at ${show(point)}.`,
    "Move them apart, or put them in separate sketches and add or cut the solids.",
    place,
  );
}

function checkedLoops(chains: readonly Chain[]): Loop[] {
  const pieces: Piece[] = [];
  const loops = chains.map(({ curves, paths }) => {
    const loop: Loop = { curves, segments: [], length: 0 };
    curves.forEach((curve, index) => {
      const path = cyclic(paths, index);
      for (const segment of segmentsOf(curve)) {
        const box = curveBounds([segment]);
        pieces.push({
          segment,
          box,
          curve,
          path,
          loop,
          order: pieces.length,
          distance: loop.length,
        });
        loop.segments.push(segment);
        loop.length += curveLength(segment);
      }
    });
    return loop;
  });
  const search = searchIn(pieces);
  for (const piece of pieces) {
    for (const earlier of search(piece.box, 3 * SPLINE_TOLERANCE)) {
      const point = earlier.order < piece.order && touchOf(earlier, piece);
      if (point) throw clash(earlier, piece, point);
    }
  }
  return loops;
}

/** Nests closed chains into regions, by turns solid and empty. Refuses any that cross or touch. */
export function regionsOf(chains: readonly Chain[]): Region[] {
  const loops = checkedLoops(chains);
  const around = windingsIn(loops);
  const areas = new Map(loops.map((loop) => [loop, loopArea(loop.curves)]));
  const sizeOf = (loop: Loop) => Math.abs(areas.get(loop) ?? 0);
  const facing = (loop: Loop, sign: number) =>
    Math.sign(areas.get(loop) ?? 0) === sign ? loop.curves : reverseChain(loop.curves);
  const regions = new Map<Loop, Region>();
  const holes: [hole: Loop, parent: Loop][] = [];
  for (const loop of loops) {
    const parents = around(startOf(cyclic(loop.curves, 0)), loop).map((found) => found.loop);
    if (parents.length % 2 === 0) regions.set(loop, { outer: facing(loop, 1), holes: [] });
    else holes.push([loop, parents.reduce((a, b) => (sizeOf(a) < sizeOf(b) ? a : b))]);
  }
  for (const [hole, parent] of holes) regions.get(parent)?.holes.push(facing(hole, -1));
  return [...regions.values()];
}
