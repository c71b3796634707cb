format: 1
tier: easy
prompt: >-
  A post of square tube, 30 mm outside with 2 mm walls and sharp corners, 150 mm long and open at both
  ends. An 8.5 mm pin hole passes through two opposite walls, centred on them, 20 mm from one end.
truth:
  size: [30, 30, 150]
  requirements:
    - { check: holes, diameter: 8.5, count: 2, axis: x, at: [[0, 15, 20], [30, 15, 20]] }
    - { check: keep_out, zone: { op: box, size: [26, 26, 150], at: [2, 2, 0] } }
    - { check: volume, value: 150 * (30^2 - 26^2) - 2 * pi * 4.25^2 * 2 }
right:
  - { id: bar, op: box, size: [30, 30, 150] }
  - { id: inside, op: box, size: [26, 26, 150], at: [2, 2, 0], mode: cut }
  - { id: pin, op: hole, diameter: 8.5, at: [0, 15, 20], axis: x, through: all }
wrong:
  - { why: Only one wall is drilled, change: { pin: { through: first } } }
