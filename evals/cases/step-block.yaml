format: 1
tier: easy
drawing:
  scale: 6
  notes: [STEP BLOCK, "DIMENSIONS IN mm. THIRD-ANGLE PROJECTION."]
  views:
    - visible: M0 0H70V12H30V32H0Z
      hidden: M48 0V12 M56 0V12
      centre: M52 -3V15
      widths: [[0, 70, 0, -8], [0, 30, 32, 38]]
      heights: [[0, 32, 0, -8], [0, 12, 70, 78]]
      labels: [[35, -18, FRONT]]
    - at: [0, 52]
      visible: M0 0H70V40H0Z M30 0V40
      circles: [[52, 13, 8]]
      widths: [[52, 70, 13, 47]]
      heights: [[0, 40, 0, -8], [0, 13, 52, 78]]
      callouts: [[54.8, 15.8, 76, 30, Ø8 THRU]]
      labels: [[15, 46, TOP]]
terse: { prompt: Make this block. }
guided:
  {
    prompt: "Make the block in this drawing. It is a handed part, so its mirror image will not fit. All edges are sharp.",
  }
truth:
  size: [70, 40, 32]
  requirements:
    - { check: holes, diameter: 8, count: 1, through: true, axis: z, at: [52, 13, 0] }
    - { check: ray, from: [0, 20, 13], direction: x, material: [[0, 30]] }
    - { check: ray, from: [40, 20, 0], direction: z, material: [[0, 12]] }
    - { check: volume, value: 40 * (70 * 12 + 30 * 20) - pi * 4^2 * 12 }
right:
  - { id: base, op: box, size: [70, 40, 12] }
  - { id: step, op: box, size: [30, 40, 32] }
  - { id: bolt, op: hole, diameter: 8, at: [52, 13, 12] }
wrong:
  - { why: It is the mirror image, add: [{ id: flip, op: mirror, plane: xz, keep: false }] }
