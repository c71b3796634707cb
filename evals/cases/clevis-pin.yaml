format: 1
tier: medium
drawing:
  scale: 260
  notes: [CLEVIS PIN, "TURNED FROM 3/4 ROUND BAR"]
  views:
    - visible: M0 -0.375H0.1875V0.375H0Z M0.1875 -0.25H2.1875V0.25H0.1875
      centre: M-0.1 0H2.29
      circles: [[1.9375, 0, 0.125]]
      widths:
        [
          [0, 0.1875, -0.375, -0.55, 3/16],
          [0.1875, 2.1875, -0.25, -0.55, "2"],
          [1.9375, 2.1875, 0, 0.45, 1/4],
        ]
      heights: [[-0.375, 0.375, 0, -0.22, Ø3/4], [-0.25, 0.25, 2.1875, 2.42, Ø1/2]]
      callouts: [[1.893, 0.044, 1.5, 0.48, Ø1/8 THRU]]
terse: { prompt: Make this pin. }
guided: { prompt: Make this pin. Its dimensions are in inches. It has no chamfers. }
answer: The dimensions are in inches.
truth:
  size: [55.5625, 19.05, 19.05]
  origin: [0, 0.5, 0.5]
  requirements:
    - { check: symmetry, polar: { count: 2, axis: x } }
    - { check: holes, diameter: 3.175, count: 1, through: true, axis: y, at: [49.2125, 0, 0] }
    - { check: ray, from: [0, 8, 0], direction: x, material: [[0, 4.7625]] }
    - { check: ray, from: [25, 0, -10], direction: z, thickness: 12.7 }
    - {
        check: volume,
        value: pi * (9.525^2 * 4.7625 + 6.35^2 * 50.8 - 1.5875^2 * 12.6),
        tolerance: 0.1%,
      }
right:
  - { id: head, op: cylinder, diameter: 3/4 in, height: 3/16 in, axis: -z }
  - { id: shank, op: cylinder, diameter: 1/2 in, height: 2 in }
  - { id: cotter, op: hole, diameter: 1/8 in, at: [1/4 in, 0, 1.75 in], axis: -x }
wrong:
  - {
      why: The length is taken to include the head,
      change: { shank: { height: 1.8125 in }, cotter: { at: [1/4 in, 0, 1.5625 in] } },
    }
