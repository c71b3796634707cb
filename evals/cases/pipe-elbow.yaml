format: 1
tier: hard
prompt: >-
  A 90° pipe elbow, 30 mm outside with a 2.5 mm wall, bent to a centre-line radius of 45 mm. It has no
  straight lengths, and both ends are open and cut square.
truth:
  size: [60, 60, 30]
  origin: [0, 0, 0.5]
  requirements:
    - { check: symmetry, plane: xy }
    - { check: ray, from: [0, 0, 0], direction: [1, 1, 0], material: [[30, 32.5], [57.5, 60]] }
    - {
        check: points,
        outside: [[45, 0.2, 0], [0.2, 45, 0]],
        inside: [[45, 0.2, 14], [0.2, 45, -14]],
      }
    - { check: volume, value: pi * (15^2 - 12.5^2) * 45 * pi / 2 }
right:
  - {
      id: bore,
      op: sketch,
      plane: xz,
      shapes:
        [{ type: circle, at: [45, 0], diameter: 30 }, { type: circle, at: [45, 0], diameter: 25 }],
    }
  - { id: bend, op: revolve, sketch: bore, axis: z, angle: 90 }
wrong:
  - why: The wall is taken off the diameter once
    change:
      {
        bore:
          {
            shapes:
              [
                { type: circle, at: [45, 0], diameter: 30 },
                { type: circle, at: [45, 0], diameter: 27.5 },
              ],
          },
      }
