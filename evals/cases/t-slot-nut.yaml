format: 1
tier: easy
prompt: >-
  A T-slot nut, 25 mm long. Its foot is 22 mm wide and 8 mm high, and a centred tongue 13.7 mm wide
  runs the whole length and brings the height to 16 mm. A 10.2 mm hole goes down through the middle.
  Leave out the thread.
truth:
  size: [25, 22, 16]
  origin: [0.5, 0.5, 0]
  requirements:
    - { check: holes, diameter: 10.2, count: 1, through: true, axis: z, at: [0, 0, 0] }
    - { check: ray, from: [10, -11, 12], direction: y, material: [[4.15, 17.85]] }
    - { check: volume, value: 25 * 8 * (22 + 13.7) - pi * 5.1^2 * 16 }
right:
  - { id: foot, op: box, size: [25, 22, 8], center: [0, 0, 4] }
  - { id: tongue, op: box, size: [25, 13.7, 8], center: [0, 0, 12] }
  - { id: tap, op: hole, diameter: 10.2, at: [0, 0, 16] }
wrong:
  - { why: The tongue runs across, change: { tongue: { size: [13.7, 22, 8] } } }
