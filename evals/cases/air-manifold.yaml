format: 1
tier: hard
prompt: >-
  An air manifold from a block 90 mm long and 25 mm square. A flat-bottomed 10 mm gallery runs 80 mm in
  from the centre of one end. Three 6 mm outlets on the centre line of one long face, 20, 45 and 70 mm
  from that end, break into the gallery and go no further.
truth:
  size: [90, 25, 25]
  origin: [0, 0.5, 0.5]
  requirements:
    - { check: holes, diameter: 10, count: 1, through: false, depth: 80, axis: x, at: [0, 0, 0] }
    - { check: holes, diameter: 6, count: 3, at: [[20, 0, 12.5], [45, 0, 12.5], [70, 0, 12.5]] }
    - { check: ray, from: [45, 0, 12.5], direction: -z, material: [[17.5, 25]] }
    - { check: keep_in, zone: { op: box, size: [90, 25, 7.5], at: [0, -12.5, -12.5] } }
    # Each outlet is on average 7.73 long, from the face to the gallery's curved wall.
    - { check: volume, value: 90 * 25^2 - pi * 5^2 * 80 - 3 * pi * 3^2 * 7.73, tolerance: 5 }
right:
  - { id: block, op: box, size: [90, 25, 25] }
  - { id: gallery, op: hole, diameter: 10, depth: 80, at: [0, 12.5, 12.5], axis: x }
  - { id: outlet, op: hole, diameter: 6, depth: 12.5, at: [20, 12.5, 25] }
  - { id: outlets, op: pattern, of: outlet, grid: { counts: [3], steps: [[25, 0, 0]] } }
wrong:
  - { why: The outlets stop short of the gallery, change: { outlet: { depth: 7 } } }
