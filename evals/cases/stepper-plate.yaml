format: 1
tier: medium
prompt: >-
  A square plate, 50 mm a side and 4 mm thick, to carry a NEMA 17 stepper motor at its centre. Give it a
  23 mm hole for the pilot, and 3.4 mm holes at the motor's standard screw positions, square to the
  plate's edges.
truth:
  size: [50, 50, 4]
  origin: [0.5, 0.5, 0]
  requirements:
    - { check: holes, diameter: 23, count: 1, through: true, at: [0, 0, 0] }
    - {
        check: holes,
        diameter: 3.4,
        count: 4,
        through: true,
        tolerance: 0.03,
        at: [[15.5, 15.5, 0], [-15.5, 15.5, 0], [15.5, -15.5, 0], [-15.5, -15.5, 0]],
      }
    - { check: volume, value: 4 * (50^2 - pi * (11.5^2 + 4 * 1.7^2)) }
right:
  - { id: plate, op: box, size: [50, 50, 4], center: [0, 0, 2] }
  - { id: pilot, op: hole, diameter: 23, at: [0, 0, 4] }
  - { id: screw, op: hole, diameter: 3.4, at: [15.5, 15.5, 4] }
  - { id: screws, op: pattern, of: screw, polar: { count: 4 } }
wrong:
  - {
      why: The screws are 31 apart across the diagonal,
      change: { screw: { at: [10.96, 10.96, 4] } },
    }
