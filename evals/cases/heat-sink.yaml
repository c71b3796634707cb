format: 1
tier: medium
prompt: >-
  A heat sink with its fins pointing up along Z and running along Y. The base is 47 mm along X, 60 mm
  along Y and 4 mm thick. Six evenly spaced fins, each 2 mm thick, run its whole length, the outer two
  flush with its sides. The fins stand 21 mm above the base.
truth:
  placement: oriented
  size: [47, 60, 25]
  requirements:
    - {
        check: ray,
        from: [0, 30, 15],
        direction: x,
        material: [[0, 2], [9, 11], [18, 20], [27, 29], [36, 38], [45, 47]],
      }
    - { check: ray, from: [5, 30, 0], direction: z, material: [[0, 4]] }
    - { check: volume, value: 60 * (47 * 4 + 6 * 2 * 21) }
right:
  - { id: base, op: box, size: [47, 60, 4] }
  - { id: fin, op: box, size: [2, 60, 21], at: [0, 0, 4] }
  - { id: fins, op: pattern, of: fin, grid: { counts: [6], steps: [[9, 0, 0]] } }
wrong:
  - {
      why: The pitch is the width over the count,
      change: { fins: { grid: { counts: [6], steps: [[47 / 6, 0, 0]] } } },
    }
  - { why: The fins point down, add: [{ id: over, op: rotate, angle: 180, axis: y }] }
