format: 1
tier: easy
prompt: >-
  A clamp bar, 80 by 20 mm and 12 mm thick. Two 6.6 mm through holes lie on its centre line, 56 mm
  apart and the same distance from the ends. Both are counterbored 11 mm across and 6.5 mm deep from
  the same face.
truth:
  size: [80, 20, 12]
  requirements:
    - {
        check: holes,
        diameter: 6.6,
        count: 2,
        axis: -z,
        at: [[12, 10, 0], [68, 10, 0]],
        counterbore: { diameter: 11, depth: 6.5 },
      }
    - { check: volume, value: 80 * 20 * 12 - 2 * pi * (5.5^2 * 6.5 + 3.3^2 * 5.5) }
right:
  - { id: bar, op: box, size: [80, 20, 12] }
  - {
      id: left,
      op: hole,
      diameter: 6.6,
      at: [12, 10, 12],
      counterbore: { diameter: 11, depth: 6.5 },
    }
  - {
      id: right,
      op: hole,
      diameter: 6.6,
      at: [68, 10, 12],
      counterbore: { diameter: 11, depth: 6.5 },
    }
wrong:
  - { why: The counterbores are on opposite faces, change: { right: { at: [68, 10, 0], axis: z } } }
