format: 1
tier: easy
prompt: >-
  A mending strap, 100 by 16 by 3 mm, with four 4.5 mm holes on its centre line at 10, 30, 70 and
  90 mm from one end. All are countersunk at 90° to 8.4 mm across, on the same face.
truth:
  size: [100, 16, 3]
  requirements:
    - {
        check: holes,
        diameter: 4.5,
        count: 4,
        through: true,
        at: [[10, 8, 0], [30, 8, 0], [70, 8, 0], [90, 8, 0]],
        countersink: { diameter: 8.4, angle: 90 },
      }
    - { check: ray, from: [0, 8, 0.5], direction: x, thickness: 82 }
    - {
        check: volume,
        value: 4800 - 4 * pi * (2.25^2 * 1.05 + 1.95 / 3 * (4.2^2 + 4.2 * 2.25 + 2.25^2)),
      }
right:
  - { id: strap, op: box, size: [100, 16, 3] }
  - { id: screw, op: hole, diameter: 4.5, at: [10, 8, 3], countersink: { diameter: 8.4 } }
  - { id: screws, op: pattern, of: screw, offsets: [[20, 0, 0], [60, 0, 0], [80, 0, 0]] }
wrong:
  - {
      why: The countersinks are of 82°,
      change: { screw: { countersink: { diameter: 8.4, angle: 82 } } },
    }
