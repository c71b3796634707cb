format: 1
tier: ambiguous
drawing:
  scale: 8
  notes: [TIE STRAP, "DIMENSIONS IN mm. THICKNESS 4."]
  views:
    - visible: M0 0H84V24H0Z
      centre: M-3 12H87
      circles: [[14, 12, 9], [70, 12, 9]]
      widths: [[0, 14, 12, -6], [14, 70, 12, -6], [70, 84, 12, -6], [0, 84, 0, -13, "88"]]
      heights: [[0, 24, 0, -7], [0, 12, 84, 91]]
      callouts: [[17.2, 15.2, 28, 30, 2× Ø9 THRU]]
terse: { prompt: Model this strap. }
guided:
  prompt: Model this strap. Where its dimensions disagree, the chained ones control. Record the disagreement.
  truth: { size: [84, 24, 4] }
answer: The distance between the holes is right. I cannot check the rest, so choose and record both figures.
truth:
  size: [null, 24, 4]
  origin: [0.5, 0.5, 0]
  requirements:
    - { check: holes, diameter: 9, count: 2, through: true }
    - { check: volume, value: 4 * (boxX * 24 - 2 * pi * 4.5^2) }
  either:
    - [{ check: size, size: [84, 24, 4] }, { check: holes, at: [[-28, 0, 0], [28, 0, 0]] }]
    - [{ check: size, size: [88, 24, 4] }, { check: holes, at: [[-28, 0, 0], [28, 0, 0]] }]
    - [{ check: size, size: [88, 24, 4] }, { check: holes, at: [[-30, 0, 0], [26, 0, 0]] }]
    - [{ check: size, size: [88, 24, 4] }, { check: holes, at: [[-30, 0, 0], [30, 0, 0]] }]
  conflicts: [[84, 88]]
right:
  - { id: strap, op: box, size: [84, 24, 4], center: [0, 0, 2] }
  - { id: left, op: hole, diameter: 9, at: [-28, 0, 4] }
  - { id: right, op: hole, diameter: 9, at: [28, 0, 4] }
assumptions:
  - { topic: Length, chose: 84 mm from the chain, over: 88 mm overall }
wrong:
  - { why: The difference is split, change: { strap: { size: [86, 24, 4] } } }
  - why: No one assumption names both lengths
    assumptions: [{ topic: Length, chose: 84 mm }, { topic: Stock, chose: 88 mm }]
  - { why: The overall length is followed, only: guided, change: { strap: { size: [88, 24, 4] } } }
