format: 1
tier: ambiguous
prompt: >-
  A cable spool of any size you like. Its two round flanges are twice as far across as the spool is
  wide overall, its drum is half the flanges' diameter, and a bore for an axle runs through it.
truth:
  proportions: [2, 2, 1]
  origin: [0.5, 0.5, 0.5]
  rays:
    - { from: [0.5, 0.5, -0.1], direction: z, stretches: 0 }
    - { from: [0.77, 0.5, -0.1], direction: z, stretches: 2 }
    - { from: [0.73, 0.5, -0.1], direction: z, stretches: 1 }
    - { from: [0.9, 0.9, -0.1], direction: z, stretches: 0 }
  assumptions: 2
right:
  - { id: lower, op: cylinder, diameter: 120, height: 4 }
  - { id: drum, op: cylinder, diameter: 60, height: 60 }
  - { id: upper, op: cylinder, diameter: 120, height: 4, at: [0, 0, 56] }
  - { id: axle, op: hole, diameter: 16, at: [0, 0, 60] }
assumptions:
  - { topic: Size, chose: 120 mm flanges that are 4 mm thick }
  - { topic: Axle bore, chose: 16 mm }
wrong:
  - { why: It has one flange, change: { upper: null } }
  - {
      why: It is as wide as it is high,
      add: [{ id: wide, op: cylinder, diameter: 60, height: 60, at: [0, 0, 60] }],
    }
