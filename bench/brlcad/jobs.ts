// Each job takes a round, which changes its sizes, so that no cache can answer it.

/** A toy brick of 30 parts with three cutters, as a build spec, or so many of them in a row. */
export function brick(round: number, count = 1) {
  const height = 9.6 + round / 100;
  const box = (name: string, center: number[], size: number[], op = "add") => ({
    name,
    shape: "box",
    op,
    center,
    size,
  });
  const rod = (name: string, center: number[], length: number, radius: number, op = "add") => ({
    name,
    shape: "cylinder",
    op,
    center,
    height: [0, 0, length],
    radius,
  });
  const parts = Array.from({ length: count }, (_, copy) => {
    const left = 32 * copy;
    const columns = [4, 12, 20, 28].map((x) => left + x);
    const tubes = [8, 16, 24].map((x) => left + x);
    const side = (height - 1) / 2;
    return [
      box("top", [left + 16, 8, height - 0.5], [32, 16, 1]),
      ...[0.6, 15.4].map((y) => box("side", [left + 16, y, side], [32, 1.2, height - 1])),
      ...[0.6, 31.4].map((x) => box("end", [left + x, 8, side], [1.2, 13.6, height - 1])),
      ...columns.flatMap((x) => [4, 12].map((y) => rod("stud", [x, y, height], 1.8, 2.4))),
      ...columns.flatMap((x) =>
        [1.4, 14.6].map((y) => box("rib", [x, y, side], [0.6, 0.4, height - 1])),
      ),
      ...tubes.map((x) => box("web", [x, 3.1, side], [0.8, 3.8, height - 1])),
      ...tubes.map((x) => rod("tube", [x, 8, 0], height - 1, 3.25)),
      ...tubes.map((x) => rod("bore", [x, 8, -1], height, 2.4, "subtract")),
    ];
  });
  return {
    name: "brick",
    parts: parts.flat().map((part, index) => ({ ...part, name: `${part.name}${index}` })),
  };
}

/** Edits that make a row of cubes as regions of one group, of which every tenth overlaps the next. */
export function assembly(round: number, count: number) {
  const names = Array.from({ length: count }, (_, index) => `cube${index}`);
  return [
    ...names.flatMap((name, index) => [
      {
        action: "add",
        name: `${name}.s`,
        feature: {
          op: "box",
          size: [index % 10 ? 10 : 13, 10, 10 + round],
          at: [12 * index, 0, 0],
        },
      },
      { action: "combine", name: `${name}.r`, of: [`${name}.s`] },
    ]),
    { action: "combine", name: "all", of: names.map((name) => `${name}.r`) },
  ];
}
