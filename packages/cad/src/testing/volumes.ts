import { BLOCK, channel, circle, extrude, frustum, hole, sketch, square } from "./features.js";

const { PI } = Math;

/** Features, and the volume that a formula gives for them. */
export const VOLUMES: [name: string, features: object[], volume: number][] = [
  [
    "cone",
    [{ id: "c", op: "cone", diameter: 20, topDiameter: 0, height: 9, axis: [1, 2, 3] }],
    300 * PI,
  ],
  ["sphere", [{ id: "s", op: "sphere", diameter: 12 }], 288 * PI],
  ["torus", [{ id: "t", op: "torus", diameter: 30, tubeDiameter: 4, axis: "x" }], 120 * PI ** 2],
  ["wedge", [{ id: "w", op: "wedge", size: [10, 10, 9], top: [0, 0] }], 300],
  ["blind hole", [BLOCK, hole({ depth: 4 })], 12_000 - 36 * PI],
  ["drill tip", [BLOCK, hole({ depth: 4, tip: 90 })], 12_000 - 45 * PI],
  [
    "counterbore",
    [BLOCK, hole({ counterbore: { diameter: 10, depth: 3 } })],
    12_000 - (75 + 63) * PI,
  ],
  [
    "countersink",
    [BLOCK, hole({ countersink: { diameter: 12 } })],
    12_000 - frustum(36 * PI, 9 * PI, 3) - 63 * PI,
  ],
  ["ISO 273 clearance", [BLOCK, hole({ diameter: undefined, size: "M8" })], 12_000 - 202.5 * PI],
  ["tap drill", [BLOCK, hole({ diameter: undefined, size: "M6", fit: "tap" })], 12_000 - 62.5 * PI],
  ["slanted hole", [BLOCK, hole({ axis: [0.6, 0, -0.8] })], 12_000 - 112.5 * PI],
  ["hole through the first wall", [...channel, hole({ through: "first" })], 7800 - 27 * PI],
  ["hole through all walls", [...channel, hole({ through: "all" })], 7800 - 54 * PI],
  [
    "nested loops",
    [sketch([square, circle(10)]), extrude({ length: 2, symmetric: true })],
    800 - 50 * PI,
  ],
  ["draft", [sketch([square]), extrude({ length: 5, draft: 45 })], frustum(400, 100, 5)],
  ["ellipse", [sketch([{ type: "ellipse", size: [20, 10] }]), extrude({ length: 2 })], 100 * PI],
  [
    "pocket",
    [
      BLOCK,
      sketch([circle(8, [20, 5])], { face: { facing: "-y" } }),
      { id: "p", op: "pocket", sketch: "sketch", through: true },
    ],
    12_000 - 480 * PI,
  ],
  [
    "part revolve",
    [sketch([circle(4, [-10, 3])]), { id: "r", op: "revolve", sketch: "sketch", angle: 90 }],
    20 * PI ** 2,
  ],
  [
    "loft",
    [
      sketch([circle(30)]),
      sketch([circle(10)], { offset: 20 }, "top"),
      { id: "l", op: "loft", sketches: ["sketch", "top"] },
    ],
    frustum(225 * PI, 25 * PI, 20),
  ],
  [
    "helix",
    [{ id: "h", op: "helix", wire: 2, diameter: 16, pitch: 5, turns: 2 }],
    2 * PI * Math.hypot(16 * PI, 5),
  ],
  [
    "shell",
    [BLOCK, { id: "s", op: "shell", thickness: 2, open: { facing: "z" } }],
    12_000 - 36 * 26 * 8,
  ],
  ["closed shell", [BLOCK, { id: "s", op: "shell", thickness: 2 }], 12_000 - 36 * 26 * 6],
  [
    "chamfer",
    [BLOCK, { id: "c", op: "chamfer", size: 2, edges: { parallelTo: "z" } }],
    12_000 - 80,
  ],
  [
    "nested patterns",
    [
      BLOCK,
      hole({ diameter: 2, at: [5, 5, 10] }),
      { id: "row", op: "pattern", of: "hole", grid: { counts: [3], steps: [[4, 0, 0]] } },
      { id: "rows", op: "pattern", of: "row", polar: { count: 2, at: [20, 15, 0] } },
    ],
    12_000 - 60 * PI,
  ],
  ["mirror", [BLOCK, hole({}), { id: "m", op: "mirror", plane: "xz" }], 24_000 - 180 * PI],
  ["split", [BLOCK, { id: "s", op: "split", plane: { at: [20, 15, 5], normal: [1, 1, 1] } }], 6000],
  ["intersection", [BLOCK, { id: "i", op: "sphere", diameter: 12, mode: "intersect" }], 36 * PI],
  [
    "uneven scale",
    [BLOCK, hole({}), { id: "s", op: "scale", factor: [2, 1, 0.25] }],
    6000 - 45 * PI,
  ],
  [
    "holes of three sizes",
    [
      BLOCK,
      ...[2, 4, 6, 2, 4].map((diameter, index) =>
        hole({ id: `h${index}`, diameter, at: [5 + 7 * index, 15, 10] }),
      ),
    ],
    12_000 - 190 * PI,
  ],
  [
    "copies at offsets",
    [
      BLOCK,
      { id: "peg", op: "cylinder", diameter: 2, height: 3, at: [5, 5, 10] },
      {
        id: "pegs",
        op: "pattern",
        of: "peg",
        offsets: [
          [7, 1, 0],
          [3, 9, 0],
        ],
      },
    ],
    12_000 + 9 * PI,
  ],
  [
    "part of a turn, backwards",
    [
      BLOCK,
      hole({ diameter: 2, at: [20, 25, 10] }),
      { id: "arc", op: "pattern", of: "hole", polar: { count: 3, at: [20, 5, 0], angle: -60 } },
    ],
    12_000 - 30 * PI,
  ],
  [
    "mirrored feature",
    [
      BLOCK,
      hole({ at: [8, 9, 10], depth: 4 }),
      { id: "m", op: "mirror", of: "hole", plane: { at: [20, 0, 0], normal: "x" } },
    ],
    12_000 - 72 * PI,
  ],
  [
    "pattern after a move",
    [
      BLOCK,
      { id: "ball", op: "sphere", diameter: 4, at: [5, 5, 10], mode: "cut" },
      { id: "m", op: "move", by: [1, 2, 3] },
      { id: "row", op: "pattern", of: "ball", grid: { counts: [3], steps: [[6, 0, 0]] } },
    ],
    12_000 - 16 * PI,
  ],
  [
    "pattern after a flip",
    [
      BLOCK,
      { id: "notch", op: "box", size: [2, 3, 4], at: [1, 0, 6], mode: "cut" },
      { id: "m", op: "mirror", plane: "yz", keep: false },
      { id: "row", op: "pattern", of: "notch", grid: { counts: [2], steps: [[-6, 0, 0]] } },
    ],
    12_000 - 48,
  ],
  [
    "hole after a turn",
    [BLOCK, { id: "r", op: "rotate", angle: 90, axis: "x" }, hole({ at: [20, -5, 30] })],
    12_000 - 270 * PI,
  ],
  [
    "pieces that a later feature joins",
    [
      BLOCK,
      { id: "leg", op: "box", size: [5, 30, 10], at: [50, 0, 0] },
      { id: "top", op: "box", size: [55, 30, 2], at: [0, 0, 10] },
    ],
    16_800,
  ],
  [
    "pieces that a hole leaves for a while",
    [
      { id: "bar", op: "box", size: [40, 4, 10] },
      hole({ at: [20, 2, 10] }),
      { id: "top", op: "box", size: [40, 4, 2], at: [0, 0, 10] },
    ],
    1920 - 10 * (4 * Math.sqrt(5) + 18 * Math.asin(2 / 3)),
  ],
  [
    "drafted pocket",
    [
      BLOCK,
      sketch([circle(12, [20, 15])], { face: { facing: "z" } }),
      { id: "p", op: "pocket", sketch: "sketch", depth: 3, draft: 45 },
    ],
    12_000 - frustum(36 * PI, 9 * PI, 3),
  ],
  [
    "draft both ways",
    [sketch([square]), extrude({ length: 10, draft: 45, symmetric: true })],
    2 * frustum(400, 100, 5),
  ],
  [
    "groove",
    [
      { id: "shaft", op: "cylinder", diameter: 20, height: 10 },
      sketch([{ type: "rectangle", at: [8, 4], size: [3, 2] }], { plane: "xz" }),
      { id: "g", op: "revolve", sketch: "sketch", axis: "z", mode: "cut" },
    ],
    928 * PI,
  ],
  [
    "sweep",
    [
      sketch([circle(4)]),
      sketch(
        [
          {
            type: "path",
            start: [0, 0],
            closed: false,
            segments: [{ to: [0, 30], radius: 10 }, { to: [30, 30] }],
          },
        ],
        { plane: "xz" },
        "route",
      ),
      { id: "s", op: "sweep", sketch: "sketch", path: "route" },
    ],
    4 * PI * (40 + 5 * PI),
  ],
  [
    "boolean that keeps its tool",
    [
      BLOCK,
      { id: "ball", op: "sphere", diameter: 12, at: [20, 15, 10], body: "tool" },
      { id: "seat", op: "boolean", with: "tool", mode: "cut", keep: true },
    ],
    12_000 + 144 * PI,
  ],
  [
    "split into two bodies",
    [
      BLOCK,
      { id: "s", op: "split", plane: { at: [0, 0, 7], normal: "z" }, into: "lid" },
      hole({ body: "lid" }),
    ],
    12_000 - 27 * PI,
  ],
  [
    "outward shell",
    [BLOCK, { id: "s", op: "shell", thickness: 2, outward: true, open: { facing: "z" } }],
    44 * 34 * 12 - 12_000,
  ],
  ["scale about a point", [BLOCK, { id: "s", op: "scale", factor: 0.5, at: [3, 4, 5] }], 1500],
];
