import type { FoundFrame, Part } from "../engine/engine.js";
import { headOf, holeOutline } from "../engine/hole-outline.js";
import type { Loop } from "../engine/patch.js";
import type { Axis, HoleShape, PlacedSketch, Shape, ShapeOf } from "../engine/steps.js";
import { reachOf } from "../geometry/bounds.js";
import { pointOn } from "../geometry/curve.js";
import { type Frame, frameOf, toLocal, toWorld } from "../geometry/frame.js";
import { mergeIntervals } from "../geometry/groups.js";
import { IDENTITY, translation } from "../geometry/transform.js";
import {
  cross,
  dot,
  radians,
  scale,
  subtract,
  TURN,
  type Vec2,
  type Vec3,
} from "../geometry/vector.js";
import { boundsOfPositions } from "../mesh/triangles.js";
import { type Blank, blankOf, lathe, polygon, prism, rectangle } from "./blanks.js";
import { moved, type Solid, simple } from "./solids.js";

/** What a shape may need from the design around it. */
export interface Setting {
  feature: string;
  frames: Part["frames"];
  /** How far from a point, along a direction, the body has certainly ended for every copy. */
  reach(from: Vec3, direction: Vec3): number;
}

/** What a hole needs besides. */
export interface HoleSetting extends Setting {
  /** The body that it meets. */
  body: Solid;
  /** Makes a blank, or finds an equal one. */
  shared(key: unknown, make: () => Blank): Blank;
}

const planeOf = ({ frame }: PlacedSketch, { frames }: Setting): Frame =>
  typeof frame === "string" ? (frames.get(frame) as FoundFrame).frame : frame;

/** A sketch's regions, unless it has splines. */
function regionsOf({ profile }: PlacedSketch): Loop[][] | undefined {
  const regions = profile.regions.map(({ outer, holes }) => [outer, ...holes]);
  return regions.flat(2).some(({ type }) => type === "spline") ? undefined : (regions as Loop[][]);
}

const standing = (blank: Blank, at: Vec3, axis: Vec3, { feature }: Setting) => [
  moved(simple(blank, feature), frameOf(at, axis)),
];

function ring(center: Vec2, radius: number, start: number, sweep: number): Blank {
  return lathe([[{ type: "arc", center, radius, start, sweep }]]);
}

function extrusion(shape: ShapeOf<"extrusion">, setting: Setting) {
  if (shape.draft !== 0) return undefined;
  const frame = planeOf(shape.sketch, setting);
  const extent = (length: number | "through", sign: number) =>
    sign * (length === "through" ? setting.reach(frame.origin, scale(frame.z, sign)) : length);
  const heights: Vec2 = [extent(shape.backward, -1), extent(shape.forward, 1)];
  return regionsOf(shape.sketch)?.map((loops) =>
    moved(simple(prism(loops, heights), setting.feature), frame),
  );
}

/**
 * A region of a sketch that is turned about an axis, as loops in [radius, height] of a frame on that
 * axis. `hand` is 1 with the material to their left.
 */
export function sectionOfRevolution(
  loops: readonly Loop[],
  plane: Frame,
  { at = plane.origin, axis = plane.y }: Partial<Axis>,
): { frame: Frame; section: Loop[]; hand: number } {
  const sideways = cross(axis, plane.z);
  const lean = loops
    .flat()
    .reduce(
      (sum, piece) => sum + dot(subtract(toWorld(plane, pointOn(piece, 0.4)), at), sideways),
      0,
    );
  const hand = Math.sign(lean);
  const frame = frameOf(at, axis, scale(sideways, hand));
  const place = (point: Vec2): Vec2 => {
    const [radius, , height] = toLocal(frame, toWorld(plane, point));
    return [radius, height];
  };
  const section = loops.map(
    (loop): Loop =>
      loop.map((piece) => {
        if (piece.type === "line")
          return { ...piece, from: place(piece.from), to: place(piece.to) };
        const [center, [x, y]] = [place(piece.center), place(pointOn(piece, 0))];
        return {
          ...piece,
          center,
          start: Math.atan2(y - center[1], x - center[0]),
          sweep: hand * piece.sweep,
        };
      }),
  );
  return { frame, section, hand };
}

