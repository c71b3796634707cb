// A script for cad_script or runScript, where operators keep parameters symbolic.
const d = createDesign({
  name: "moulded-tray",
  description: "A drafted tray with walls of one thickness, enlarged for the plastic's shrinkage.",
});
const { length, width, depth, radius, wall, draft, shrinkage } = d.parameters({
  length: 120,
  width: 80,
  depth: 30,
  radius: 12,
  wall: 2,
  draft: 5,
  shrinkage: 1.015,
});

const rim = { type: "rectangle", center: [0, 0], size: [length, width], radius };
d.extrude({
  sketch: d.sketch({ offset: depth, shapes: [rim] }),
  length: depth,
  reverse: true,
  draft,
});
d.shell({ thickness: wall, open: { facing: "z" } });
d.scale({ factor: shrinkage });

// Each section is the rim moved inwards, so its area is quadratic and Simpson's rule is exact.
const angle = (draft * Math.PI) / 180;
const area = (inset) =>
  (length - 2 * inset) * (width - 2 * inset) - (4 - Math.PI) * (radius - inset) ** 2;
function tapered(inset, height) {
  const run = height * Math.tan(angle);
  return (height / 6) * (area(inset) + 4 * area(inset + run / 2) + area(inset + run));
}
const plastic = tapered(0, depth) - tapered(wall / Math.cos(angle), depth - wall);
d.require.volume({ value: plastic * shrinkage ** 3 });
d.require.size({ size: [length, width, depth].map((size) => size * shrinkage) });
