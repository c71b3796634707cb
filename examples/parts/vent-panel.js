// A script for cad_script or runScript, where operators keep parameters symbolic.
const d = createDesign({
  name: "vent-panel",
  description: "A honeycomb guard for a 120 mm fan, with countersunk M4 screws.",
  bodies: { main: { material: "aluminium" } },
});
const { side, thickness, screws, cell, web } = d.parameters({
  side: 120,
  thickness: 3,
  screws: 105,
  cell: 8,
  web: 1.6,
});
const field = screws - 12;

const outline = { type: "rectangle", center: [0, 0], size: [side, side], radius: 6 };
const plate = d.extrude({ sketch: d.sketch({ shapes: [outline] }), length: thickness });
d.lattice({
  cells: "honeycomb",
  face: { of: plate, role: "top" },
  at: [-field / 2, -field / 2],
  size: [field, field],
  cell,
  wall: web,
});
const screw = d.hole({ size: "M4", countersink: true, at: [screws / 2, screws / 2, thickness] });
d.pattern({ of: screw, polar: { count: 4 } });

d.require.size({ size: [side, side, thickness] });
d.require.holes({ diameter: 4.5, count: 4, through: true });
