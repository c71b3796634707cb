format: 1
name: screw-enclosure
description: A printed electronics box with a screwed lid, four bosses for a board and a cable entry.
parameters:
  { length: 100, width: 70, height: 30, wall: 2, radius: 3, margin: 22, boss: 8, gland: 12.5 }
bodies:
  main: { color: "#4a6fa5" }
  lid: { color: "#c8ccd0" }
features:
  - {
      id: case,
      op: enclosure,
      size: [length, width, height],
      wall: wall,
      radius: radius,
      screw: M3,
    }
  - { id: boss, op: insert_boss, size: M3, height: boss, at: [margin, margin, wall] }
  - id: bosses
    op: pattern
    of: boss
    grid: { counts: [2, 2], steps: [[length - 2 * margin, 0, 0], [0, width - 2 * margin, 0]] }
  - {
      id: cable,
      op: hole,
      diameter: gland,
      at: [0, width / 2, height / 2],
      axis: x,
      through: first,
    }
requirements:
  - { check: size, size: [length, width, height + wall] }
  - { check: holes, body: main, diameter: 4, count: 8, through: false }
  - { check: holes, body: main, diameter: gland, count: 1, through: true }
  - { check: holes, body: lid, diameter: 3.4, count: 4, through: true }
  # The outside, less a cavity with four square posts, with the bosses, less every hole.
  - check: volume
    body: main
    value: >-
      (length * width - (4 - pi) * radius^2) * height
      - ((length - 2 * wall) * (width - 2 * wall) - 4 * (4 + wall + 0.3 * radius)^2) * (height - wall)
      + 4 * pi * 4^2 * boss - 8 * pi * 2^2 * 6.7 - pi * gland^2 / 4 * wall
