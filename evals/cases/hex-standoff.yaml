format: 1
tier: easy
prompt: >-
  A hexagonal standoff, 8 mm across the flats and 25 mm long. Each end has a central, flat-bottomed
  3.3 mm hole, 8 mm deep. Do not model threads or chamfers.
truth:
  size: [9.2376, 8, 25]
  origin: [0.5, 0.5, 0]
  requirements:
    - {
        check: holes,
        diameter: 3.3,
        count: 2,
        through: false,
        depth: 8,
        at: [[0, 0, 0], [0, 0, 25]],
      }
    - { check: volume, value: sqrt(3) / 2 * 8^2 * 25 - 2 * pi * 1.65^2 * 8 }
right:
  - { id: outline, op: sketch, shapes: [{ type: polygon, sides: 6, acrossFlats: 8 }] }
  - { id: bar, op: extrude, sketch: outline, length: 25 }
  - { id: top, op: hole, diameter: 3.3, depth: 8, at: [0, 0, 25] }
  - { id: bottom, op: hole, diameter: 3.3, depth: 8, axis: z }
wrong:
  - { why: One hole of twice the depth, change: { top: { depth: 16 }, bottom: null } }
  - {
      why: 8 across the corners,
      change: { outline: { shapes: [{ type: polygon, sides: 6, diameter: 8 }] } },
    }
