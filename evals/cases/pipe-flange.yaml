format: 1
tier: easy
prompt: >-
  A pipe flange: a disc 115 mm across and 14 mm thick, with a 50 mm hub on one face that brings the
  whole height to 32 mm. A 34.5 mm bore runs through both. Four 14 mm bolt holes are evenly spaced on
  an 85 mm circle. No fillets or chamfers.
truth:
  size: [115, 115, 32]
  origin: [0.5, 0.5, 0]
  requirements:
    - { check: symmetry, polar: { count: 4 } }
    - { check: holes, diameter: 34.5, count: 1, through: true, at: [0, 0, 0] }
    - { check: holes, diameter: 14, count: 4, through: true, circle: { diameter: 85 } }
    - { check: ray, from: [-60, 0, 20], direction: x, thickness: 15.5 }
    - { check: volume, value: pi * (57.5^2 * 14 + 25^2 * 18 - 17.25^2 * 32 - 4 * 7^2 * 14) }
right:
  - { id: disc, op: cylinder, diameter: 115, height: 14 }
  - { id: hub, op: cylinder, diameter: 50, height: 32 }
  - { id: bore, op: hole, diameter: 34.5, at: [0, 0, 32] }
  - { id: bolt, op: hole, diameter: 14, at: [42.5, 0, 14] }
  - { id: bolts, op: pattern, of: bolt, polar: { count: 4 } }
wrong:
  - { why: The bolt circle is 90 across, change: { bolt: { at: [45, 0, 14] } } }
