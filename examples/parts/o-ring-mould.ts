import { createDesign } from "@datumkit/cad";

const d = createDesign({
  name: "o-ring-mould",
  description: "A compression mould for an O-ring, laid open, with seats for two locating balls.",
  bodies: { main: { material: "aluminium" }, top: { material: "aluminium" } },
});
const { inner, cord, side, plate, ball } = d.parameters({
  inner: 30,
  cord: 3.55,
  side: 60,
  plate: 12,
  ball: 6,
});
const corner = side.over(2).minus(ball.times(1.5));

d.box({ center: [0, 0, 0], size: [side, side, plate.times(2)] });
d.split({ plane: "xy", into: "top" });
d.torus({ body: "ring", diameter: inner.plus(cord), tubeDiameter: cord });
d.boolean({ with: "ring", mode: "cut", keep: true });
d.boolean({ body: "top", with: "ring", mode: "cut" });
for (const body of ["main", "top"]) {
  const seat = d.sphere({ body, diameter: ball, at: [corner, corner, 0], mode: "cut" });
  d.pattern({ of: seat, polar: { count: 2 } });
}
// A well in the middle takes the rubber that is pressed out.
d.cone({ diameter: 16, topDiameter: 10, height: 4, axis: "-z", mode: "cut" });
d.rotate({ body: "top", axis: "y", angle: 180 });
d.move({ body: "top", by: [side.plus(10), 0, 0] });

const half = `${side}^2 * ${plate} - pi^2 / 8 * ${cord}^2 * ${inner.plus(cord)} - pi / 6 * ${ball}^3`;
d.require.size({ size: [side.times(2).plus(10), side, plate] });
d.require.volume({ body: "top", value: half, tolerance: 0.01 });
d.require.volume({
  body: "main",
  value: `${half} - 4 * pi / 3 * (8^2 + 8 * 5 + 5^2)`,
  tolerance: 0.01,
});

export default d.toJSON();
