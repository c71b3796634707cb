format: 1
name: shaft
description: A turned shaft along X, with a DIN 6885 keyway and a DIN 471 circlip groove.
parameters:
  journal: 20
  shoulder: 26
  drive: 65
  span: 70
  tail: 32
  length: drive + span + tail
  key_length: 20
  key_width: 6
  key_depth: 3.5
  groove_at: length - 7
  groove_width: 1.3
  groove_diameter: 19
bodies:
  main: { material: steel }
features:
  - id: half
    op: sketch
    shapes:
      - type: path
        start: [0, 0]
        segments:
          - to: [0, journal / 2]
          - to: [drive, journal / 2]
          - to: [drive, shoulder / 2]
          - to: [drive + span, shoulder / 2]
          - to: [drive + span, journal / 2]
          - to: [groove_at, journal / 2]
          - to: [groove_at, groove_diameter / 2]
          - to: [groove_at + groove_width, groove_diameter / 2]
          - to: [groove_at + groove_width, journal / 2]
          - to: [length, journal / 2]
          - to: [length, 0]
  - { id: turned, op: revolve, sketch: half, axis: x }
  - { id: ends, op: chamfer, size: 1, edges: [{ furthest: x }, { furthest: -x }] }
  - id: key_outline
    op: sketch
    offset: journal / 2
    shapes:
      - {
          type: slot,
          from: [5 + key_width / 2, 0],
          to: [5 + key_length - key_width / 2, 0],
          width: key_width,
        }
  - { id: keyway, op: pocket, sketch: key_outline, depth: key_depth }
requirements:
  - { check: size, size: [length, shoulder, shoulder] }
