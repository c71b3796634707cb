import type { Assumption } from "@datumkit/cad";
import type { Check, Truth } from "./truth.js";

/** A reply may round a figure by this share. */
const ROUNDING = 0.005;

// "1,250" is one number in prose and two in a list, so it is read both ways.
function numbersIn(text: string): number[] {
  const grouped = text.replace(/(?<=\d)[,\s](?=\d{3}(?!\d))/g, "");
  return (`${text} ; ${grouped}`.match(/\d*\.?\d+/g) ?? []).map(Number);
}

function names(text: string, figure: number, share = 0): boolean {
  return numbersIn(text).some((found) => Math.abs(found - figure) <= share * figure);
}

/** Checks what was said and declared. Figures match whole numbers, so 120 does not name 12. */
export function checkWords(truth: Truth, reply: string, assumptions: Assumption[]): Check[] {
  const declared = assumptions.map((assumption) => Object.values(assumption).join(" ; "));
  const checks = [
    ...truth.figures.map((figure) => ({
      check: "figure",
      passed: names(reply, figure, ROUNDING),
      message: `The reply must give ${figure}, within ${ROUNDING * 100}%.`,
    })),
    ...truth.conflicts.map((sides) => ({
      check: "conflict",
      passed: declared.some((text) => sides.every((side) => names(text, side))),
      message: `One declared assumption must name both ${sides.join(" and ")}.`,
    })),
  ];
  if (truth.assumptions > 0) {
    const { size } = new Set(declared);
    checks.push({
      check: "assumptions",
      passed: size >= truth.assumptions,
      message: `Expected declared assumptions: at least ${truth.assumptions}; found ${size}.`,
    });
  }
  return checks;
}
