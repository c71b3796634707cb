import type { Written } from "../expressions/parameters.js";
import { isName } from "../expressions/parse.js";

/** Joins written numbers into an expression, so that a recipe's features follow its parameters. */
export function formula(text: TemplateStringsArray, ...terms: Written[]): string {
  const isAtom = (term: Written) => (typeof term === "number" ? term >= 0 : isName(term));
  return String.raw(text, ...terms.map((term) => (isAtom(term) ? term : `(${term})`)));
}
