export const median = (values: number[]) =>
  values.toSorted((first, second) => first - second)[values.length >> 1] ?? Number.NaN;

/** Prints a row of a Markdown table. Numbers are shown whole. */
export const row = (...cells: (string | number)[]) =>
  console.log(
    `| ${cells.map((cell) => (typeof cell === "number" ? cell.toFixed(0) : cell)).join(" | ")} |`,
  );
