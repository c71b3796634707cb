// A script for cad_script or runScript, where operators keep parameters symbolic.
const d = createDesign({
  name: "bolt-and-nut",
  description: "An M10 hexagon bolt with a modelled ISO 68-1 thread, and its nut.",
  bodies: { bolt: { material: "steel" }, nut: { material: "brass", color: "#c9a544" } },
});
const { diameter, pitch, length, threaded, flats, head, nut } = d.parameters({
  diameter: 10,
  pitch: 1.5,
  length: 25,
  threaded: 15,
  flats: 16,
  head: 6.4,
  nut: 8.4,
});
const hexagon = { type: "polygon", sides: 6, acrossFlats: flats };

d.cylinder({ body: "bolt", diameter, height: length });
d.extrude({ body: "bolt", sketch: d.sketch({ offset: length, shapes: [hexagon] }), length: head });
d.thread({ body: "bolt", diameter, pitch, length: threaded });

// A whole number of pitches up the bolt, the two threads are in step.
const seat = 2 * pitch;
const minor = diameter - (5 / 8) * Math.sqrt(3) * pitch;
const blank = d.sketch({ offset: seat, shapes: [hexagon, { type: "circle", diameter: minor }] });
d.extrude({ body: "nut", sketch: blank, length: nut });
d.thread({ body: "nut", diameter, pitch, length: nut, at: [0, 0, seat], internal: true });

const corners = flats / Math.cos(Math.PI / 6);
d.require.size({ body: "bolt", size: [corners, flats, length + head] });
d.require.size({ body: "nut", size: [corners, flats, nut] });
