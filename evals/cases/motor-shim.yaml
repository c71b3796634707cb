format: 1
tier: medium
drawing:
  scale: 170
  notes: [MOTOR FOOT SHIM, "STOCK: .062 THICK BRASS"]
  views:
    - visible: M0 0H3V2H1.8125V0.875A0.3125 0.3125 0 0 0 1.1875 0.875V2H0Z
      centre: M1.5 0.4V2.1 M1.05 0.875H1.95
      circles: [[0.375, 0.375, 0.25]]
      widths:
        [
          [0, 0.375, 0.375, -0.25, ".375"],
          [0, 3, 0, -0.85, "3.000"],
          [1.1875, 1.8125, 2, 2.22, ".625"],
          [0, 1.5, 0.4, -0.55, "1.500"],
        ]
      heights:
        [
          [0, 0.375, 0.375, -0.25, ".375"],
          [0, 2, 0, -0.75, "2.000"],
          [0, 0.875, 1.95, 3.25, ".875"],
        ]
      callouts: [[0.42, 0.49, 0.45, 1.25, Ø.250], [1.72, 0.654, 2, 0.35, FULL R]]
terse: { prompt: Model this shim. }
guided: { prompt: Model this shim. The drawing is in inches. }
answer: The drawing is in inches.
truth:
  size: [76.2, 50.8, 1.5748]
  requirements:
    - { check: holes, diameter: 6.35, count: 1, through: true, at: [9.525, 9.525, 0] }
    - { check: ray, from: [0, 40, 0.8], direction: x, material: [[0, 30.1625], [46.0375, 76.2]] }
    - { check: ray, from: [38.1, 0, 0.8], direction: y, material: [[0, 14.2875]] }
    - {
        check: volume,
        value: 25.4^3 * 0.062 * (6 - 0.625 * 1.125 - pi * (0.3125^2 / 2 + 0.125^2)),
        tolerance: 0.5%,
      }
right:
  - { id: blank, op: box, size: [3 in, 2 in, 0.062 in] }
  - {
      id: mouth,
      op: sketch,
      shapes: [{ type: slot, from: [1.5 in, 0.875 in], to: [1.5 in, 3 in], width: 0.625 in }],
    }
  - { id: slot, op: extrude, sketch: mouth, length: 5, mode: cut }
  - { id: tag, op: hole, diameter: 0.25 in, at: [0.375 in, 0.375 in, 0], axis: z }
wrong:
  - {
      why: The figures are taken for millimetres,
      add: [{ id: small, op: scale, factor: 1 / 25.4 }],
    }
