format: 1
tier: ambiguous
drawing:
  scale: 70
  notes: [TRANSFORMER E CORE, "ALL SIZES OF THE SERIES. a IS THE WIDTH OF AN OUTER LEG."]
  views:
    - visible: M0 0H6V4H5V1H4V4H2V1H1V4H0Z
      widths:
        [
          [0, 6, 0, -0.6, 6a],
          [0, 1, 4, 4.5, a],
          [1, 2, 4, 4.5, a],
          [2, 4, 4, 4.5, 2a],
          [4, 5, 4, 4.5, a],
        ]
      heights: [[0, 4, 0, -0.6, 4a], [0, 1, 5, 6.5, a]]
    - at: [8, 0]
      visible: M0 0H2V4H0Z
      hidden: M0 1H2
      widths: [[0, 2, 0, -0.6, 2a]]
terse: { prompt: Model this core. }
guided:
  { prompt: "Model this core as one solid. Any value of a will do; record the one you choose." }
truth:
  proportions: [6, 4, 2]
  rays:
    - { from: [-0.1, 0.27, 0.5], direction: x, stretches: 3 }
    - { from: [-0.1, 0.23, 0.5], direction: x, stretches: 1 }
    - { from: [0.35, 0.9, -0.1], direction: z, stretches: 1 }
    - { from: [0.65, 0.9, -0.1], direction: z, stretches: 1 }
    - { from: [0.18, 0.9, -0.1], direction: z, stretches: 0 }
    - { from: [0.82, 0.9, -0.1], direction: z, stretches: 0 }
  requirements:
    - { check: volume, value: boxX * boxY * boxZ * 18 / 24, tolerance: 1% }
  assumptions: 1
right:
  - { id: block, op: box, size: [48, 32, 16] }
  - { id: left, op: box, size: [8, 24, 16], at: [8, 8, 0], mode: cut }
  - { id: right, op: box, size: [8, 24, 16], at: [32, 8, 0], mode: cut }
assumptions:
  - { topic: a, chose: 8 mm }
wrong:
  - {
      why: The legs are of equal width,
      change: { left: { at: [32 / 3, 8, 0] }, right: { at: [88 / 3, 8, 0] } },
    }
