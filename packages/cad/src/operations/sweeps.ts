import * as z from "zod";
import { identifier, oneOrMore } from "../design/fields.js";
import { direction, point, quantity } from "../design/quantities.js";
import { invalid } from "../diagnostic.js";
import { loopsOf } from "../sketch/curves/measure.js";
import { counted } from "../wording.js";
import { defineOperation, mode } from "./operation.js";

const sketch = identifier.describe("The id of a sketch.");
const circle = (id: string, diameter: number, place = {}) => ({
  id,
  op: "sketch",
  ...place,
  shapes: [{ type: "circle", diameter }],
});

/** A turned solid. */
export const revolve = defineOperation({
  op: "revolve",
  summary:
    "Turns a sketch about an axis in its plane. The sketch must stay on one side of the axis.",
  fields: {
    sketch,
    axis: direction.optional().describe("In world coordinates. Defaults to the sketch's y axis."),
    at: point.optional().describe("A point of the axis. Defaults to the sketch's origin."),
    angle: quantity("angle", { min: 0.01, max: 360 }).prefault(360),
    mode,
  },
  example: [
    {
      id: "half",
      op: "sketch",
      plane: "xz",
      shapes: [{ type: "rectangle", at: [5, 0], size: [3, 20] }],
    },
    { id: "bush", op: "revolve", sketch: "half", axis: "z" },
  ],
  plan({ sketch, axis, at, angle, mode }, planner) {
    const shape = { sketch: planner.closedSketch(sketch), axis, at, angle };
    planner.addShape({ kind: "revolution", ...shape }, mode);
  },
});

/** A solid through several sections. */
export const loft = defineOperation({
  op: "loft",
  summary: "A solid through sketches in order, each of one outline. Roles: bottom, top, side.",
  fields: {
    sketches: z.array(identifier).min(2).max(200),
    ruled: z.boolean().default(false).describe("Straight from each section to the next."),
    closed: z.boolean().default(false).describe("Returns to the first section, as a ring."),
    mode,
  },
  example: [
    circle("wide", 30),
    circle("narrow", 10, { offset: 20 }),
    { id: "funnel", op: "loft", sketches: ["wide", "narrow"] },
  ],
  plan({ sketches: ids, ruled, closed, mode }, planner) {
    const sketches = ids.map((id) => planner.closedSketch(id));
    const holeCounts = sketches.map(({ profile: { regions } }) =>
      regions.length === 1 ? regions[0]?.holes.length : undefined,
    );
    if (holeCounts.some((count) => count !== holeCounts[0] || count === undefined || count > 1)) {
      throw invalid(
        "A loft joins sketches of one outline each, all with one hole or all with none.",
        "Loft each outline separately, and cut further holes with another loft.",
      );
    }
    planner.addShape({ kind: "loft", sketches, ruled, closed }, mode);
  },
});

/** A section carried along a path. */
export const sweep = defineOperation({
  op: "sweep",
  summary:
    "Carries a sketch along a path that starts in the sketch's plane, or a loop that passes through it. Roles: bottom, top, side.",
  fields: {
    sketch,
    path: oneOrMore(identifier).describe("A sketch of one chain, or several that meet end to end."),
    mode,
  },
  example: [
    circle("section", 6),
    {
      id: "route",
      op: "sketch",
      plane: "xz",
      shapes: [
        {
          type: "path",
          start: [0, 0],
          segments: [{ to: [0, 30], radius: 10 }, { to: [30, 30] }],
          closed: false,
        },
      ],
    },
    { id: "bar", op: "sweep", sketch: "section", path: "route" },
  ],
  plan({ sketch, path: ids, mode }, planner) {
    const path = ids.map((id) => {
      const { profile, frame } = planner.sketch(id);
      const chains = [...profile.paths, ...loopsOf(profile.regions)];
      const [curves] = chains;
      if (curves && chains.length === 1) return { frame, curves };
      throw invalid(
        `The path "${id}" has ${counted(chains.length, "chain")} of curves.`,
        "Draw one chain, each curve starting where the last one ends.",
      );
    });
    planner.addShape({ kind: "sweep", sketch: planner.closedSketch(sketch), path }, mode);
  },
});
