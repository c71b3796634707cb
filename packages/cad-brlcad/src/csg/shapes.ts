import { type Drilling, sectionOfRevolution } from "@datumkit/cad";
import {
  type Frame,
  frameOf,
  holeOutline,
  type PlacedSketch,
  type Shape,
  type ShapeOf,
  scale,
  type Vec2,
  type Vec3,
} from "@datumkit/cad/engine";
import { arb8, block, cone, cylinder, sphere, torus } from "./primitives.js";
import { extruded, loopsOf, revolved } from "./sketches.js";
import { combined, Inexpressible, moved, pointsOf, type Solid } from "./solid.js";

/** What a shape may need from the design around it. */
export interface Setting {
  planeOf(sketch: PlacedSketch): Frame;
  /** How far from a point, along a direction, the body has certainly ended for every copy. */
  reach(from: Vec3, direction: Vec3): number;
  /** A body of this design, or of one with these steps. */
  body(name: string, steps?: ShapeOf<"part">["steps"]): Solid;
}

type Maker<Made> = (shape: Made, setting: Setting) => Solid;

const makers: { [Kind in Shape["kind"]]?: Maker<ShapeOf<Kind>> } = {
  box: ({ at: [x, y, z], size }) => block([x, x + size[0]], [y, y + size[1]], [z, z + size[2]]),
  cone: ({ at, axis, radius, topRadius, height }) =>
    moved(cone([radius, 0], [topRadius, height]), frameOf(at, axis)),
  sphere: ({ at, radius }) => sphere(at, radius),
  torus: ({ at, axis, radius, tubeRadius }) => moved(torus(radius, tubeRadius), frameOf(at, axis)),
  extrusion({ sketch, draft, forward, backward }, { planeOf, reach }) {
    if (draft !== 0) throw new Inexpressible("an extrusion with draft");
    const plane = planeOf(sketch);
    const extent = (length: number | "through", sign: number) =>
      sign * (length === "through" ? reach(plane.origin, scale(plane.z, sign)) : length);
    const heights: Vec2 = [extent(backward, -1), extent(forward, 1)];
    return moved(
      combined(
        "u",
        loopsOf(sketch.profile).map((region) => extruded(region, heights)),
      ),
      plane,
    );
  },
  revolution(shape, { planeOf }) {
    const regions = loopsOf(shape.sketch.profile).map((region) => {
      const { frame, section } = sectionOfRevolution(region, planeOf(shape.sketch), shape);
      return moved(revolved(section, shape.angle), frame);
    });
    return combined("u", regions);
  },
  mesh({ mesh, hash }) {
    const triangles = { type: "bot", mesh };
    // A wedge has its corners for a hash, in the order of an arb8's.
    const corners = mesh.positions.length === 24 ? pointsOf(triangles) : [];
    return corners.map(String).join(" ") === hash ? arb8(corners) : triangles;
  },
  part: ({ body, steps }, setting) => setting.body(body, steps),
  body: ({ body }, setting) => setting.body(body),
};

/** A shape as primitives. Throws if it has no such form. */
export function solidOfShape(shape: Shape, setting: Setting): Solid {
  const make = makers[shape.kind] as Maker<Shape> | undefined;
  if (make) return make(shape, setting);
  throw new Inexpressible(shape.kind === "step" ? "a solid from a STEP file" : `a ${shape.kind}`);
}

/** What a hole takes out. */
export function cutterOf({ hole, lead, depth }: Drilling): Solid {
  const outline = holeOutline(hole, depth).map(({ radius, height }): Vec2 => [radius, height]);
  const [width] = outline[0] as Vec2;
  const corners: Vec2[] = [[width, -lead], ...outline];
  const parts: Solid[] = [];
  let start = corners[0] as Vec2;
  for (const [index, corner] of corners.entries()) {
    if (corner[0] === start[0] && corners[index + 1]?.[0] === start[0]) continue;
    if (corner[1] - start[1] > 1e-9)
      parts.push(
        corner[0] === start[0] ? cylinder(start[0], [start[1], corner[1]]) : cone(start, corner),
      );
    start = corner;
  }
  return moved(combined("u", parts), frameOf(hole.at, hole.axis));
}
