format: 1
tier: hard
prompt: >-
  A plain V-belt pulley, 80 mm across and 20 mm wide, with a 15 mm bore. Its one groove is centred on
  the rim, 13 mm wide at the outside and 12 mm deep, with an included angle of 38° and a flat bottom.
  No hub, keyway or rounding.
truth:
  size: [80, 80, 20]
  origin: [0.5, 0.5, 0.5]
  requirements:
    - { check: symmetry, polar: { count: 7 } }
    - { check: holes, diameter: 15, count: 1, through: true, at: [0, 0, 0] }
    - { check: ray, from: [0, 0, 0], direction: x, material: [[7.5, 28]] }
    - {
        check: ray,
        from: [0, 34, -10],
        direction: z,
        material: [[0, 3.5 + 6 * tan(19 deg)], [16.5 - 6 * tan(19 deg), 20]],
      }
    # By Pappus: the groove is a rectangle less two triangles, whose centroids are at radius 32.
    - {
        check: volume,
        value: pi * (40^2 - 7.5^2) * 20 - 2 * pi * (34 * 13 * 12 - 32 * 12^2 * tan(19 deg)),
      }
right:
  - { id: disc, op: cylinder, diameter: 80, height: 20, at: [0, 0, -10] }
  - {
      id: vee,
      op: sketch,
      plane: xz,
      shapes: [{ type: polygon, points: [[40, 6.5], [28, 2.36807], [28, -2.36807], [40, -6.5]] }],
    }
  - { id: groove, op: revolve, sketch: vee, axis: z, mode: cut }
  - { id: bore, op: hole, diameter: 15, at: [0, 0, 10] }
wrong:
  - why: The groove is of 40°
    change:
      {
        vee:
          {
            shapes:
              [{ type: polygon, points: [[40, 6.5], [28, 2.13236], [28, -2.13236], [40, -6.5]] }],
          },
      }
