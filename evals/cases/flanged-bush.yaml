format: 1
tier: easy
prompt: >-
  A flanged plain bush with a 12 mm bore and a 16 mm outside diameter, 20 mm long overall. The flange
  at one end is 22 mm across and 3 mm thick. All edges are sharp.
truth:
  size: [22, 22, 20]
  origin: [0.5, 0.5, 0]
  requirements:
    - { check: symmetry, polar: { count: 7 } }
    - { check: holes, diameter: 12, count: 1, through: true, at: [0, 0, 0] }
    - { check: ray, from: [9.5, 0, -1], direction: z, material: [[1, 4]] }
    - { check: volume, value: pi * (11^2 * 3 + 8^2 * 17 - 6^2 * 20) }
right:
  - { id: sleeve, op: cylinder, diameter: 16, height: 20 }
  - { id: flange, op: cylinder, diameter: 22, height: 3 }
  - { id: bore, op: hole, diameter: 12, at: [0, 0, 20] }
wrong:
  - { why: The flange is in the middle, change: { flange: { at: [0, 0, 8.5] } } }
