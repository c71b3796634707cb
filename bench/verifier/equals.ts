import type { Design, Feature } from "@datumkit/cad";
import type { Random } from "@datumkit/core/testing";
import { designOf, type Part } from "./parts.ts";

type Rewrite = (design: Design, part: Part, random: Random) => Feature[];
type Numbers = [number, number, number];

// Each primitive becomes another operation that gives the same solid.
function redrawn(feature: Feature, thickness: number): Feature[] {
  const { id } = feature;
  const sketch = `${id}_sketch`;
  if (feature.op === "box") {
    const [[x, y, z], [length, width, height]] = [feature.center, feature.size] as [
      Numbers,
      Numbers,
    ];
    return [
      {
        id: sketch,
        op: "sketch",
        offset: z,
        shapes: [{ type: "rectangle", center: [x, y], size: [width, length], angle: 90 }],
      },
      { id, op: "extrude", sketch, length: height, symmetric: true, mode: feature.mode },
    ];
  }
  if (feature.op !== "cylinder" && feature.op !== "cone") return [feature];
  const [[x, y, z], height, radius] = [
    feature.at as Numbers,
    feature.height as number,
    (feature.diameter as number) / 2,
  ];
  if (feature.op === "cylinder" && feature.mode === "cut" && z > 0) {
    return [{ id, op: "hole", diameter: 2 * radius, at: [x, y, thickness], depth: thickness - z }];
  }
  if (feature.op === "cylinder" && feature.mode === "cut") {
    const arc = (side: number) => ({
      type: "arc" as const,
      center: [x, y] as [number, number],
      radius,
      start: 37 + 180 * side,
      end: (217 + 180 * side) % 360,
    });
    return [
      { id: sketch, op: "sketch", shapes: [arc(0), arc(1)] },
      { id, op: "extrude", sketch, through: true, mode: "cut" },
    ];
  }
  const top = feature.op === "cone" ? (feature.topDiameter as number) / 2 : radius;
  const points: [number, number][] = [
    [0, 0],
    [radius, 0],
    [top, height],
    [0, height],
  ];
  return [
    {
      id: sketch,
      op: "sketch",
      plane: { at: [x, y, z], normal: [1, 2, 0] },
      shapes: [{ type: "polygon", points }],
    },
    { id, op: "revolve", sketch, mode: feature.mode },
  ];
}

const rewrites: [string, Rewrite][] = [
  [
    "other operations",
    ({ features }, { size }) => features.flatMap((feature) => redrawn(feature, size[2])),
  ],
  [
    "another order",
    ({ features }, { rounded }) => [
      ...features.slice(0, 1),
      ...features.slice(rounded ? 2 : 1).reverse(),
      ...features.slice(1, rounded ? 2 : 1),
    ],
  ],
  [
    "turned, scaled and back",
    ({ features }, _part, random) => {
      const [angle, axis] = [
        random.between(10, 170),
        [random.between(-1, 1), random.between(-1, 1), 1] as Numbers,
      ];
      return [
        ...features,
        { id: "turn", op: "rotate", angle, axis },
        { id: "inches", op: "scale", factor: 1 / 25.4 },
        { id: "millimetres", op: "scale", factor: 25.4 },
        { id: "back", op: "rotate", angle: -angle, axis },
      ];
    },
  ],
  [
    "sawn and joined",
    ({ features }, { size }, random) => [
      ...features,
      {
        id: "saw",
        op: "split",
        plane: { at: [0, 0, random.between(0.1, 0.3) * size[2]], normal: "z" },
        into: "upper",
      },
      { id: "join", op: "boolean", with: "upper" },
    ],
  ],
  [
    "drawn mirrored and flipped",
    (_design, part) => {
      const features = part.features.map((piece) => ({
        ...piece,
        center: piece.center.with(0, part.size[0] - piece.center[0]) as Numbers,
      }));
      const flip: Feature = {
        id: "flip",
        op: "mirror",
        keep: false,
        plane: { at: [part.size[0] / 2, 0, 0], normal: "x" },
      };
      return [...designOf({ ...part, features }).features, flip];
    },
  ],
];

/** The same part, built another way. */
export function equalTo(part: Part, random: Random): { kind: string; design: Design } {
  const [kind, rewrite] = random.pick(rewrites);
  const design = designOf(part);
  return { kind, design: { ...design, features: rewrite(design, part, random) } };
}
