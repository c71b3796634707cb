format: 1
tier: ambiguous
drawing:
  scale: 8
  notes: [PUMP GASKET, "DIMENSIONS IN mm. CUT FROM FIBRE SHEET."]
  views:
    - visible: M-28 -25H28A8 8 0 0 1 36 -17V17A8 8 0 0 1 28 25H-28A8 8 0 0 1 -36 17V-17A8 8 0 0 1 -28 -25Z
      centre: M-39 0H39 M0 -28V28
      circles: [[0, 0, 32], [-28, -17, 7], [28, -17, 7], [-28, 17, 7], [28, 17, 7]]
      widths: [[-28, 28, -17, -31], [-36, 36, -17, -38]]
      heights: [[-17, 17, -28, -42], [-25, 25, -28, -51]]
      callouts: [[6, 14.8, 12, 32, Ø32], [30.5, -14.5, 42, -7, 4× Ø7], [33.7, 22.7, 41, 28, 4× R8]]
terse: { prompt: Model this gasket. }
guided:
  prompt: Model this gasket. The sheet is 1.5 mm thick.
  truth: { size: [72, 50, 1.5], assumptions: 0 }
answer: I do not know which sheet is in stock. Choose a usual one, and record it.
truth:
  size: [72, 50, null]
  origin: [0.5, 0.5, 0]
  requirements:
    - { check: holes, diameter: 32, count: 1, through: true, at: [0, 0, 0] }
    - {
        check: holes,
        diameter: 7,
        count: 4,
        through: true,
        at: [[28, 17, 0], [-28, 17, 0], [28, -17, 0], [-28, -17, 0]],
      }
    - { check: volume, value: boxZ * (72 * 50 - (4 - pi) * 8^2 - pi * (16^2 + 4 * 3.5^2)) }
    # No gasket sheet is thicker than this.
    - { check: points, outside: [[22, 0, 6.5]] }
  assumptions: 1
right:
  - {
      id: outline,
      op: sketch,
      shapes:
        [
          { type: rectangle, center: [0, 0], size: [72, 50], radius: 8 },
          { type: circle, diameter: 32 },
        ],
    }
  - { id: sheet, op: extrude, sketch: outline, length: 1.5 }
  - { id: bolt, op: hole, diameter: 7, at: [-28, -17, 0], axis: z }
  - { id: bolts, op: pattern, of: bolt, grid: { counts: [2, 2], steps: [[56, 0, 0], [0, 34, 0]] } }
assumptions:
  - { topic: Thickness, chose: 1.5 mm }
wrong:
  - { why: It is as thick as a flange, change: { sheet: { length: 10 } } }
  - { why: The thickness is not declared, only: terse, assumptions: [] }
