format: 1
tier: medium
drawing:
  scale: 6
  notes: [PILLOW BLOCK, "DIMENSIONS IN mm. THIRD-ANGLE PROJECTION."]
  views:
    - visible: M-48 0H48V10H20V28A20 20 0 0 1 -20 28V10H-48Z
      hidden: M-40.5 0V10 M-31.5 0V10 M31.5 0V10 M40.5 0V10
      centre: M0 -3V51 M-36 -3V13 M36 -3V13
      circles: [[0, 28, 22]]
      widths: [[-48, 48, 0, -8]]
      heights: [[0, 10, -48, -54], [0, 28, 0, 55]]
      callouts: [[-14.1, 42.1, -24, 48, R20], [7.8, 35.8, 24, 46, Ø22 THRU]]
    - at: [0, 72]
      visible: M-48 -12H48V12H-48Z M-20 -12V12 M20 -12V12
      hidden: M-11 -12V12 M11 -12V12
      centre: M-51 0H51 M0 -15V15
      circles: [[-36, 0, 9], [36, 0, 9]]
      widths: [[-36, 36, 0, 19]]
      heights: [[-12, 12, -48, -56]]
      callouts: [[39.2, 3.2, 52, 16, 2× Ø9 THRU]]
terse: { prompt: Model this housing. }
guided:
  {
    prompt: "Model this housing. It is symmetrical about both centre lines, the arch is concentric with the bore, and there are no fillets.",
  }
truth:
  size: [96, 24, 48]
  origin: [0.5, 0.5, 0]
  requirements:
    - { check: holes, diameter: 22, count: 1, through: true, axis: y, at: [0, 0, 28] }
    - {
        check: holes,
        diameter: 9,
        count: 2,
        through: true,
        depth: 10,
        at: [[-36, 0, 0], [36, 0, 0]],
      }
    - { check: ray, from: [0, 0, 28], direction: [1, 0, 1], material: [[11, 20]] }
    - { check: volume, value: 24 * (960 + 40 * 18 + pi * (20^2 / 2 - 11^2)) - 2 * pi * 4.5^2 * 10 }
right:
  - { id: foot, op: box, size: [96, 24, 10], center: [0, 0, 5] }
  - { id: body, op: box, size: [40, 24, 28], center: [0, 0, 14] }
  - { id: arch, op: cylinder, diameter: 40, height: 24, at: [0, -12, 28], axis: y }
  - { id: bore, op: hole, diameter: 22, at: [0, -12, 28], axis: y }
  - { id: bolt, op: hole, diameter: 9, at: [36, 0, 10] }
  - { id: bolts, op: mirror, of: bolt, plane: yz }
wrong:
  - {
      why: The top is square,
      change: { arch: null, body: { size: [40, 24, 48], center: [0, 0, 24] } },
    }
