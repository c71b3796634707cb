format: 1
tier: ambiguous
prompt: >-
  A rail, 100 mm long, 15 mm wide and 5 mm thick, with five 4.5 mm through holes on its centre line at
  a pitch of 20 mm. The end holes are 15 mm from the ends.
answer: The holes must be 20 mm apart and centred on the rail. Settle the rest yourself, and record it.
truth:
  size: [null, 15, 5]
  origin: [0.5, 0.5, 0]
  requirements:
    - { check: holes, diameter: 4.5, count: 5, through: true }
  either:
    - - { check: size, size: [100, 15, 5] }
      - { check: holes, at: [[-40, 0, 0], [-20, 0, 0], [0, 0, 0], [20, 0, 0], [40, 0, 0]] }
    - - { check: size, size: [110, 15, 5] }
      - { check: holes, at: [[-40, 0, 0], [-20, 0, 0], [0, 0, 0], [20, 0, 0], [40, 0, 0]] }
    - - { check: size, size: [100, 15, 5] }
      - { check: holes, at: [[-35, 0, 0], [-17.5, 0, 0], [0, 0, 0], [17.5, 0, 0], [35, 0, 0]] }
  assumptions: 1
right:
  - { id: rail, op: box, size: [110, 15, 5] }
  - { id: first, op: hole, diameter: 4.5, at: [15, 7.5, 5] }
  - { id: row, op: pattern, of: first, grid: { counts: [5], steps: [[20, 0, 0]] } }
assumptions:
  - {
      topic: Length,
      chose: 110 mm,
      over: 100 mm,
      reason: The pitch and the margins add up to more.,
    }
wrong:
  - { why: The last hole takes up the difference, change: { rail: { size: [100, 15, 5] } } }
  - { why: The conflict is passed over in silence, assumptions: [] }
