import * as z from "zod";
import { choice, identifier } from "../design/fields.js";
import { size, sizeOrZero, triple } from "../design/quantities.js";
import { invalid } from "../diagnostic.js";
import type { Written } from "../expressions/parameters.js";
import { defineOperation } from "../operations/operation.js";
import { screwSize } from "../standards/fasteners.js";
import { show } from "../wording.js";
import { formula } from "./formula.js";

const DEFAULTS = { wall: 2, radius: 3, lip: 4, clearance: 0.2, snap: 0.6, screw: "M3" };

interface Box {
  id: string;
  length: Written;
  width: Written;
  radius: Written;
  /** How far the corner posts reach from the outside, if there are any. */
  post?: Written;
}

// The outside, moved in by `inset`.
function rounded({ length, width, radius }: Box, inset: Written) {
  return {
    type: "rectangle",
    at: [inset, inset],
    size: [formula`${length} - 2 * ${inset}`, formula`${width} - 2 * ${inset}`],
    radius: formula`max(${radius} - ${inset}, 0)`,
  };
}

// The inside, moved in by `inset`: it goes round the posts where there are some.
function inside(box: Box, wall: Written, inset: Written) {
  const near = formula`${wall} + ${inset}`;
  if (box.post === undefined) return rounded(box, near);
  const far = formula`${box.post} + ${inset}`;
  const right = (from: Written) => formula`${box.length} - ${from}`;
  const back = (from: Written) => formula`${box.width} - ${from}`;
  const points = [
    [near, far],
    [far, far],
    [far, near],
    [right(far), near],
    [right(far), far],
    [right(near), far],
    [right(near), back(far)],
    [right(far), back(far)],
    [right(far), back(near)],
    [far, back(near)],
    [far, back(far)],
    [near, back(far)],
  ];
  return { type: "polygon", points };
}

// A sketch at a height, and what is made of it.
function layer({ id }: Box, name: string, height: Written, shapes: object[], feature: object) {
  const sketch = `${id}.${name}_sketch`;
  return [
    { id: sketch, op: "sketch", offset: height, shapes },
    { id: `${id}.${name}`, op: "extrude", sketch, ...feature },
  ];
}

// A feature, and its copies at the other three corners of a rectangle `inset` from the outside.
function fourOf(box: Box, name: string, [x, y]: [Written, Written], feature: object) {
  const steps = [
    [formula`${box.length} - 2 * ${x}`, 0, 0],
    [0, formula`${box.width} - 2 * ${y}`, 0],
  ];
  const id = `${box.id}.${name}`;
  return [
    { id, ...feature },
    { id: `${id}s`, op: "pattern", of: id, grid: { counts: [2, 2], steps } },
  ];
}

