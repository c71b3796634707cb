format: 1
tier: medium
prompt: >-
  A round spacer cut from 3/4" bar, 1-1/4" long, drilled through its axis 8.4 mm for a metric bolt.
  No chamfers.
truth:
  size: [19.05, 19.05, 31.75]
  origin: [0.5, 0.5, 0]
  requirements:
    - { check: holes, diameter: 8.4, count: 1, through: true, at: [0, 0, 0] }
    - { check: volume, value: pi * (9.525^2 - 4.2^2) * 31.75 }
right:
  - { id: bar, op: cylinder, diameter: 3/4 in, height: 1.25 in }
  - { id: bore, op: hole, diameter: 8.4, axis: z }
wrong:
  - { why: The length is read as a subtraction, change: { bar: { height: 0.75 in } } }
