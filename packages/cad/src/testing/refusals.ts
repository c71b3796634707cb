import { BLOCK, channel, circle, extrude, fillet, hole, sketch } from "./features.js";

/** What other tools report as success. The feature "culprit" must be refused with that code. */
export const REFUSALS: [name: string, features: object[], code: string][] = [
  ["a fillet of 5.1", [BLOCK, fillet(5.1)], "kernel-failed"],
  ["a fillet of 100", [BLOCK, fillet(100)], "kernel-failed"],
  ["a fillet of a missing edge", [BLOCK, fillet(1, { curve: "circle" })], "selector-mismatch"],
  ["a fillet of an edge by number", [BLOCK, fillet(1, ["Edge1"])], "invalid-input"],
  [
    "a shell of 20",
    [BLOCK, { id: "culprit", op: "shell", thickness: 20, open: { facing: "z" } }],
    "not-hollow",
  ],
  [
    "a shell thicker than a fillet",
    [
      BLOCK,
      { ...fillet(1), id: "f" },
      { id: "culprit", op: "shell", thickness: 2, open: { facing: "z" } },
    ],
    "",
  ],
  [
    "a pad of an open profile",
    [sketch([{ type: "line", from: [0, 0], to: [9, 9] }]), extrude({ id: "culprit", length: 2 })],
    "invalid-input",
  ],
  [
    "a pocket outside the part",
    [
      BLOCK,
      sketch([circle(4, [60, 0])], { offset: 10 }),
      { id: "culprit", op: "pocket", sketch: "sketch", depth: 4 },
    ],
    "no-effect",
  ],
  [
    "a pocket that points away",
    [
      BLOCK,
      sketch([circle(4, [9, 9])]),
      { id: "culprit", op: "pocket", sketch: "sketch", depth: 4 },
    ],
    "no-effect",
  ],
  ["an unknown kind of curve", [sketch([{ type: "squircle" }], {}, "culprit")], "invalid-input"],
  [
    "a circle with a radius for its diameter",
    [sketch([{ type: "circle", radius: 3 }], {}, "culprit")],
    "invalid-input",
  ],
  [
    "an unknown mode",
    [BLOCK, { id: "culprit", op: "sphere", diameter: 5, mode: "subtractive" }],
    "invalid-input",
  ],
  [
    "a pad that does not touch",
    [BLOCK, { id: "culprit", op: "box", size: [1, 1, 1], at: [50, 0, 0] }],
    "split-body",
  ],
  ["a hole under a skin", [BLOCK, hole({ id: "culprit", at: [20, 15, 9] })], "buried-hole"],
  [
    "a hole that goes on through a second wall",
    [...channel, hole({ id: "culprit" })],
    "second-wall",
  ],

  [
    "a copy that misses",
    [
      BLOCK,
      hole({}),
      { id: "culprit", op: "pattern", of: "hole", grid: { counts: [3], steps: [[15, 0, 0]] } },
    ],
    "no-effect",
  ],
  ["a hole where there is one", [BLOCK, hole({}), hole({ id: "culprit" })], "no-effect"],
  [
    "a pad inside the body",
    [BLOCK, { id: "culprit", op: "box", size: [1, 1, 1], at: [5, 5, 5] }],
    "no-effect",
  ],
  [
    "a cut that parts the body",
    [BLOCK, { id: "culprit", op: "box", size: [2, 30, 10], at: [9, 0, 0], mode: "cut" }],
    "split-body",
  ],
  [
    "a cut that leaves nothing",
    [BLOCK, { id: "culprit", op: "sphere", diameter: 200, mode: "cut" }],
    "nothing-left",
  ],
  [
    "a split beside the body",
    [BLOCK, { id: "culprit", op: "split", plane: { at: [0, 0, 20], normal: "z" } }],
    "no-effect",
  ],
  [
    "a counterbore that goes right through",
    [BLOCK, hole({ id: "culprit", counterbore: { diameter: 9, depth: 11 } })],
    "no-effect",
  ],
  [
    "a fillet that breaks into a cavity",
    [
      BLOCK,
      { id: "void", op: "box", size: [38, 28, 8], at: [1, 1, 1], mode: "cut" },
      fillet(4, { parallelTo: "z", corner: "convex" }),
    ],
    "self-crossing",
  ],
];
