format: 1
tier: easy
drawing:
  scale: 7
  notes: [BEARING CAP, "DIMENSIONS IN mm. TURNED PART, SHOWN IN FULL SECTION."]
  views:
    - cut: M-40 0H-35V6H-40Z M-29 0H-9V4H-21V16H-25V6H-29Z M40 0H35V6H40Z M29 0H9V4H21V16H25V6H29Z
      visible: M-40 0H40 M-21 4H21 M-21 16H21 M-35 6H-29 M29 6H35
      centre: M0 -3V19 M-32 -3V9 M32 -3V9
      widths:
        [
          [-21, 21, 16, 22, Ø42],
          [-25, 25, 16, 29, Ø50],
          [-9, 9, 0, -6, Ø18],
          [-32, 32, 0, -13, Ø64 BOLT CIRCLE],
          [-40, 40, 0, -20, Ø80],
        ]
      heights: [[0, 6, -40, -45], [0, 16, -25, -53], [4, 16, -13, -12]]
      callouts: [[33, 6, 40, 18, "4× Ø6 THRU\nEQUALLY SPACED"]]
terse: { prompt: Model the cap. }
guided:
  {
    prompt: "Model the bearing cap in this drawing. It is round, the hatched areas are material, and all edges are sharp.",
  }
truth:
  size: [80, 80, 16]
  origin: [0.5, 0.5, 0]
  requirements:
    - { check: symmetry, polar: { count: 4 } }
    - { check: holes, diameter: 6, count: 4, through: true, circle: { diameter: 64 } }
    - {
        check: holes,
        diameter: 18,
        count: 1,
        axis: -z,
        at: [0, 0, 0],
        counterbore: { diameter: 42, depth: 12 },
      }
    - { check: ray, from: [0, 0, 10], direction: x, material: [[21, 25]] }
    - { check: volume, value: pi * (40^2 * 6 + 25^2 * 10 - 21^2 * 12 - 9^2 * 4 - 4 * 3^2 * 6) }
right:
  - { id: flange, op: cylinder, diameter: 80, height: 6 }
  - { id: spigot, op: cylinder, diameter: 50, height: 16 }
  - { id: seat, op: hole, diameter: 18, at: [0, 0, 16], counterbore: { diameter: 42, depth: 12 } }
  - { id: bolt, op: hole, diameter: 6, at: [32, 0, 6] }
  - { id: bolts, op: pattern, of: bolt, polar: { count: 4 } }
wrong:
  - {
      why: Only the two holes of the section are drilled,
      change: { bolts: { polar: { count: 2 } } },
    }
