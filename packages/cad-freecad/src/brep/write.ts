import {
  distance,
  type Facet,
  KERNEL_TOLERANCE,
  subtract,
  tolerancesOf,
  unit,
  vectorAt,
} from "@datumkit/cad/engine";

/** The text of a solid whose shells are of flat faces. FreeCAD's Python cannot give each edge its tolerance. */
export function writeSolid(positions: ArrayLike<number>, shells: readonly Facet[][]): string {
  const curves: string[] = [];
  const surfaces: string[] = [];
  const shapes: { text: string; uses: number[] }[] = [];
  // A use is a shape's position from 1, negative when it is reversed.
  const add = (text: string, uses: number[] = []) => shapes.push({ text, uses });
  const toleranceOf = tolerancesOf(positions, shells.flat());
  const vertices = new Map<number, number>();
  const edges = new Map<string, number>();

  const vertex = (index: number) => {
    const made =
      vertices.get(index) ??
      add(`Ve\n${toleranceOf(index)}\n${vectorAt(positions, index).join(" ")}\n0 0\n\n0101101`);
    vertices.set(index, made);
    return made;
  };
  const edge = (from: number, to: number) => {
    const opposite = edges.get(`${to} ${from}`);
    if (opposite) return -opposite;
    const [start, end] = [vectorAt(positions, from), vectorAt(positions, to)];
    const curve = curves.push([1, ...start, ...unit(subtract(end, start))].join(" "));
    const tolerance = Math.max(toleranceOf(from), toleranceOf(to));
    const made = add(
      `Ed\n${tolerance} 1 1 0\n1 ${curve} 0 0 ${distance(start, end)}\n0\n\n0101000`,
      [vertex(from), -vertex(to)],
    );
    edges.set(`${from} ${to}`, made);
    return made;
  };
  const face = ({ plane: { origin, x, y, z }, loops }: Facet) => {
    const wires = loops.map((loop) =>
      add(
        "Wi\n\n0101100",
        loop.map((from, index) => edge(from, loop[index + 1] ?? (loop[0] as number))),
      ),
    );
    return add(
      `Fa\n0 ${KERNEL_TOLERANCE} ${surfaces.push([1, ...origin, ...z, ...x, ...y].join(" "))} 0\n\n0101000`,
      wires,
    );
  };
  add(
    "So\n\n1100000",
    shells.map((facets) => add("Sh\n\n0101100", facets.map(face))),
  );

  // Shapes are numbered backwards from the last.
  const nameOf = (use: number) => `${use < 0 ? "-" : "+"}${shapes.length + 1 - Math.abs(use)} 0`;
  return [
    "\nCASCADE Topology V1, (c) Matra-Datavision\nLocations 0\nCurve2ds 0",
    [`Curves ${curves.length}`, curves, "Polygon3D 0\nPolygonOnTriangulations 0"],
    [`Surfaces ${surfaces.length}`, surfaces, "Triangulations 0\n"],
    [
      `TShapes ${shapes.length}`,
      shapes.map(({ text, uses }) => `${text}\n${[...uses.map(nameOf), "*"].join(" ")}`),
    ],
    "\n+1 0\n",
  ]
    .flat(2)
    .join("\n");
}
