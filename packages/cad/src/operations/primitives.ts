import { coordinate, pair, point, size, sizeOrZero, triple } from "../design/quantities.js";
import { invalid } from "../diagnostic.js";
import { add, along, type Vec3 } from "../geometry/vector.js";
import { BLOCK_FACES } from "../mesh/triangles.js";
import { at, axis, defineOperation, expectOne, mode } from "./operation.js";

/** A rectangular block. */
export const box = defineOperation({
  op: "box",
  summary: "A rectangular block along the axes. Roles: top, bottom, left, right, front (-Y), back.",
  fields: {
    size: triple(size),
    at: point.optional().describe("Its lowest corner. Defaults to the origin."),
    center: point.optional().describe("Its middle, in place of at."),
    mode,
  },
  example: [{ id: "block", op: "box", size: [40, 30, 10] }],
  plan({ size, at, center, mode }, planner) {
    expectOne({ at, center }, "optional");
    const corner = center ? along(center, size, -0.5) : (at ?? [0, 0, 0]);
    planner.addShape({ kind: "box", at: corner, size }, mode);
  },
});

const round = { diameter: size, height: size, at: at("The centre of its base."), axis, mode };

/** A round bar. */
export const cylinder = defineOperation({
  op: "cylinder",
  summary: "A cylinder that rises from its base along the axis. Roles: top, bottom, side.",
  fields: round,
  example: [{ id: "disc", op: "cylinder", diameter: 100, height: 10 }],
  plan({ diameter, height, at, axis, mode }, planner) {
    const radius = diameter / 2;
    planner.addShape({ kind: "cone", at, axis, radius, topRadius: radius, height }, mode);
  },
});

/** A cone or a frustum. */
export const cone = defineOperation({
  op: "cone",
  summary: "A cone, or a cone with a flat top. Roles: top, bottom, side.",
  fields: { ...round, topDiameter: sizeOrZero.describe("0 for a point.") },
  example: [{ id: "tip", op: "cone", diameter: 20, topDiameter: 5, height: 15 }],
  plan({ diameter, topDiameter, height, at, axis, mode }, planner) {
    const [radius, topRadius] = [diameter / 2, topDiameter / 2];
    planner.addShape({ kind: "cone", at, axis, radius, topRadius, height }, mode);
  },
});

/** A ball. */
export const sphere = defineOperation({
  op: "sphere",
  summary: "A sphere.",
  fields: { diameter: size, at: at("Its centre."), mode },
  example: [{ id: "ball", op: "sphere", diameter: 20 }],
  plan({ diameter, at, mode }, planner) {
    planner.addShape({ kind: "sphere", at, radius: diameter / 2 }, mode);
  },
});

/** A ring of round section. */
export const torus = defineOperation({
  op: "torus",
  summary: "A ring of round section.",
  fields: {
    diameter: size.describe("Of the circle through the middle of the tube."),
    tubeDiameter: size,
    at: at("Its centre."),
    axis,
    mode,
  },
  example: [{ id: "ring", op: "torus", diameter: 30, tubeDiameter: 4 }],
  plan({ diameter, tubeDiameter, at, axis, mode }, planner) {
    if (tubeDiameter >= diameter) {
      throw invalid("The tube would run into itself.", "Keep tubeDiameter below diameter.");
    }
    const [radius, tubeRadius] = [diameter / 2, tubeDiameter / 2];
    planner.addShape({ kind: "torus", at, axis, radius, tubeRadius }, mode);
  },
});

/** A block whose top differs from its base. */
export const wedge = defineOperation({
  op: "wedge",
  summary: "A block whose top is another rectangle, a ridge or a point: a ramp, rib or pyramid.",
  fields: {
    size: triple(size).describe("Its base, and its height."),
    top: pair(sizeOrZero).describe("The size of its top. Either length may be 0."),
    topAt: pair(coordinate).optional().describe("The top's lowest corner, from at. Else centred."),
    at: at("The lowest corner of its base."),
    mode,
  },
  example: [{ id: "ramp", op: "wedge", size: [30, 10, 20], top: [0, 10], topAt: [0, 0] }],
  plan({ size, top, topAt, at, mode }, planner) {
    const [left, front] = topAt ?? [(size[0] - top[0]) / 2, (size[1] - top[1]) / 2];
    const rectangle = (corner: Vec3, [x = 0, y = 0]: number[]) => [
      corner,
      add(corner, [x, 0, 0]),
      add(corner, [x, y, 0]),
      add(corner, [0, y, 0]),
    ];
    const corners = [...rectangle(at, size), ...rectangle(add(at, [left, front, size[2]]), top)];
    const keys = corners.map(String);
    const triangles = BLOCK_FACES.flatMap(([a, b, c, d]) => [
      [a, b, c],
      [a, c, d],
    ])
      .map((triangle) => triangle.map((corner) => keys.indexOf(keys[corner] as string)))
      .filter((triangle) => new Set(triangle).size === 3);
    const positions = Float64Array.from(corners.flat());
    const mesh = { positions, triangles: Uint32Array.from(triangles.flat()) };
    planner.addShape({ kind: "mesh", mesh, hash: keys.join(" ") }, mode);
  },
});
