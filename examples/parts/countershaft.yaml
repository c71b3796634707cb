format: 1
name: countershaft
description: An assembly of a shaft, two pillow blocks and a pulley.
parameters: { span: 90, drive: 65, centre: 55, block: 24, float: 0.25 }
features:
  - {
      id: shaft,
      op: insert,
      file: shaft.yaml,
      parameters: { span: span, drive: drive },
      at: [0, 0, centre],
    }
  - id: bearing
    op: insert
    file: pillow-block.json
    parameters: { centre: centre, width: block }
    at: [drive - float - block / 2, 0, 0]
  - { id: bearings, op: pattern, of: bearing, offsets: [[span + block + 2 * float, 0, 0]] }
  - {
      id: pulley,
      op: insert,
      file: pulley.yaml,
      rotate: { axis: y, angle: 90 },
      at: [15, 0, centre],
    }
requirements:
  - { check: solids, count: 4 }
  - { check: size, size: [drive + span + 32, 100, centre + 50] }
