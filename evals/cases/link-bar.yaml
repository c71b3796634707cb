format: 1
tier: easy
prompt: >-
  A flat link, 5 mm thick and 18 mm wide, with semicircular ends. Its two holes are concentric with the
  ends and 64 mm apart; one is 8 mm across and the other 6 mm.
truth:
  size: [82, 18, 5]
  requirements:
    - { check: holes, diameter: 8, count: 1, through: true, at: [9, 9, 0] }
    - { check: holes, diameter: 6, count: 1, through: true, at: [73, 9, 0] }
    - { check: volume, value: 5 * (64 * 18 + pi * (9^2 - 4^2 - 3^2)) }
right:
  - { id: outline, op: sketch, shapes: [{ type: slot, from: [0, 0], to: [64, 0], width: 18 }] }
  - { id: link, op: extrude, sketch: outline, length: 5 }
  - { id: large, op: hole, diameter: 8, at: [0, 0, 5] }
  - { id: small, op: hole, diameter: 6, at: [64, 0, 5] }
wrong:
  - { why: Both holes are alike, change: { small: { diameter: 8 } } }
