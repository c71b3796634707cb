format: 1
tier: easy
prompt: >-
  An angle bracket, 30 mm wide and 4 mm thick, with legs of 60 and 40 mm measured on the outside and a
  sharp corner. Each leg has one 6.6 mm hole, in the middle of the width and 12 mm from its free end.
truth:
  size: [60, 30, 40]
  requirements:
    - { check: holes, diameter: 6.6, count: 1, through: true, axis: z, at: [48, 15, 0] }
    - { check: holes, diameter: 6.6, count: 1, through: true, axis: x, at: [0, 15, 28] }
    - { check: points, inside: [[30, 15, 3.9], [3.9, 15, 15]], outside: [[4.2, 15, 4.2]] }
    - { check: volume, value: 30 * 4 * (60 + 36) - 2 * pi * 3.3^2 * 4 }
right:
  - { id: long, op: box, size: [60, 30, 4] }
  - { id: short, op: box, size: [4, 30, 40] }
  - { id: foot, op: hole, diameter: 6.6, at: [48, 15, 4] }
  - { id: wall, op: hole, diameter: 6.6, at: [0, 15, 28], axis: x }
wrong:
  - { why: A hole is measured from the corner, change: { wall: { at: [0, 15, 12] } } }
