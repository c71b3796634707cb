format: 1
name: pulley
description: A V-belt pulley with a hub, a thin web and lightening holes.
parameters:
  outer: 100
  bore: 20
  hub: 36
  width: 20
  web: 6
  rim: outer - 32
  groove_width: 12.7
  groove_depth: 12
  groove_angle: 38
  groove_floor: groove_width - 2 * groove_depth * tan(groove_angle / 2)
  holes: 6
  hole: 11
bodies:
  main: { material: aluminium }
features:
  - id: half
    op: sketch
    plane: xz
    shapes:
      - type: polygon
        points:
          - [bore / 2, 0]
          - [outer / 2 - groove_depth, 0]
          - [outer / 2 - groove_depth, groove_floor / 2]
          - [outer / 2, groove_width / 2]
          - [outer / 2, width / 2]
          - [rim / 2, width / 2]
          - [rim / 2, web / 2]
          - [hub / 2, web / 2]
          - [hub / 2, width / 2]
          - [bore / 2, width / 2]
  - { id: upper, op: revolve, sketch: half, axis: z }
  - { id: whole, op: mirror, plane: xy }
  - id: lightening
    op: fastener_holes
    diameter: hole
    circle: { diameter: (hub + rim) / 2, count: holes, at: [0, 0, web / 2] }
requirements:
  - { check: size, size: [outer, outer, width] }
  - { check: holes, diameter: bore, count: 1, through: true }
  - { check: holes, diameter: hole, count: holes, through: true }
  # Three rings, less the holes, less the groove by Pappus's theorem.
  - check: volume
    value: >-
      pi / 4 * ((hub^2 - bore^2 + outer^2 - rim^2) * width + (rim^2 - hub^2 - holes * hole^2) * web)
      - pi * groove_depth * ((groove_width + groove_floor) * outer / 2
      - groove_depth * (groove_width + 2 * groove_floor) / 3)
