format: 1
tier: medium
prompt: >-
  A solid piston, 40 mm across and 24 mm long. It has one square-cornered O-ring groove, 4.7 mm wide and
  2.8 mm deep, whose nearer side is 6 mm from one end. No chamfers.
truth:
  size: [40, 40, 24]
  origin: [0.5, 0.5, 0]
  requirements:
    - { check: symmetry, polar: { count: 7 } }
    - { check: ray, from: [19, 0, 0], direction: z, material: [[0, 6], [10.7, 24]] }
    - { check: ray, from: [-25, 0, 8], direction: x, thickness: 34.4 }
    - { check: volume, value: pi * (20^2 * 19.3 + 17.2^2 * 4.7) }
right:
  - { id: piston, op: cylinder, diameter: 40, height: 24 }
  - {
      id: gland,
      op: sketch,
      plane: xz,
      shapes: [{ type: rectangle, at: [17.2, 6], size: [4, 4.7] }],
    }
  - { id: groove, op: revolve, sketch: gland, axis: z, mode: cut }
wrong:
  - why: The depth is taken off the diameter
    change: { gland: { shapes: [{ type: rectangle, at: [18.6, 6], size: [4, 4.7] }] } }
