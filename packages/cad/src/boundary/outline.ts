import type { Loop } from "../engine/patch.js";
import { type Bounds, boundsOf, unionOf } from "../geometry/bounds.js";
import { BoxTree, distanceToBox } from "../geometry/box-tree.js";
import { type Arc, pointOn } from "../geometry/curve.js";
import { quadraticRoots } from "../geometry/roots.js";
import { TURN, type Vec2, type Vec3 } from "../geometry/vector.js";

type Piece = Loop[number];

// Askew, so that the ray of the inside test never runs through a corner or along a side.
const PROBE: Vec3 = [Math.cos(0.4142), Math.sin(0.4142), 0];

/** The share of an arc at which it passes an angle. It is over 1 when it does not. */
function shareAt({ start, sweep }: Arc, angle: number): number {
  const turned = (angle - start) * Math.sign(sweep);
  return (turned - TURN * Math.floor(turned / TURN)) / Math.abs(sweep);
}

function boundsOfPiece(piece: Piece): Bounds {
  const shares = [0, 1];
  if (piece.type === "arc")
    shares.push(...[0, 1, 2, 3].map((quarter) => shareAt(piece, (quarter * TURN) / 4)));
  return boundsOf(
    shares.filter((share) => share <= 1).map((share): Vec3 => [...pointOn(piece, share), 0]),
  );
}

function crossingsOf(piece: Piece, x: number, y: number): number {
  const dx = PROBE[0];
  const dy = PROBE[1];
  if (piece.type === "line") {
    const { from, to } = piece;
    const first = (from[1] - y) * dx - (from[0] - x) * dy;
    const second = (to[1] - y) * dx - (to[0] - x) * dy;
    if (first > 0 === second > 0) return 0;
    const share = first / (first - second);
    return Number(
      (from[0] + share * (to[0] - from[0]) - x) * dx +
        (from[1] + share * (to[1] - from[1]) - y) * dy >
        0,
    );
  }
  const [offX, offY] = [x - piece.center[0], y - piece.center[1]];
  const roots = quadraticRoots(
    1,
    2 * (offX * dx + offY * dy),
    offX * offX + offY * offY - piece.radius ** 2,
  );
  return roots.filter(
    (far) => far > 0 && shareAt(piece, Math.atan2(offY + far * dy, offX + far * dx)) <= 1,
  ).length;
}

// `stretch` weighs the two axes, which on a turned face are not both lengths. Arcs lie in planes.
function footOn(piece: Piece, [x, y]: Vec2, [wide, tall]: Vec2): Vec2 {
  if (piece.type === "arc") {
    const share = shareAt(piece, Math.atan2(y - piece.center[1], x - piece.center[0]));
    const isNearerStart = share - 1 > TURN / Math.abs(piece.sweep) - share;
    return pointOn(piece, share <= 1 ? share : Number(!isNearerStart));
  }
  const { from, to } = piece;
  const [runX, runY] = [(to[0] - from[0]) * wide, (to[1] - from[1]) * tall];
  const share =
    ((x - from[0]) * wide * runX + (y - from[1]) * tall * runY) / (runX * runX + runY * runY || 1);
  return pointOn(piece, Math.min(1, Math.max(0, share)));
}

/** Up to this many pieces are quicker to try than to search. */
const FEW = 8;

class IndexedLoop {
  readonly all: { piece: Piece; bounds: Bounds }[];
  readonly bounds: Bounds;
  readonly pieces: BoxTree<{ piece: Piece; bounds: Bounds }>;

  constructor(loop: Loop) {
    const pieces = loop.map((piece) => ({ piece, bounds: boundsOfPiece(piece) }));
    this.bounds = unionOf(pieces.map(({ bounds }) => bounds));
    this.all = pieces;
    this.pieces = new BoxTree(pieces);
  }
}

/** The area inside some loops. */
export class Outline {
  /** Its box, at a height of zero. */
  readonly bounds: Bounds;
  readonly #loops: BoxTree<IndexedLoop>;

  constructor(loops: readonly Loop[]) {
    // Where a face only touches another, it has a loop with nothing in it.
    const indexed = loops.filter((loop) => loop.length > 0).map((loop) => new IndexedLoop(loop));
    this.bounds = unionOf(indexed.map(({ bounds }) => bounds));
    this.#loops = new BoxTree(indexed);
  }

  contains(x: number, y: number): boolean {
    const point: Vec3 = [x, y, 0];
    let crossings = 0;
    for (const loop of this.#loops.where((bounds) => distanceToBox(point, bounds) === 0)) {
      const pieces = loop.all.length <= FEW ? loop.all : loop.pieces.along(point, PROBE);
      for (const { piece } of pieces) crossings += crossingsOf(piece, x, y);
    }
    return crossings % 2 === 1;
  }

  /** The nearest point of its rim, where a step along each axis counts for `stretch` of it. */
  nearestOnRim(at: Vec2, stretch: Vec2 = [1, 1]): Vec2 {
    const point: Vec3 = [...at, 0];
    // Divided by the smaller stretch, a distance is never less than the plain one to its box.
    const least = Math.min(...stretch);
    const measure = ({ piece }: { piece: Piece }) => {
      const foot = footOn(piece, at, stretch);
      return {
        foot,
        distance:
          Math.hypot((foot[0] - at[0]) * stretch[0], (foot[1] - at[1]) * stretch[1]) / least,
      };
    };
    return this.#loops.nearest(point, ({ pieces }) => pieces.nearest(point, measure))?.foot ?? at;
  }
}