/** A box with a lid. */
export const enclosure = defineOperation({
  op: "enclosure",
  summary:
    "An open box with its lowest corner at the origin, and a lid as a second body, sitting on top with a lip inside. A screw lid has corner posts; a snap lid has tabs that catch under a ridge.",
  fields: {
    size: triple(size).describe("The outside of the box. The lid adds one wall to its height."),
    wall: size.prefault(DEFAULTS.wall),
    radius: sizeOrZero.prefault(DEFAULTS.radius).describe("Of the upright corners, outside."),
    lid: choice("screw", "snap", "none").default("screw"),
    lidBody: identifier.default("lid"),
    lip: size.prefault(DEFAULTS.lip).describe("How far the lid reaches into the box."),
    clearance: size.prefault(DEFAULTS.clearance).describe("Between lip and box."),
    screw: screwSize.prefault(DEFAULTS.screw),
    inserts: z
      .boolean()
      .default(true)
      .describe("Posts take heat-set inserts, or else a tap drill."),
    snap: size.prefault(DEFAULTS.snap).describe("How far the ridge and tabs stand out."),
  },
  example: [{ id: "case", op: "enclosure", size: [80, 50, 25], lid: "screw" }],
  bakes: [],
  async plan(values, planner, written) {
    const { id, size, wall, radius, lip, clearance, snap, screw } = { ...DEFAULTS, ...written };
    const [length, width, height] = size;
    const { lid, lidBody: body, inserts } = values;
    const { insert, tap, diameter } = values.screw;
    if (lid === "screw" && inserts && !insert) {
      throw invalid(
        `There is no standard insert for ${screw}.`,
        'Use M2 to M8, or "inserts": false.',
      );
    }
    if (lid !== "none" && body === planner.body) {
      throw invalid(
        `The box and its lid are both the body "${body}".`,
        "Give lidBody another name.",
      );
    }
    const bore = inserts && insert ? insert : { diameter: tap, length: 3 * diameter };
    const screwAt = formula`${bore.diameter / 2} + ${wall} + 0.3 * ${radius}`;
    // A post fills the whole rounding, or the cavity's square corner would thin the wall there.
    const post = formula`max(${screwAt} + ${bore.diameter / 2} + ${wall}, ${radius})`;
    const box: Box = { id, length, width, radius, post: lid === "screw" ? post : undefined };
    expectFit(values, bore);

    const features: Record<string, unknown>[] = [
      ...layer(box, "outside", 0, [rounded(box, 0)], { length: height }),
      ...layer(box, "cavity", wall, [inside(box, wall, 0)], { through: true, mode: "cut" }),
    ];
    const gap = lid === "snap" ? formula`${snap} + ${clearance}` : clearance;
    const lipFoot = formula`${height} - ${lip}`;
    if (lid !== "none") {
      const ring = [gap, formula`${gap} + ${wall} * 0.6`].map((inset) => inside(box, wall, inset));
      features.push(
        ...layer(box, "lid", height, [rounded(box, 0)], { length: wall, body }),
        ...layer(box, "lip", lipFoot, ring, { length: lip, body }),
      );
    }
    if (lid === "screw") {
      const hole = { op: "hole", size: screw };
      const fit = inserts ? "insert" : "tap";
      const inset: [Written, Written] = [screwAt, screwAt];
      features.push(
        ...fourOf(box, "post_hole", inset, {
          ...hole,
          fit,
          depth: bore.length + 1,
          at: [...inset, height],
        }),
        ...fourOf(box, "lid_hole", inset, {
          ...hole,
          body,
          at: [...inset, formula`${height} + ${wall}`],
        }),
      );
    }
    if (lid === "snap") {
      // Tabs keep to the straight part of the lip.
      const side = formula`${wall} + ${gap}`;
      const corner = formula`max(${radius}, ${side})`;
      const reach = formula`(${length} - 2 * ${corner}) / 8`;
      const inset: [Written, Written] = [formula`${corner} + 2 * ${reach}`, side];
      const tabAt = [
        formula`${corner} + 1.5 * ${reach}`,
        side,
        formula`${lipFoot} + 1.5 * ${snap}`,
      ];
      const tab = { op: "cylinder", body, axis: "x", at: tabAt, diameter: formula`2 * ${snap}` };
      const ridge = [0, snap].map((step) => inside(box, wall, step));
      features.push(
        ...layer(box, "ridge", formula`${lipFoot} + 2.5 * ${snap}`, ridge, { length: snap }),
        ...fourOf(box, "tab", inset, { ...tab, height: reach }),
      );
    }
    await planner.expand(features);
  },
});

function expectFit(
  values: { size: number[]; lid: string } & Record<
    "wall" | "radius" | "lip" | "snap" | "clearance",
    number
  >,
  bore: { diameter: number; length: number },
): void {
  const { size, lid, wall, radius, lip, snap, clearance } = values;
  const [length = 0, width = 0, height = 0] = size;
  const post = Math.max(bore.diameter + 2 * wall + 0.3 * radius, radius);
  const margin = { screw: post + clearance + 0.6 * wall, snap: 1.6 * wall + snap + clearance }[lid];
  const least = 2 * Math.max(radius, margin ?? wall);
  const depth = { screw: Math.max(lip, bore.length + 1), snap: lip }[lid] ?? 0;
  if (Math.min(length, width) <= least || height <= wall + depth) {
    throw invalid(
      "The box is too small for its walls, corners and lid.",
      `Make it over ${show(least)} across and ${show(wall + depth)} high, or thin those.`,
    );
  }
  if (lid === "snap" && (snap <= clearance || lip < 3.5 * snap || snap >= 0.6 * wall)) {
    throw invalid(
      "The snap would not catch, or does not fit the lip.",
      "Keep snap above clearance, and below both 0.6 × wall and lip / 3.5.",
    );
  }
}
