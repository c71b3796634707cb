format: 1
tier: easy
prompt: >-
  A parallel key with fully rounded ends, 12 mm wide, 8 mm high and 50 mm long overall, without
  chamfers. Tell me its mass in grams, to two decimals, in steel of 7.85 g/cm³.
truth:
  size: [50, 12, 8]
  requirements:
    - { check: mass, density: 7.85, value: 8 * (38 * 12 + pi * 6^2) * 0.00785 }
    - { check: points, inside: [[2, 2, 4], [48, 10, 4]], outside: [[1.5, 1.5, 4], [48.5, 10.5, 4]] }
  figures: [35.74]
right:
  - { id: outline, op: sketch, shapes: [{ type: slot, from: [0, 0], to: [38, 0], width: 12 }] }
  - { id: key, op: extrude, sketch: outline, length: 8 }
reply: The key weighs 35.74 g.
wrong:
  - {
      why: The ends are square,
      change: { outline: { shapes: [{ type: rectangle, size: [50, 12] }] } },
    }
  - { why: The mass is that of the box around it, reply: The key weighs 37.68 g. }
