format: 1
name: duct-adapter
description: An offset transition from a flat duct to a square one, with a spigot at each end.
parameters: { wide: 204, flat: 60, square: 100, shift: 25, length: 120, spigot: 25, wall: 2 }
features:
  - id: inlet
    op: sketch
    shapes:
      - { type: rectangle, center: [0, 0], size: [wide, flat] }
      - { type: rectangle, center: [0, 0], size: [wide - 2 * wall, flat - 2 * wall] }
  - id: outlet
    op: sketch
    offset: length
    shapes:
      - { type: rectangle, center: [0, shift], size: [square, square] }
      - { type: rectangle, center: [0, shift], size: [square - 2 * wall, square - 2 * wall] }
  - { id: transition, op: loft, sketches: [inlet, outlet], ruled: true }
  - { id: inlet_spigot, op: extrude, sketch: inlet, length: spigot, reverse: true }
  - { id: outlet_spigot, op: extrude, sketch: outlet, length: spigot }
requirements:
  - { check: size, size: [wide, flat / 2 + shift + square / 2, length + 2 * spigot] }
  # The wall's section changes linearly, so its mean is that of the two ends.
  - check: volume
    value: (2 * wall * (wide + flat + 2 * square) - 8 * wall^2) * (length / 2 + spigot)
