format: 1
tier: easy
prompt: A flat washer for an M12 bolt, 24 mm outside, 13 mm inside and 2.5 mm thick, with sharp edges.
truth:
  size: [24, 24, 2.5]
  origin: [0.5, 0.5, 0]
  requirements:
    - { check: holes, diameter: 13, count: 1, through: true, at: [0, 0, 0] }
    - { check: volume, value: pi * (12^2 - 6.5^2) * 2.5 }
right:
  - { id: disc, op: cylinder, diameter: 24, height: 2.5 }
  - { id: bore, op: hole, diameter: 13, at: [0, 0, 2.5] }
wrong:
  - { why: The bore has the bolt's size, change: { bore: { diameter: 12 } } }
