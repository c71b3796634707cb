format: 1
tier: easy
drawing:
  scale: 6
  notes: [COVER PLATE, "DIMENSIONS IN mm. THICKNESS 3."]
  views:
    - visible: M0 0H100V40H75V60H0Z
      circles: [[12, 12, 6], [88, 12, 6], [40, 35, 24]]
      widths:
        [[0, 12, 12, -7], [12, 88, 12, -7], [0, 100, 0, -15], [0, 40, 35, 67], [75, 100, 40, 67]]
      heights: [[0, 12, 12, -7], [0, 35, 40, -17], [0, 60, 0, -27], [0, 40, 100, 108]]
      callouts: [[48.5, 43.5, 55, 50, Ø24], [85.9, 14.1, 80, 20, 2× Ø6 THRU]]
terse: { prompt: Model this plate. }
guided:
  {
    prompt: "Model the plate in this drawing, exactly as dimensioned. Every opening goes right through, and all edges are sharp.",
  }
truth:
  size: [100, 60, 3]
  requirements:
    - { check: holes, diameter: 6, count: 2, through: true, at: [[12, 12, 0], [88, 12, 0]] }
    - { check: holes, diameter: 24, count: 1, through: true, at: [40, 35, 0] }
    - { check: keep_out, zone: { op: box, size: [25, 20, 3], at: [75, 40, 0] } }
    - { check: volume, value: 3 * (6000 - 25 * 20 - pi * (12^2 + 2 * 3^2)) }
right:
  - { id: plate, op: box, size: [100, 60, 3] }
  - { id: notch, op: box, size: [25, 20, 3], at: [75, 40, 0], mode: cut }
  - { id: port, op: hole, diameter: 24, at: [40, 35, 3] }
  - { id: screw, op: hole, diameter: 6, at: [12, 12, 3] }
  - { id: screws, op: pattern, of: screw, offsets: [[76, 0, 0]] }
wrong:
  - { why: The port is centred in the height, change: { port: { at: [40, 30, 3] } } }
