format: 1
tier: easy
prompt: >-
  A stepped shaft with three coaxial lengths, in this order: 15 mm diameter for 20 mm, 25 mm diameter
  for 45 mm, and 20 mm diameter for 35 mm. No chamfers or undercuts.
truth:
  size: [25, 25, 100]
  origin: [0.5, 0.5, 0]
  requirements:
    - { check: symmetry, polar: { count: 7 } }
    - { check: ray, from: [9, 0, 0], direction: z, material: [[20, 100]] }
    - { check: ray, from: [0, 11, 0], direction: z, material: [[20, 65]] }
    - { check: ray, from: [-20, 0, 10], direction: x, material: [[12.5, 27.5]] }
    - { check: volume, value: pi * (7.5^2 * 20 + 12.5^2 * 45 + 10^2 * 35) }
right:
  - { id: small, op: cylinder, diameter: 15, height: 20, axis: x }
  - { id: large, op: cylinder, diameter: 25, height: 45, axis: x, at: [20, 0, 0] }
  - { id: middle, op: cylinder, diameter: 20, height: 35, axis: x, at: [65, 0, 0] }
wrong:
  - why: The steps are sorted by diameter
    change: { middle: { at: [20, 0, 0] }, large: { at: [55, 0, 0] } }
  - { why: One step is off centre, change: { middle: { at: [65, 0.3, 0] } } }