function revolution(shape: ShapeOf<"revolution">, setting: Setting) {
  return regionsOf(shape.sketch)?.map((loops) => {
    const plane = planeOf(shape.sketch, setting);
    const { frame, section, hand } = sectionOfRevolution(loops, plane, shape);
    return moved(
      simple(lathe(section, Math.min(TURN, radians(shape.angle)), hand), setting.feature),
      frame,
    );
  });
}

type Predictor<Made> = (shape: Made, setting: Setting) => Solid[] | undefined;

const predictors: { [Kind in Shape["kind"]]?: Predictor<ShapeOf<Kind>> } = {
  box: ({ at, size: [x, y, z] }, { feature }) => [
    moved(simple(prism([rectangle([0, x], [0, y])], [0, z]), feature), translation(at)),
  ],
  cone: ({ at, axis, radius, topRadius, height }, setting) =>
    standing(
      lathe([
        polygon([
          [0, 0],
          [radius, 0],
          [topRadius, height],
          [0, height],
        ]),
      ]),
      at,
      axis,
      setting,
    ),
  sphere: ({ at, radius }, setting) =>
    standing(ring([0, 0], radius, -TURN / 4, TURN / 2), at, IDENTITY.z, setting),
  torus: ({ at, axis, radius, tubeRadius }, setting) =>
    standing(ring([radius, 0], tubeRadius, 0, TURN), at, axis, setting),
  extrusion,
  revolution,
  mesh({ mesh }, { feature }) {
    const bounds = boundsOfPositions(mesh.positions);
    return [simple(blankOf([[{ type: "freeform", mesh, deviation: 0 }, bounds]]), feature)];
  },
};

/** The solids of a shape, if it is of a kind that can be predicted. */
export const solidsOf: Predictor<Shape> = (shape, setting) =>
  (predictors[shape.kind] as Predictor<Shape> | undefined)?.(shape, setting);

// The depth halfway across the first gap that the whole width of the hole meets.
function airAfterFirstWall({ at, axis, radius }: HoleShape, body: Solid): number | undefined {
  const frame = frameOf(at, axis);
  const walls = Array.from({ length: 25 }, (_, index) => {
    const [away, angle] = [index > 0 ? 0.999 * radius : 0, (index * TURN) / 24 + 0.1];
    const start = toWorld(frame, [away * Math.cos(angle), away * Math.sin(angle)]);
    return body.material(start, axis) ?? [];
  });
  const [first, second] = mergeIntervals(walls.flat(), 1e-3).filter(([, to]) => to > 1e-3);
  return first && second && (first[1] + second[0]) / 2;
}

/** How deep a hole's cutter goes in a body. */
export function depthOf(hole: HoleShape, body: Solid): number {
  const { at, axis, end } = hole;
  if (typeof end === "number") return end;
  const head = headOf(hole);
  const air = end === "first" ? airAfterFirstWall(hole, body) : undefined;
  return air && air > head ? air : Math.max(reachOf(body.bounds, at, axis), head + 1);
}

/** What a hole takes out. `leadIn` starts it that many of its widths further back. */
export function cutterOf(hole: HoleShape, setting: HoleSetting, leadIn: number): Solid[] {
  const { at, axis } = hole;
  const depth = depthOf(hole, setting.body);
  const outline = holeOutline(hole, depth).map(({ radius, height }): Vec2 => [radius, height]);
  const [width] = outline[0] as Vec2;
  const corners: Vec2[] = [[0, -leadIn * width], [width, -leadIn * width], ...outline];
  return standing(
    setting.shared(corners, () => lathe([polygon(corners)])),
    at,
    axis,
    setting,
  );
}
