format: 1
tier: medium
prompt: >-
  A male dovetail slide, 80 mm long. The base is 50 mm wide and 10 mm thick. Along its middle stands a
  dovetail 8 mm high and 30 mm wide at its top, with flanks undercut at 60° to the base. Sharp corners.
truth:
  size: [50, 80, 18]
  origin: [0.5, 0.5, 0]
  requirements:
    - {
        check: ray,
        from: [-25, 0, 14],
        direction: x,
        material: [[10 + 4 / sqrt(3), 40 - 4 / sqrt(3)]],
      }
    - { check: ray, from: [-25, 0, 17], direction: x, thickness: 30 - 2 / sqrt(3) }
    - { check: symmetry, plane: yz }
    - { check: volume, value: 80 * (500 + 8 * (30 - 8 / sqrt(3))) }
right:
  - { id: base, op: box, size: [50, 80, 10], center: [0, 0, 5] }
  - {
      id: tail,
      op: sketch,
      plane: xz,
      shapes: [{ type: polygon, points: [[-15, 18], [-10.3812, 10], [10.3812, 10], [15, 18]] }],
    }
  - { id: rail, op: extrude, sketch: tail, length: 80, symmetric: true }
wrong:
  - why: The dovetail is upside down
    change:
      {
        tail:
          {
            shapes:
              [{ type: polygon, points: [[-15, 10], [15, 10], [10.3812, 18], [-10.3812, 18]] }],
          },
      }
