format: 1
tier: easy
prompt: >-
  A shaft collar with a 20 mm bore, 32 mm outside and 14 mm wide. One radial 5 mm hole for a set screw
  goes through one wall only, in the middle of the width. No thread or chamfers.
truth:
  size: [32, 32, 14]
  origin: [0.5, 0.5, 0.5]
  requirements:
    - { check: holes, diameter: 20, count: 1, through: true, at: [0, 0, 0] }
    - { check: holes, diameter: 5, count: 1, axis: x, at: [13, 0, 0] }
    - { check: ray, from: [-20, 0, 0], direction: x, material: [[4, 10]] }
    - { check: volume, value: pi * (16^2 - 10^2) * 14 - pi * 2.5^2 * 6, tolerance: 2 }
right:
  - { id: ring, op: cylinder, diameter: 32, height: 14 }
  - { id: bore, op: hole, diameter: 20, at: [0, 0, 14] }
  - { id: screw, op: hole, diameter: 5, at: [16, 0, 7], axis: -x, through: first }
wrong:
  - { why: The screw hole crosses both walls, change: { screw: { through: all } } }
