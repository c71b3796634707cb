format: 1
tier: ambiguous
drawing:
  scale: 8
  notes: [IDLER ROLLER, "DIMENSIONS IN mm."]
  views:
    - circles: [[0, 0, 36], [0, 0, 12]]
      callouts: [[-4.24, 4.24, -18, 20, Ø12 THRU]]
      labels: [[0, -31, END]]
    - at: [36, 0]
      cut: M0 6H28V18H0Z M0 -6H28V-18H0Z
      visible: M0 -6V6 M28 -6V6
      centre: M-3 0H31
      widths: [[0, 28, -18, -23]]
      heights: [[-6, 6, 28, 34, Ø14], [-18, 18, 28, 45, Ø36]]
      labels: [[14, -31, SECTION]]
terse: { prompt: Make this roller. }
guided:
  prompt: Make this roller. Where the views disagree, the end view controls. Record the disagreement.
  truth:
    {
      either:
        [
          [
            { check: holes, diameter: 12, through: true },
            { check: volume, value: pi * (18^2 - 6^2) * 28 },
          ],
        ],
    }
answer: The bore is plain, of one diameter. I cannot check which, so choose and record both figures.
truth:
  size: [36, 36, 28]
  origin: [0.5, 0.5, 0]
  requirements:
    - { check: holes, count: 1, at: [0, 0, 0] }
  either:
    - [
        { check: holes, diameter: 12, through: true },
        { check: volume, value: pi * (18^2 - 6^2) * 28 },
      ]
    - [
        { check: holes, diameter: 14, through: true },
        { check: volume, value: pi * (18^2 - 7^2) * 28 },
      ]
  conflicts: [[12, 14]]
right:
  - { id: roller, op: cylinder, diameter: 36, height: 28 }
  - { id: bore, op: hole, diameter: 12, at: [0, 0, 28] }
assumptions:
  - { topic: Bore, chose: Ø12 of the end view, over: Ø14 of the section }
wrong:
  - {
      why: The two call-outs become a stepped bore,
      change: { bore: { counterbore: { diameter: 14, depth: 14 } } },
    }
  - { why: The conflict is passed over in silence, assumptions: [] }
  - { why: The section is followed, only: guided, change: { bore: { diameter: 14 } } }
