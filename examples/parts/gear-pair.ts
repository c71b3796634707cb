import { createDesign } from "@datumkit/cad";

const d = createDesign({
  name: "gear-pair",
  description:
    "Two spur gears in mesh. The parameter turn drives the pinion, and the wheel follows.",
  bodies: { pinion: { material: "steel" }, wheel: { material: "brass", color: "#c9a544" } },
});
const { module, small, large, width, backlash, turn } = d.parameters({
  module: 2,
  small: 18,
  large: 30,
  width: 10,
  backlash: 0.08,
  turn: 0,
});
const { centres } = d.parameters({ centres: module.times(small.plus(large)).over(2) });
const shared = { module, width, backlash };

d.gear({ ...shared, body: "pinion", teeth: small, bore: 10, angle: turn });
d.gear({
  ...shared,
  body: "wheel",
  teeth: large,
  bore: 14,
  at: [centres, 0, 0],
  angle: `180 + (180 - ${turn.times(small)}) / ${large}`,
});

d.require.size({ size: [null, null, width] });
d.require.holes({ body: "pinion", diameter: 10, count: 1, at: [0, 0, 0] });
d.require.holes({ body: "wheel", diameter: 14, count: 1, at: [centres, 0, 0] });

export default d.toJSON();
