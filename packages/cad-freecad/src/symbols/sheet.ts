import type { Plan } from "@datumkit/cad";
import { expressionOf, listed } from "@datumkit/cad/engine";
import type { Bench } from "../tree/bench.js";
import { type Names, termOf } from "./expressions.js";
import { Term } from "./term.js";

/** The sheet of a design's parameters. */
export interface Sheet {
  names: Names;
  /** The parameters that a term follows, with those that they are worked out from. */
  parametersIn(term: Term): string[];
  /** Writes beside each parameter which features do not follow it. */
  remark(stuck: ReadonlyMap<string, string[]>): Promise<void>;
}

const UNITS: Record<string, string> = { "1,0,0": " mm", "0,1,0": " deg" };
const text = (content: string) => `'${content}`;

/**
 * The formula for a cell's value without its unit. FreeCAD refuses "10 mm + 2", and a person may type
 * a value either way, so features read such a copy. Only a scalar product gives it in every version.
 */
export const withoutUnit = (cell: string) =>
  `=create(<<vector>>; ${cell}; 0; 0) * create(<<vector>>; 1; 0; 0)`;

/** Adds the sheet, unless the design has no parameters. */
export async function addSheet(
  bench: Bench,
  { design, lookup }: Pick<Plan, "design" | "lookup">,
): Promise<Sheet | undefined> {
  const rows = Object.entries(design.parameters ?? {}).map(([name, written], index) => ({
    name,
    written,
    row: index + 2,
  }));
  if (rows.length === 0) return undefined;
  const { name: sheet } = await bench.add("Spreadsheet::Sheet", "Parameters");
  const alias = (choices: [string, string[]][]) =>
    bench.tell("alias_cells", {
      name: sheet,
      choices: Object.fromEntries(
        choices.map(([cell, all]) => [cell, all.filter((one) => /^[A-Za-z]\w*$/.test(one))]),
      ),
    });
  // A unit's symbol or a cell's address cannot be an alias.
  const exact = await alias(rows.map(({ name, row }) => [`B${row}`, [name]]));
  const others = await alias(
    rows.flatMap(({ name, row }): [string, string[]][] => [
      [
        `B${row}`,
        exact[`B${row}`]
          ? []
          : [`${name}_`, `${name}_value`, `parameter_${row}`, `parameter_in_row_${row}`],
      ],
      [`C${row}`, [`${name}_n`, `${name}_number`, `number_${row}`, `number_in_row_${row}`]],
    ]),
  );
  const aliases = new Map(rows.map(({ name, row }) => [name, others[`C${row}`] ?? `C${row}`]));
  const namesWith =
    (prefix: string): Names =>
    (name) =>
      Term.atom(lookup(name).value, `${prefix}${aliases.get(name)}`);

  const formulas = new Map(
    rows.map(({ name, written }) => [name, termOf(expressionOf(written), namesWith(""))]),
  );
  const cells = rows.flatMap(({ name, row }) => {
    const formula = formulas.get(name) as Term;
    const unit = formula.isFixed ? (UNITS[String(lookup(name).dimension)] ?? "") : "";
    return [
      [`A${row}`, text(name)],
      [`B${row}`, `${unit || !formula.isFixed ? "=" : ""}${formula.text}${unit}`],
      [`C${row}`, withoutUnit(`B${row}`)],
    ];
  });
  const heads = ["Parameter", "Value (edit this)", "As features read it", "Note"].map(
    (head, index) => [`${"ABCD"[index]}1`, text(head)],
  );
  await bench.tell("fill_cells", {
    name: sheet,
    cells: Object.fromEntries([...heads, ...cells]),
    widths: { A: 150, B: 130, C: 140, D: 480 },
  });
  await bench.compute(sheet);

  const owners = new Map([...aliases].map(([name, own]) => [own, name]));
  const directly = (term: Term) =>
    (term.text.match(/\w+/g) ?? []).flatMap((word) => owners.get(word) ?? []);
  return {
    names: namesWith(`${sheet}.`),
    parametersIn(term) {
      const found = new Set(directly(term));
      for (const name of found)
        for (const input of directly(formulas.get(name) as Term)) found.add(input);
      return [...found];
    },
    async remark(stuck) {
      const notes = rows.flatMap(({ name, row }) => {
        const features = stuck.get(name);
        return features
          ? [
              [
                `D${row}`,
                text(
                  `A change here does not reach all of: ${listed(features, 6)}. Change it in the design.`,
                ),
              ],
            ]
          : [];
      });
      await bench.tell("fill_cells", { name: sheet, cells: Object.fromEntries(notes), widths: {} });
    },
  };
}
