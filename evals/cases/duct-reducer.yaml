format: 1
tier: hard
prompt: >-
  A concentric duct reducer. Outside, it is 60 mm across for 20 mm, tapers straight over 30 mm, and is
  then 40 mm across for 20 mm. The inside diameter is 4 mm less than the outside one all along.
truth:
  size: [60, 60, 70]
  origin: [0.5, 0.5, 0]
  requirements:
    - { check: symmetry, polar: { count: 7 } }
    - { check: ray, from: [0, 0, 10], direction: x, material: [[28, 30]] }
    - { check: ray, from: [0, 0, 26], direction: y, material: [[26, 28]] }
    - { check: ray, from: [0, 0, 51], direction: -x, material: [[18, 20]] }
    - { check: volume, value: 2 * pi * 2 * (29 * 20 + 24 * 30 + 19 * 20) }
right:
  - id: wall
    op: sketch
    plane: xz
    shapes:
      [
        {
          type: polygon,
          points: [[28, 0], [30, 0], [30, 20], [20, 50], [20, 70], [18, 70], [18, 50], [28, 20]],
        },
      ]
  - { id: duct, op: revolve, sketch: wall, axis: z }
wrong:
  - why: It is one cone from end to end
    change:
      { wall: { shapes: [{ type: polygon, points: [[28, 0], [30, 0], [20, 70], [18, 70]] }] } }
