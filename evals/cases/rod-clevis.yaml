format: 1
tier: hard
drawing:
  scale: 7
  notes: [ROD CLEVIS, "DIMENSIONS IN mm. THIRD-ANGLE PROJECTION."]
  views:
    - visible: M0 -12H48A12 12 0 0 1 48 12H0Z
      hidden: M22 -12V12 M0 -4.25H16V4.25H0
      centre: M-3 0H63
      circles: [[48, 0, 10]]
      widths: [[0, 16, -4.25, -18], [0, 48, 0, -25]]
      heights: [[-12, 12, 0, -7]]
      callouts: [[51.5, 3.5, 64, 14, Ø10 THRU BOTH], [56.5, -8.5, 64, -14, R12]]
    - at: [0, 42]
      visible: M0 -14H60V-6H22V6H60V14H0Z
      hidden: M43 -14V-6 M53 -14V-6 M43 6V14 M53 6V14 M0 -4.25H16V4.25H0
      centre: M-3 0H63 M48 -17V17
      widths: [[0, 22, 6, 20]]
      heights: [[-6, 6, 60, 67], [-14, 14, 60, 76]]
      callouts: [[0, 3, -8, 10, "Ø8.5, 16 DEEP\nFLAT BOTTOM"]]
terse: { prompt: Model the clevis. }
guided:
  {
    prompt: "Model the clevis in this drawing. It is symmetrical about its long centre line in both views. Model no thread, and leave all edges sharp.",
  }
truth:
  size: [60, 28, 24]
  origin: [0, 0.5, 0.5]
  requirements:
    - { check: holes, diameter: 10, count: 2, axis: y, at: [[48, -14, 0], [48, 14, 0]] }
    - { check: holes, diameter: 8.5, count: 1, through: false, depth: 16, at: [0, 0, 0] }
    - { check: ray, from: [30, -14, 0], direction: y, material: [[0, 8], [20, 28]] }
    - { check: ray, from: [0, 0, 0], direction: x, material: [[16, 22]] }
    - {
        check: volume,
        value: 22 * 28 * 24 + 16 * (26 * 24 + pi * (12^2 / 2 - 5^2)) - pi * 4.25^2 * 16,
      }
right:
  - { id: body, op: box, size: [48, 28, 24], at: [0, -14, -12] }
  - { id: nose, op: cylinder, diameter: 24, height: 28, at: [48, -14, 0], axis: y }
  - { id: gap, op: box, size: [40, 12, 30], at: [22, -6, -15], mode: cut }
  - { id: pin, op: hole, diameter: 10, at: [48, -14, 0], axis: y, through: all }
  - { id: rod, op: hole, diameter: 8.5, depth: 16, axis: x }
wrong:
  - { why: The rod's hole breaks into the gap, change: { rod: { depth: 22 } } }
