format: 1
name: link-plate
description: A link with unequal eyes. It is drawn roughly, and constraints make its sides tangent.
parameters:
  centres: 80
  large: 18
  small: 10
  large_pin: 16
  small_pin: 8
  thickness: 6
  taper: asin((large - small) / centres)
bodies:
  main: { material: steel }
features:
  - id: outline
    op: sketch
    shapes:
      - { type: arc, id: big_end, from: [2, 17], via: [-17, 0], to: [2, -17] }
      - { type: line, id: lower, from: [2, -17], to: [76, -9] }
      - { type: arc, id: small_end, from: [76, -9], via: [84, 0], to: [76, 9] }
      - { type: line, id: upper, from: [76, 9], to: [2, 17] }
      - { type: circle, id: big_eye, at: [1, 1], diameter: 15 }
      - { type: circle, id: small_eye, at: [75, 1], diameter: 7 }
    constraints:
      - { type: coincident, of: [big_end.center, origin] }
      - { type: horizontal, of: [big_end.center, small_end.center] }
      - { type: distanceX, of: [big_end.center, small_end.center], value: centres }
      - { type: radius, of: big_end, value: large }
      - { type: radius, of: small_end, value: small }
      - { type: tangent, of: [upper, big_end] }
      - { type: tangent, of: [upper, small_end] }
      - { type: tangent, of: [lower, big_end] }
      - { type: tangent, of: [lower, small_end] }
      - { type: concentric, of: [big_eye, big_end] }
      - { type: concentric, of: [small_eye, small_end] }
      - { type: diameter, of: big_eye, value: large_pin }
      - { type: diameter, of: small_eye, value: small_pin }
  - { id: plate, op: extrude, sketch: outline, length: thickness }
requirements:
  - { check: size, size: [large + centres + small, 2 * large, thickness] }
  - { check: holes, diameter: large_pin, count: 1, at: [0, 0, 0] }
  - { check: holes, diameter: small_pin, count: 1, at: [centres, 0, 0] }
  # Two sectors and the two trapezia between them, less the eyes.
  - check: volume
    value: >-
      thickness * ((large + small) * centres * cos(taper)
      + pi * (large^2 * (90 + taper) + small^2 * (90 - taper)) / 180
      - pi / 4 * (large_pin^2 + small_pin^2))
