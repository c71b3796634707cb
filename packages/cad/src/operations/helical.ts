import * as z from "zod";
import { identifier } from "../design/fields.js";
import { quantity, size } from "../design/quantities.js";
import { invalid } from "../diagnostic.js";
import type { PlacedSketch } from "../engine/steps.js";
import type { Arc } from "../geometry/curve.js";
import { frameOf, toWorld } from "../geometry/frame.js";
import { add, scale, type Vec3 } from "../geometry/vector.js";
import { screwSize } from "../standards/fasteners.js";
import { at, axis, defineOperation, expectOne, mode } from "./operation.js";

const MAX_TURNS = 200;
const leftHanded = z.boolean().default(false);

function expectFewTurns(turns: number): void {
  if (turns > MAX_TURNS) {
    throw invalid(`That is over ${MAX_TURNS} turns.`, "Shorten it, or use a coarser pitch.");
  }
}

// Square to the coil, so that the wire is truly round.
function wireSection(
  at: Vec3,
  axis: Vec3,
  diameter: number,
  wire: number,
  lead: number,
): PlacedSketch {
  const base = frameOf(at, axis);
  const heading = add(scale(base.y, Math.PI * diameter), scale(axis, lead));
  const circle: Arc = {
    type: "arc",
    center: [0, 0],
    radius: wire / 2,
    start: 0,
    sweep: 2 * Math.PI,
  };
  return {
    frame: frameOf(toWorld(base, [diameter / 2, 0]), heading, base.x),
    profile: { regions: [{ outer: [circle], holes: [] }], paths: [] },
  };
}

/** A coil. */
export const helix = defineOperation({
  op: "helix",
  summary: "Winds round wire, or a sketch, about an axis: a spring, worm or auger.",
  fields: {
    wire: size.optional().describe("The diameter of round wire. Give this or sketch."),
    diameter: size.optional().describe("With wire: of the coil, through the wire's middle."),
    sketch: identifier.optional().describe("A section drawn beside the axis."),
    pitch: size,
    turns: quantity("number", { min: 0.01, max: MAX_TURNS })
      .optional()
      .describe("Give this or height."),
    height: size.optional(),
    at: at("Where the axis starts."),
    axis,
    leftHanded,
    mode,
  },
  example: [{ id: "spring", op: "helix", wire: 2, diameter: 16, pitch: 5, turns: 4 }],
  plan({ wire, diameter, sketch, pitch, turns, height, at, axis, leftHanded, mode }, planner) {
    expectOne({ wire, sketch });
    expectOne({ diameter, sketch });
    expectOne({ turns, height });
    const hand = leftHanded ? -1 : 1;
    const total = turns ?? (height as number) / pitch;
    expectFewTurns(total);
    const section =
      wire && diameter
        ? wireSection(at, axis, diameter, wire, hand * pitch)
        : planner.closedSketch(sketch as string);
    planner.addShape(
      { kind: "helix", sketch: section, pitch, turns: hand * total, at, axis },
      mode,
    );
  },
});

/** A modelled screw thread. */
export const thread = defineOperation({
  op: "thread",
  summary:
    "Cuts a 60° ISO 68-1 thread into a shaft of its nominal diameter, or into a hole of its tap size. For a looser fit, give another diameter with the pitch.",
  fields: {
    size: screwSize.optional().describe('Such as "M8" or "M8x1". Or give diameter and pitch.'),
    diameter: size.optional(),
    pitch: size.optional(),
    length: size,
    at: at("The point of the axis where it starts."),
    axis: axis.describe("The way it runs from at."),
    internal: z.boolean().default(false).describe("true for a nut or a tapped hole."),
    leftHanded,
  },
  example: [
    { id: "shank", op: "cylinder", diameter: 8, height: 20 },
    { id: "m8", op: "thread", size: "M8", length: 10 },
  ],
  plan(feature, planner) {
    const { size: screw, length, at, axis, internal, leftHanded } = feature;
    expectOne({ size: screw, diameter: feature.diameter });
    expectOne({ size: screw, pitch: feature.pitch });
    const { diameter, pitch } = screw ?? (feature as { diameter: number; pitch: number });
    expectFewTurns(length / pitch);
    const flank = Math.tan(Math.PI / 6);
    const minor = diameter / 2 - (5 / 16) * (pitch / flank);
    if (pitch > 0.75 * diameter) {
      throw invalid(
        "The pitch is too coarse for the diameter.",
        "Keep the pitch under three quarters of the diameter.",
      );
    }
    // The basic profile's groove is P/8 wide at a nut's root and P/4 at a screw's. It is carried
    // out to 0.99 P, past the surface, so that the two never merely touch.
    const rootWidth = internal ? pitch / 8 : pitch / 4;
    const openWidth = 0.99 * pitch;
    const height = (openWidth - rootWidth) / (2 * flank);
    const rootRadius = internal ? diameter / 2 : minor;
    const openRadius = rootRadius + (internal ? -height : height);
    planner.addShape(
      { kind: "thread", at, axis, openRadius, openWidth, rootRadius, pitch, length, leftHanded },
      "cut",
    );
  },
});
