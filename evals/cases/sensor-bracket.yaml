format: 1
tier: hard
drawing:
  scale: 6
  notes: [SENSOR BRACKET, "DIMENSIONS IN mm. FIRST-ANGLE PROJECTION."]
  views:
    - visible: M0 0H60V6H26V42H0Z M0 6H26
      hidden: M42.5 0V6 M49.5 0V6
      circles: [[13, 29, 12]]
      widths: [[0, 13, 29, 48], [0, 26, 42, 56]]
      heights: [[0, 29, 13, -7], [0, 42, 0, -17], [0, 6, 60, 66]]
      callouts: [[17.2, 33.2, 33, 40, Ø12 THRU]]
    - at: [0, -52]
      visible: M0 0H60V36H0Z M0 31H26V36
      hidden: M7 31V36 M19 31V36
      circles: [[46, 12, 7]]
      widths: [[0, 46, 12, -7], [0, 60, 0, -15]]
      heights: [[31, 36, 0, -7], [0, 36, 0, -17], [0, 12, 46, 66]]
      callouts: [[48.5, 14.5, 66, 26, Ø7 THRU]]
terse: { prompt: Make this bracket. }
guided:
  {
    prompt: "Make this bracket. The lower view is the one from above. The part is handed, so its mirror image will not fit. All edges are sharp.",
  }
truth:
  size: [60, 36, 42]
  requirements:
    - { check: holes, diameter: 12, count: 1, through: true, axis: y, at: [13, 36, 29] }
    - { check: holes, diameter: 7, count: 1, through: true, axis: z, at: [46, 12, 0] }
    - { check: ray, from: [3, 0, 15], direction: y, material: [[31, 36]] }
    - { check: ray, from: [0, 33, 15], direction: x, material: [[0, 26]] }
    - { check: volume, value: 60 * 36 * 6 + 26 * 5 * 36 - pi * (6^2 * 5 + 3.5^2 * 6) }
right:
  - { id: base, op: box, size: [60, 36, 6] }
  - { id: upright, op: box, size: [26, 5, 42], at: [0, 31, 0] }
  - { id: sensor, op: hole, diameter: 12, at: [13, 31, 29], axis: y }
  - { id: bolt, op: hole, diameter: 7, at: [46, 12, 6] }
wrong:
  - {
      why: The plan is read as seen from below,
      add: [{ id: flip, op: mirror, plane: xz, keep: false }],
    }
