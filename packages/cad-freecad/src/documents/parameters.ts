import { isPi } from "@datumkit/cad/engine";
import { isName } from "@datumkit/cad/toolkit";
import type { Facts, Property } from "../bridge/protocol.js";
import { type Sheet, withoutUnit } from "../symbols/sheet.js";
import { Term } from "../symbols/term.js";
import type { OpenDocument } from "./open-document.js";

/** A named number of a document: a cell with an alias, or a property of a variable set. */
export interface Parameter {
  name: string;
  value: number;
  /** `mm`, `deg`, or nothing for a plain number. */
  unit?: string;
  holder: Facts;
  property: Property;
  /** What it is worked out from, if anything. */
  formula?: string;
  /** As an expression with no unit. */
  text: string;
}

/** A cell's formula, unless that is only a number with its unit. */
export const formulaOf = ({ content = "" }: Property) =>
  /^=(?!\s*-?[\d.]+(e[+-]?\d+)?\s*[\p{L}°"']*\s*$)/u.test(content) ? content : undefined;

const squeezed = (text = "") => text.replace(/\s+/g, "");

/** A document's parameters, in order. */
export async function parametersOf({ bench, facts }: OpenDocument): Promise<Parameter[]> {
  const found: Parameter[] = [];
  for (const holder of facts.filter(
    ({ type }) => type === "Spreadsheet::Sheet" || type === "App::VarSet",
  )) {
    const { properties, expressions } = await bench.tell("properties", { name: holder.name });
    const copies = new Map(properties.map((one) => [squeezed(one.content), one]));
    for (const property of properties) {
      const { alias, value, unit, content } = property;
      const key = holder.type === "App::VarSet" ? property.name : alias;
      if (
        !key ||
        typeof value !== "number" ||
        (unit && !["mm", "deg"].includes(unit)) ||
        content?.includes("<<vector>>")
      )
        continue;
      const copy = copies.get(squeezed(withoutUnit(property.name)))?.alias;
      const text =
        unit && !copy ? `(${holder.name}.${key} / (1 ${unit}))` : `${holder.name}.${copy ?? key}`;
      // In a sheet of ours, a name that cannot be an alias stands beside its value.
      const name = String(
        (copy && properties.find((one) => one.name === property.name.replace(/^B/, "A"))?.value) ||
          key,
      );
      found.push({
        name,
        value,
        unit: unit ?? undefined,
        holder,
        property,
        formula: formulaOf(property) ?? expressions[key],
        text,
      });
    }
  }
  return found;
}

/** The parameters that features can name: as a design writes them, and as terms. Of two with one name, that is the first. */
export function scopeOf(parameters: readonly Parameter[]): {
  written: Record<string, number | string>;
  sheet: Sheet;
} {
  const usable = new Map(
    parameters
      .filter(({ name }) => isName(name) && !isPi(name) && name !== "__proto__")
      .toReversed()
      .map((one) => [one.name, one]),
  );
  return {
    written: Object.fromEntries(
      [...usable].map(([name, { value, unit }]) => [name, unit ? `${value} ${unit}` : value]),
    ),
    sheet: {
      names: (name) => Term.atom(usable.get(name)?.value ?? 0, usable.get(name)?.text ?? "0"),
      parametersIn: (term) =>
        [...usable.values()].filter(({ text }) => term.text.includes(text)).map(({ name }) => name),
      remark: async () => {},
    },
  };
}
