/** Three corners, anticlockwise from outside. */
export type Triangle = number[][];

/** The twelve triangles of a box. */
export function boxTriangles(min: number[], max: number[]): Triangle[] {
  const corner = (bits: number) =>
    [0, 1, 2].map((axis) => ((bits >> axis) & 1 ? max : min)[axis] as number);
  const sides = [
    [0, 2, 3, 1],
    [4, 5, 7, 6],
    [0, 1, 5, 4],
    [2, 6, 7, 3],
    [0, 4, 6, 2],
    [1, 3, 7, 5],
  ] as const;
  return sides.flatMap(([a, b, c, d]) => [[a, b, c].map(corner), [a, c, d].map(corner)]);
}

/** The same triangles, facing the other way. */
export const insideOut = (triangles: Triangle[]) =>
  triangles.map((corners) => corners.toReversed());

/** Triangles as ASCII STL. */
export function stlText(triangles: Triangle[], name = "part"): string {
  const facets = triangles.map((corners) => {
    const vertices = corners.map((corner) => `  vertex ${corner.join(" ")}\n`).join("");
    return `facet normal 0 0 0\n outer loop\n${vertices} endloop\nendfacet\n`;
  });
  return `solid ${name}\n${facets.join("")}endsolid ${name}\n`;
}

/** Triangles as binary STL. */
export function stlBinary(triangles: Triangle[], header = ""): Buffer {
  const bytes = Buffer.alloc(84 + 50 * triangles.length);
  bytes.write(header);
  bytes.writeUInt32LE(triangles.length, 80);
  triangles.forEach((corners, index) => {
    for (const [at, value] of corners.flat().entries())
      bytes.writeFloatLE(value, 96 + 50 * index + 4 * at);
  });
  return bytes;
}

/** The triangles of a binary STL file. */
export function trianglesOfStl(file: Uint8Array): Triangle[] {
  const bytes = Buffer.from(file);
  return Array.from({ length: bytes.readUInt32LE(80) }, (_, index) =>
    [0, 1, 2].map((corner) =>
      [0, 1, 2].map((axis) => bytes.readFloatLE(96 + 50 * index + 12 * corner + 4 * axis)),
    ),
  );
}

/** The signed volume and the box of triangles, and whether each edge is run once each way. */
export function survey(triangles: Triangle[]) {
  const edges = new Set<string>();
  const [min, max] = [Array(3).fill(Infinity), Array(3).fill(-Infinity)] as [number[], number[]];
  let volume = 0;
  for (const corners of triangles) {
    const at = (corner: number, axis: number) => corners[corner % 3]?.[axis % 3] as number;
    for (const turn of [0, 1, 2]) {
      edges.add(`${corners[turn]}|${corners[(turn + 1) % 3]}`);
      volume +=
        (at(0, turn) * (at(1, turn + 1) * at(2, turn + 2) - at(1, turn + 2) * at(2, turn + 1))) / 6;
      min[turn] = Math.min(min[turn] as number, at(0, turn), at(1, turn), at(2, turn));
      max[turn] = Math.max(max[turn] as number, at(0, turn), at(1, turn), at(2, turn));
    }
  }
  const isPaired = [...edges].every((edge) => edges.has(edge.split("|").reverse().join("|")));
  return { volume, min, max, isWatertight: isPaired && edges.size === 3 * triangles.length };
}
