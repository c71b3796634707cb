format: 1
tier: medium
prompt: >-
  An open rectangular tray whose cavity is 70 by 38 mm and 20 mm deep. The walls are 2 mm thick and the
  floor 3 mm, with sharp corners. Tell me its outside dimensions.
truth:
  size: [74, 42, 23]
  requirements:
    - { check: keep_out, zone: { op: box, size: [70, 38, 20], at: [2, 2, 3] } }
    - { check: wall, min: 2 }
    - { check: volume, value: 74 * 42 * 23 - 70 * 38 * 20 }
  figures: [74, 42, 23]
right:
  - { id: outside, op: box, size: [74, 42, 23] }
  - { id: cavity, op: box, size: [70, 38, 20], at: [2, 2, 3], mode: cut }
reply: Outside, it measures 74×42×23 mm.
wrong:
  - why: The figures are taken for the outside
    change: { outside: { size: [70, 38, 20] }, cavity: { size: [66, 34, 17] } }
  - { why: The cavity is closed in, change: { cavity: { at: [2, 2, 1.5] } } }
