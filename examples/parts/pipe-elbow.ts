import { createDesign, type Formula } from "@datumkit/cad";

const d = createDesign({
  name: "pipe-elbow",
  description: "A 90° DN 50 elbow with a four-bolt flange at each end.",
  bodies: { main: { material: "steel" } },
});
const { outer, wall, bend, leg, flange, thickness, circle, bolts } = d.parameters({
  outer: 60.3,
  wall: 3.6,
  bend: 76,
  leg: 130,
  flange: 165,
  thickness: 18,
  circle: 125,
  bolts: 4,
});
const { bore } = d.parameters({ bore: outer.minus(wall.times(2)) });
const ring = (diameter: Formula) =>
  [diameter, bore].map((diameter) => ({ type: "circle" as const, diameter }));

const route = d.sketch({
  plane: "xz",
  shapes: [
    {
      type: "path",
      start: [0, 0],
      segments: [{ to: [0, leg], radius: bend }, { to: [leg, leg] }],
      closed: false,
    },
  ],
});
d.sweep({ id: "pipe", sketch: d.sketch({ shapes: ring(outer) }), path: route });

const ends = [
  { at: [0, 0, 0], normal: "z" },
  { at: [leg, 0, leg], normal: "-x" },
] as const;
for (const { at, normal } of ends) {
  d.extrude({
    sketch: d.sketch({ plane: { at, normal }, shapes: ring(flange) }),
    length: thickness,
  });
  d.fastener_holes({
    diameter: 18,
    axis: normal,
    through: "first",
    circle: { diameter: circle, count: bolts, at, angle: `180 / ${bolts}` },
  });
}

const reach = leg.plus(flange.over(2));
const centreLine = `2 * (${leg} - ${bend}) + pi / 2 * ${bend}`;
const flangeArea = `pi / 4 * (${flange}^2 - ${outer}^2 - ${bolts} * 18^2)`;
d.require.size({ size: [reach, flange, reach] });
d.require.holes({ diameter: 18, count: bolts.times(2), through: true });
d.require.volume({
  value: `pi / 4 * (${outer}^2 - ${bore}^2) * (${centreLine}) + 2 * ${thickness} * ${flangeArea}`,
});

export default d.toJSON();
