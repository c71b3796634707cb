import * as z from "zod";
import { fields } from "../design/fields.js";
import { angle, count, point, size } from "../design/quantities.js";
import { invalid } from "../diagnostic.js";
import { frameOf } from "../geometry/frame.js";
import { holeFields } from "../operations/hole.js";
import { at, axis, BLOCK, defineOperation, expectOne } from "../operations/operation.js";
import { screwSize } from "../standards/fasteners.js";
import { formula } from "./formula.js";

/** Several equal holes. */
export const fastenerHoles = defineOperation({
  op: "fastener_holes",
  summary: "Equal holes at listed points or on a bolt circle. It takes every field of hole but at.",
  fields: {
    points: z.array(point).min(1).optional().describe("Where each starts. Give this or circle."),
    circle: fields({
      diameter: size,
      count: count(1),
      at: at("Its centre, on the surface."),
      angle: angle.prefault(0).describe("Of the first hole, from the face's x axis."),
    }).optional(),
    ...holeFields,
  },
  example: [
    BLOCK,
    {
      id: "screws",
      op: "fastener_holes",
      size: "M3",
      countersink: true,
      circle: { diameter: 18, count: 4, at: [20, 15, 10] },
    },
  ],
  bakes: ["axis"],
  async plan(values, planner, { id, op: _op, body: _body, points, circle, ...hole }) {
    expectOne({ points, circle });
    const drill = (name: string, at: unknown) => ({ ...hole, id: `${id}.${name}`, op: "hole", at });
    if (!circle)
      return planner.expand((points ?? []).map((at, index) => drill(`${index + 1}`, at)));
    const { diameter, count, at: center = [0, 0, 0], angle = 0 } = circle;
    const [x, y, z] = values.axis;
    const face = frameOf([0, 0, 0], [-x, -y, -z]);
    const first = ([0, 1, 2] as const).map(
      (part) =>
        formula`${center[part]} + ${diameter} / 2 * (${face.x[part]} * cos(${angle}) + ${face.y[part]} * sin(${angle}))`,
    );
    const polar = { count, at: center, axis: face.z };
    await planner.expand([
      drill("first", first),
      { id: `${id}.others`, op: "pattern", of: `${id}.first`, polar },
    ]);
  },
});

/** A post for a heat-set insert. */
export const insertBoss = defineOperation({
  op: "insert_boss",
  summary: "A round post with the blind hole for a heat-set threaded insert.",
  fields: {
    size: screwSize.describe('Such as "M3".'),
    height: size,
    diameter: size.optional().describe("Of the post. Defaults to twice the hole's."),
    at: at("The centre of its base, on the body."),
    axis,
  },
  example: [BLOCK, { id: "post", op: "insert_boss", size: "M3", height: 8, at: [10, 10, 10] }],
  bakes: ["axis"],
  async plan(values, planner, { id, size, height, diameter, at = [0, 0, 0] }) {
    const { insert } = values.size;
    if (!insert) throw invalid(`There is no standard insert for ${size}.`, "Use M2 to M8.");
    if (values.height < insert.length + 1 || (values.diameter ?? Infinity) < insert.diameter + 1) {
      throw invalid(
        `An ${size} insert does not fit this post.`,
        `Make it at least ${insert.length + 1} high and ${insert.diameter + 1} across.`,
      );
    }
    const { axis } = values;
    const top = ([0, 1, 2] as const).map(
      (part) => formula`${at[part]} + ${height} * ${axis[part]}`,
    );
    await planner.expand([
      {
        id: `${id}.post`,
        op: "cylinder",
        diameter: diameter ?? 2 * insert.diameter,
        height,
        at,
        axis,
      },
      {
        id: `${id}.hole`,
        op: "hole",
        size,
        fit: "insert",
        at: top,
        axis: axis.map((part) => -part),
      },
    ]);
  },
});
