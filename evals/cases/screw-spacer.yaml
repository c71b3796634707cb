format: 1
tier: ambiguous
prompt: I need a plain round spacer to hold a board 12 mm off a panel. An M5 screw passes through it.
truth:
  size: [null, null, 12]
  origin: [0.5, 0.5, 0]
  requirements:
    - {
        check: holes,
        diameter: 5.5,
        tolerance: 0.45,
        count: 1,
        through: true,
        axis: z,
        at: [0, 0, 0],
      }
    - { check: symmetry, polar: { count: 7 } }
  assumptions: 2
right:
  - { id: body, op: cylinder, diameter: 10, height: 12 }
  - { id: bore, op: hole, size: M5, at: [0, 0, 12] }
assumptions:
  - { topic: Outside diameter, chose: 10 mm }
  - { topic: Bore, chose: 5.5 mm, reason: Normal clearance for M5. }
wrong:
  - { why: The bore is the tap size, change: { bore: { fit: tap } } }
  - { why: The choices are not declared, assumptions: [] }
