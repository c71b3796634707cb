format: 1
tier: easy
prompt: >-
  A mounting plate, 90 by 50 by 6 mm, with its four corners rounded to a 6 mm radius. Near each corner
  is a 5.5 mm through hole whose centre is 8 mm from both edges.
truth:
  size: [90, 50, 6]
  requirements:
    - {
        check: holes,
        diameter: 5.5,
        count: 4,
        through: true,
        at: [[8, 8, 0], [82, 8, 0], [8, 42, 0], [82, 42, 0]],
      }
    - { check: points, outside: [[1.5, 1.5, 3], [88.5, 48.5, 3]], inside: [[2, 2, 3], [88, 2, 3]] }
    - { check: volume, value: 6 * (90 * 50 - (4 - pi) * 6^2 - 4 * pi * 2.75^2) }
right:
  - { id: plate, op: box, size: [90, 50, 6] }
  - { id: corners, op: fillet, radius: 6, edges: { parallelTo: z, count: 4 } }
  - { id: screw, op: hole, diameter: 5.5, at: [8, 8, 6] }
  - {
      id: screws,
      op: pattern,
      of: screw,
      grid: { counts: [2, 2], steps: [[74, 0, 0], [0, 34, 0]] },
    }
wrong:
  - { why: The corners are left sharp, change: { corners: null } }
  - why: The long pitch is 2 too large
    change: { screws: { grid: { counts: [2, 2], steps: [[76, 0, 0], [0, 34, 0]] } } }
