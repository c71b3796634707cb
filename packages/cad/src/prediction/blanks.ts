import { Boundary, BoundaryFace } from "../boundary/boundary.js";
import type { Loop, Patch, PatchShape } from "../engine/patch.js";
import { type Bounds, boundsOf, cornersOf, grown } from "../geometry/bounds.js";
import { type Arc, pointOn } from "../geometry/curve.js";
import { type Frame, frameOf, toWorld } from "../geometry/frame.js";
import { IDENTITY } from "../geometry/transform.js";
import { TURN, type Vec2, type Vec3 } from "../geometry/vector.js";

// The simple solids, written down face by face from their dimensions. No kernel has a hand in them.

type Piece = Loop[number];

/** The surface of one simple solid. */
export type Blank = Boundary<Pick<Patch, "shape" | "bounds" | "solid">>;

/** A blank of these faces. */
export function blankOf(faces: readonly [PatchShape, Bounds][]): Blank {
  return new Boundary(
    faces.map(([shape, bounds]) => new BoundaryFace({ shape, bounds, solid: 0 })),
  );
}

/** The loop through some corners. */
export function polygon(corners: readonly Vec2[]): Loop {
  return corners.map((from, index) => ({
    type: "line",
    from,
    to: corners[(index + 1) % corners.length] as Vec2,
  }));
}

/** The loop round a rectangle. */
export function rectangle([left, right]: Vec2, [low, high]: Vec2): Loop {
  return polygon([
    [left, low],
    [right, low],
    [right, high],
    [left, high],
  ]);
}

function extentOf(pieces: readonly Piece[]): Bounds {
  const corners = pieces.flatMap((piece): Vec3[] =>
    piece.type === "line"
      ? [
          [...piece.from, 0],
          [...piece.to, 0],
        ]
      : cornersOf(grown(boundsOf([[...piece.center, 0]]), piece.radius)),
  );
  return boundsOf(corners.map(([x, y]): Vec3 => [x, y, 0]));
}

function flat(frame: Frame, loops: Loop[]): [PatchShape, Bounds] {
  return [
    { type: "flat", frame, loops },
    boundsOf(cornersOf(extentOf(loops.flat())).map((at) => toWorld(frame, at))),
  ];
}

const level = (height: number, up: number): Frame => ({
  ...IDENTITY,
  origin: [0, 0, height],
  z: [0, 0, up],
});
const anglesOf = ({ start, sweep }: Arc): Vec2 => [start, start + sweep];

/** Loops with their material to the left, pushed along Z between two heights. */
export function prism(loops: Loop[], heights: Vec2): Blank {
  const sides = loops.flat().map((piece): [PatchShape, Bounds] => {
    if (piece.type === "line") {
      const [x, y] = [piece.to[0] - piece.from[0], piece.to[1] - piece.from[1]];
      return flat(frameOf([...piece.from, 0], [y, -x, 0]), [
        rectangle([0, Math.hypot(x, y)], heights),
      ]);
    }
    const { min, max } = extentOf([piece]);
    return [
      {
        type: "turned",
        frame: { ...IDENTITY, origin: [...piece.center, 0] },
        meridian: { start: [piece.radius, 0], direction: [0, 1] },
        side: Math.sign(piece.sweep),
        loops: [rectangle(anglesOf(piece), heights)],
      },
      { min: [min[0], min[1], heights[0]], max: [max[0], max[1], heights[1]] },
    ];
  });
  return blankOf([flat(level(heights[0], -1), loops), flat(level(heights[1], 1), loops), ...sides]);
}

function sector(radii: Vec2, angle: number): Loop {
  const arcs = radii.map(
    (radius): Arc => ({ type: "arc", center: [0, 0], radius, start: 0, sweep: angle }),
  );
  const [inner, outer] = arcs as [Arc, Arc];
  const ends = [0, 1].map(
    (share): Piece => ({ type: "line", from: pointOn(inner, share), to: pointOn(outer, share) }),
  );
  return [...arcs.filter(({ radius }) => radius > 1e-9), ...(angle < TURN ? ends : [])];
}

function turnedFace(piece: Piece, angle: number, hand: number): [PatchShape, Bounds][] {
  const { min, max } = extentOf([piece]);
  const bounds: Bounds = { min: [-max[0], -max[0], min[1]], max: [max[0], max[0], max[1]] };
  const turned = { type: "turned" as const, frame: IDENTITY };
  if (piece.type === "arc") {
    const loops = [rectangle([0, angle], anglesOf(piece))];
    const meridian = { center: piece.center, radius: piece.radius };
    return [[{ ...turned, meridian, side: hand * Math.sign(piece.sweep), loops }, bounds]];
  }
  const { from, to } = piece;
  const [out, up] = [to[0] - from[0], to[1] - from[1]];
  const length = Math.hypot(out, up);
  if (max[0] < 1e-9 || length < 1e-9) return [];
  if (Math.abs(up) < 1e-9)
    return [flat(level(from[1], -hand * Math.sign(out)), [sector([from[0], to[0]], angle)])];
  const meridian = { start: from, direction: [out / length, up / length] as Vec2 };
  return [
    [{ ...turned, meridian, side: hand, loops: [rectangle([0, angle], [0, length])] }, bounds],
  ];
}

/** Loops in [radius, height], turned about Z from X. `hand` is 1 with the material to their left. */
export function lathe(loops: Loop[], angle = TURN, hand = 1): Blank {
  const end = (turn: number, facing: number) => {
    const [cosine, sine] = [Math.cos(turn), Math.sin(turn)];
    return flat(
      {
        origin: [0, 0, 0],
        x: [cosine, sine, 0],
        y: [0, 0, 1],
        z: [-facing * sine, facing * cosine, 0],
      },
      loops,
    );
  };
  const faces = loops.flat().flatMap((piece) => turnedFace(piece, angle, hand));
  return blankOf(angle < TURN ? [...faces, end(0, -1), end(angle, 1)] : faces);
}
