format: 1
tier: easy
prompt: >-
  A fixture block for an existing assembly, so its position matters. It spans X from 100 to 160, Y from
  -20 to 20 and Z from 0 to 25 mm. A flat-bottomed 10 mm dowel hole goes 15 mm down from the top at
  X = 115, Y = 5.
truth:
  placement: fixed
  size: [60, 40, 25]
  requirements:
    - { check: position, min: [100, -20, 0] }
    - {
        check: holes,
        diameter: 10,
        count: 1,
        through: false,
        depth: 15,
        axis: -z,
        at: [115, 5, 25],
      }
    - { check: volume, value: 60 * 40 * 25 - pi * 5^2 * 15 }
right:
  - { id: block, op: box, size: [60, 40, 25], at: [100, -20, 0] }
  - { id: dowel, op: hole, diameter: 10, depth: 15, at: [115, 5, 25] }
wrong:
  - { why: It stands at the origin, add: [{ id: home, op: move, by: [-100, 20, 0] }] }
