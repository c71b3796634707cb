import type { Design } from "@datumkit/cad";

const one = (
  name: string,
  parameters: object,
  features: object[],
  ...changes: Record<string, number>[]
) => ({
  name,
  design: { name: "part", parameters, features } as Design,
  changes,
});
const sketch = (id: string, shapes: object[], more = {}) => ({ id, op: "sketch", shapes, ...more });
const pad = (id: string, length: number | string, more = {}) => ({
  id: `${id} pad`,
  op: "extrude",
  sketch: id,
  length,
  ...more,
});

/** Designs in which every dimension follows a parameter, with changes to try. */
export const PARAMETRIC = [
  one(
    "a parameter named as a unit or a cell, with every function",
    {
      m: 20,
      A1: 30,
      größe: "hypot(m, A1) + round(2.5) + m % 7 + 2 ^ (m / 10)",
      in_: "atan2(m, A1) / (5 deg) + sqrt(abs(-m)) + max(cos(m), tan(A1))",
    },
    [{ id: "block", op: "box", size: ["m", "größe", "in_"], center: ["-A1", 0, "1 in - m"] }],
    { m: 33, A1: 12 },
  ),
  one(
    "rounded, turned and curved outlines",
    { a: 40, r: 4, turn: 20 },
    [
      sketch(
        "outline",
        [
          {
            type: "rectangle",
            center: ["a", 0],
            size: ["4 * a", "3 * a"],
            radius: "r",
            angle: "turn",
          },
          { type: "slot", from: [0, 0], to: ["a / 4", "r"], width: "2 * r" },
          {
            type: "polygon",
            sides: 5,
            diameter: "a / 2",
            at: ["a", 0],
            radius: "r / 2",
            angle: "turn",
          },
          {
            type: "path",
            start: ["1.5 * a", 0],
            segments: [
              { to: ["2 * a", 0], chamfer: "r / 2" },
              { to: ["2 * a", "a / 2"] },
              { via: ["1.6 * a", "a / 3"], to: ["1.5 * a", 0] },
            ],
          },
          { type: "arc", from: ["a", "a / 2"], to: ["1.2 * a", "a / 2"], radius: "-a / 8" },
          { type: "line", from: ["a", "a / 2"], to: ["1.2 * a", "a / 2"] },
        ],
        { plane: { at: [0, "r", 0], normal: [0, "sin(turn)", "cos(turn)"] } },
      ),
      pad("outline", "r", { symmetric: true }),
    ],
    { a: 70, r: 2 },
    { turn: 35 },
  ),
  one(
    "sketches on faces, with a draft, a shell and a fillet",
    { a: 40, h: 20, lean: 5 },
    [
      {
        id: "ramp",
        op: "wedge",
        size: ["a", 30, "h"],
        top: ["a / 2", 30],
        topAt: [0, 0],
        at: ["-a / 4", 0, "h / 2"],
      },
      sketch("window", [{ type: "circle", diameter: 5, at: [0, "h"] }], { face: { facing: "-y" } }),
      { id: "bore", op: "pocket", sketch: "window", depth: "a / 8" },
      sketch("seat", [{ type: "rectangle", at: [-2, 10], size: [6, 8] }], {
        face: { facing: "z" },
      }),
      pad("seat", 4, { draft: "lean" }),
      {
        id: "round",
        op: "fillet",
        radius: "a / 40",
        edges: { of: "ramp", parallelTo: "y", nearest: ["-a / 4", 15, "h / 2"] },
      },
      { id: "tray", op: "box", size: ["a", "h", 9], at: [0, 50, 0], body: "tray" },
      { id: "hollow", op: "shell", thickness: "h / 10", open: { facing: "z" }, body: "tray" },
    ],
    { a: 55, h: 28, lean: 9 },
  ),
  one(
    "patterns of patterns, offsets and mirrors",
    { n: 3, pitch: 8, d: 3, sweep: 60 },
    [
      { id: "plate", op: "box", size: [200, 200, "2 * d"], center: [0, 0, "-d"] },
      {
        id: "screw",
        op: "hole",
        diameter: "d",
        at: ["3 * pitch", 0, 0],
        counterbore: { diameter: "1.5 * d", depth: "d / 2" },
      },
      {
        id: "row",
        op: "pattern",
        of: "screw",
        grid: { counts: ["n"], steps: [["pitch", "pitch / 4", 0]] },
      },
      {
        id: "fan",
        op: "pattern",
        of: "row",
        polar: { count: 3, angle: "-sweep", at: ["d", 0, 0] },
      },
      {
        id: "peg",
        op: "cone",
        diameter: "2 * d",
        topDiameter: "d",
        height: "pitch",
        at: ["-pitch", 50, 0],
      },
      {
        id: "pegs",
        op: "pattern",
        of: "peg",
        offsets: [
          ["-2 * pitch", 0, 0],
          [0, "3 * d", 0],
        ],
      },
      { id: "twin", op: "mirror", of: "peg", plane: { at: [0, "-d", 0], normal: "y" } },
    ],
    { n: 5, pitch: 10, d: 4, sweep: 100 },
  ),
  one(
    "bodies that are moved, turned, split, mirrored, joined and placed",
    { a: 20, turn: 30, bolts: 6 },
    [
      { id: "block", op: "box", size: ["a", 30, 10] },
      { id: "ball", op: "sphere", diameter: "a / 2", at: ["a", 15, 10], body: "tool" },
      { id: "seat", op: "boolean", with: "tool", mode: "cut" },
      { id: "tilt", op: "rotate", angle: "turn", axis: "x", at: [0, "a", 0] },
      { id: "over", op: "move", by: ["a / 4", 0, "turn"] },
      {
        id: "end",
        op: "split",
        plane: { at: ["a / 2", 0, 0], normal: "x" },
        keep: "above",
        into: "rest",
      },
      { id: "flip", op: "mirror", plane: { at: [0, "-a", 0], normal: "y" }, keep: false },
      {
        id: "flange",
        op: "insert",
        file: "flange.json",
        parameters: { bolts: "bolts", thickness: "a / 2" },
        at: [0, 0, "-5 * a"],
        rotate: { axis: "y", angle: "turn" },
      },
    ],
    { a: 26, turn: 50, bolts: 4 },
  ),
  one(
    "a sketch with the design's own constraints",
    { a: 40, corner: 60, d: 6 },
    [
      sketch(
        "outline",
        [
          {
            type: "polygon",
            id: "wedge",
            points: [
              [0, 0],
              [35, 2],
              [20, 30],
            ],
          },
          { type: "rectangle", id: "window", at: [15, 5], size: [6, 4] },
          { type: "circle", id: "eye", at: [20, 18], diameter: 5 },
        ],
        {
          constraints: [
            { type: "fixed", of: "wedge.corner1", at: ["d", 0] },
            { type: "horizontal", of: "wedge.side1" },
            { type: "distance", of: "wedge.side1", value: "a" },
            { type: "angle", of: ["wedge.side1", "wedge.side3"], value: "corner" },
            { type: "equal", of: ["wedge.side2", "wedge.side3"] },
            { type: "vertical", of: ["window.center", "wedge.corner3", "eye.center"] },
            { type: "distanceY", of: "window.center", value: "d" },
            { type: "distance", of: "window.bottom", value: "2 * d" },
            { type: "distance", of: "window.left", value: "d" },
            { type: "distance", of: ["eye.center", "wedge.side1"], value: "3 * d" },
            { type: "radius", of: "eye", value: "d / 2" },
          ],
        },
      ),
      pad("outline", 3),
    ],
    { a: 46, corner: 64, d: 7 },
  ),
];
