format: 1
tier: easy
prompt: >-
  A 120 mm length of U channel, 40 mm wide and 25 mm high outside. The web is 5 mm thick and the two
  flanges are 3 mm thick. All corners are sharp.
truth:
  size: [120, 40, 25]
  rays:
    - { from: [0.5, 0.5, -0.1], direction: z, first: 5 }
    - { from: [0.5, -0.1, 0.8], direction: y, first: 3 }
    - { from: [0.5, -0.1, 0.8], direction: y, stretches: 2 }
    - { from: [-0.1, 0.5, 0.6], direction: x, stretches: 0 }
  requirements:
    - { check: volume, value: 120 * (40 * 25 - 34 * 20) }
right:
  - { id: bar, op: box, size: [120, 40, 25] }
  - { id: trough, op: box, size: [120, 34, 20], at: [0, 3, 5], mode: cut }
wrong:
  - {
      why: Web and flanges are exchanged,
      change: { trough: { size: [120, 30, 22], at: [0, 5, 3] } },
    }
