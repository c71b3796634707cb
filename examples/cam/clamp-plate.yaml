name: clamp-plate
parameters: { length: 100, width: 60, thickness: 10 }
bodies: { main: { material: aluminium } }
features:
  - { id: plate, op: box, size: [length, width, thickness] }
  - { id: well, op: box, size: [60, 30, 6], at: [20, 15, thickness - 6], mode: cut }
  - { id: corners, op: fillet, radius: 3, edges: { of: well, parallelTo: z } }
  - { id: boss, op: cylinder, diameter: 8, height: 6, at: [50, 30, thickness - 6] }
  - {
      id: screw,
      op: hole,
      diameter: 5.5,
      at: [10, 10, thickness],
      counterbore: { diameter: 10, depth: 5 },
    }
  - {
      id: screws,
      op: pattern,
      of: screw,
      grid: { counts: [2, 2], steps: [[length - 20, 0, 0], [0, width - 20, 0]] },
    }
cam:
  stock: { size: [length + 30, width + 30, 12] }
  origin: center
