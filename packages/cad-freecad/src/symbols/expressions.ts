import { type Expression, evaluate, isPi } from "@datumkit/cad/engine";
import { Term } from "./term.js";

/** Gives a parameter's term by name. */
export type Names = (name: string) => Term;

const TO_ANGLE = ["asin", "acos", "atan", "atan2"];

function call(name: string, inputs: Term[]): Term {
  const numbers = inputs.map(({ value }): Expression => ({ type: "number", value }));
  const { value } = evaluate({ type: "call", name, inputs: numbers }, () => ({
    value: 0,
    dimension: "bare",
  }));
  if (name === "hypot")
    return call("sqrt", [inputs.map((input) => input.times(input)).reduce((a, b) => a.plus(b))]);
  // FreeCAD rounds halves away from zero, where the design format rounds them up.
  if (name === "round")
    return call(
      "floor",
      inputs.map((input) => input.plus(0.5)),
    );
  const term = Term.call(value, name, ...inputs);
  return TO_ANGLE.includes(name) ? Term.atom(value, `(${term.text} / (1 deg))`, [term]) : term;
}

const OPERATORS = {
  "+": (a, b) => a.plus(b),
  "-": (a, b) => a.minus(b),
  "*": (a, b) => a.times(b),
  "/": (a, b) => a.over(b),
  "%": (a, b) => Term.call(a.value % b.value, "mod", a, b),
  "^": (a, b) => Term.call(a.value ** b.value, "pow", a, b),
} satisfies Record<string, (a: Term, b: Term) => Term>;

/** A design's expression as a term, in millimetres and degrees. */
export function termOf(expression: Expression, names: Names): Term {
  const inner = (part: Expression) => termOf(part, names);
  switch (expression.type) {
    case "number":
      return Term.of(expression.value);
    case "name":
      return isPi(expression.name) ? Term.of(Math.PI) : names(expression.name);
    case "unit":
      return inner(expression.of).times(expression.unit.factor);
    case "negate":
      return inner(expression.of).times(-1);
    case "call":
      return call(expression.name, expression.inputs.map(inner));
    default:
      return OPERATORS[expression.type](inner(expression.left), inner(expression.right));
  }
}
