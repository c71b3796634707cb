format: 1
tier: easy
prompt: >-
  A vee block, 70 mm long, 50 mm wide and 40 mm high. A symmetrical 90° vee, 15 mm deep and sharp at
  its root, runs the whole length along the middle of the top.
truth:
  size: [50, 70, 40]
  requirements:
    - { check: ray, from: [0, 35, 35], direction: x, material: [[0, 15], [35, 50]] }
    - { check: ray, from: [0, 5, 27], direction: x, material: [[0, 23], [27, 50]] }
    - { check: volume, value: 70 * (50 * 40 - 15^2) }
right:
  - { id: block, op: box, size: [50, 70, 40] }
  - {
      id: vee,
      op: sketch,
      plane: xz,
      shapes: [{ type: polygon, points: [[10, 40], [25, 25], [40, 40]] }],
    }
  - { id: groove, op: extrude, sketch: vee, length: 200, symmetric: true, mode: cut }
wrong:
  - why: The vee is 15 wide
    change: { vee: { shapes: [{ type: polygon, points: [[17.5, 40], [25, 25], [32.5, 40]] }] } }
