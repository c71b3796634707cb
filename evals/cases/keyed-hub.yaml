format: 1
tier: medium
prompt: >-
  A hub, 45 mm across and 30 mm long, with a 20 mm bore. A square-cornered keyway 6 mm wide runs right
  through; from the far side of the bore to the keyway's floor is 22.8 mm. No chamfers.
truth:
  size: [45, 45, 30]
  origin: [0.5, 0.5, 0]
  requirements:
    - { check: holes, diameter: 20, count: 1, through: true, partial: true, at: [0, 0, 0] }
    - { check: ray, from: [0, -22.5, 15], direction: y, material: [[0, 12.5], [35.3, 45]] }
    - { check: ray, from: [0, 11.5, 2], direction: x, material: [[3, "sqrt(22.5^2 - 11.5^2)"]] }
    # The keyway adds its rectangle, less the part of that which the bore already takes.
    - {
        check: volume,
        value: 30 * (pi * (22.5^2 - 10^2) - (6 * 12.8 - 3 * sqrt(91) - 100 * 0.3046927)),
      }
right:
  - { id: hub, op: cylinder, diameter: 45, height: 30 }
  - { id: bore, op: hole, diameter: 20, at: [0, 0, 30] }
  - { id: keyway, op: box, size: [12.8, 6, 30], at: [0, -3, 0], mode: cut }
wrong:
  - {
      why: The depth is taken from the keyway's corner,
      change: { keyway: { size: [12.34, 6, 30] } },
    }
