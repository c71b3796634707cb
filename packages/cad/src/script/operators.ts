import { isPi } from "../expressions/evaluate.js";
import { type Expression, parseExpression } from "../expressions/parse.js";
import { Formula, frozen, type Operand, type Operator } from "./formula.js";

type Native = (left: number, right: number) => unknown;

const NATIVE: Record<string, Native> = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
  "/": (left, right) => left / right,
  "%": (left, right) => left % right,
  "**": (left, right) => left ** right,
  "===": (left, right) => left === right,
  "!==": (left, right) => left !== right,
  // biome-ignore lint/suspicious/noDoubleEquals: it stands for the script's own operator
  "==": (left, right) => left == right,
  // biome-ignore lint/suspicious/noDoubleEquals: it stands for the script's own operator
  "!=": (left, right) => left != right,
};

const isFormula = (value: unknown) => value instanceof Formula;
const isWords = (value: unknown) => typeof value === "string" && Number.isNaN(Number(value));

function namesIn(expression: Expression): string[] {
  if (expression.type === "name") return [expression.name];
  if ("of" in expression) return namesIn(expression.of);
  if ("inputs" in expression) return expression.inputs.flatMap(namesIn);
  return "left" in expression ? [expression.left, expression.right].flatMap(namesIn) : [];
}

/** What a rewritten script calls in place of its operators. `declared` holds its parameters. */
export function operatorsOf(declared: ReadonlySet<string>) {
  // "wall * 2" + 1 is a sum, and joined as text it would be "wall * 21". "wall" + 1 is an id.
  function isQuantity(value: unknown): boolean {
    if (typeof value !== "string") return typeof value === "number" || isFormula(value);
    if (!/[\d+\-*/^%(]/.test(value)) return false;
    try {
      const expression = parseExpression(value);
      const isKnown = (name: string) => declared.has(name) || isPi(name);
      return expression.type !== "name" && namesIn(expression).every(isKnown);
    } catch {
      return false;
    }
  }

  function isSum(left: unknown, right: unknown): boolean {
    if (typeof left !== "string" && typeof right !== "string") return true;
    // Text that starts with a sign continues the expression before it.
    const continues = typeof right === "string" && /^\s*[+-]/.test(right);
    return !continues && isQuantity(left) && isQuantity(right);
  }

  function binary(left: unknown, operator: string, right: unknown): unknown {
    const native = NATIVE[operator] as Native;
    if (typeof left === "number" && typeof right === "number") return native(left, right);
    const formula = isFormula(left) ? left : isFormula(right) ? right : undefined;
    if (operator.endsWith("=")) {
      const other = formula === left ? right : left;
      if (formula && (isQuantity(other) || typeof other === "boolean")) throw frozen(formula);
    } else if (formula || isWords(left) || isWords(right)) {
      if (operator === "+" && !isSum(left, right)) return `${left}${right}`;
      const symbol = operator.replace("**", "^") as Operator;
      return Formula.join(left as Operand, symbol, right as Operand);
    }
    return native(left as number, right as number);
  }

  return {
    binary,
    unary(operator: "+" | "-", value: number) {
      if (!isFormula(value) && !isWords(value)) return operator === "-" ? -value : +value;
      return operator === "-" ? Formula.of(value).negated() : Formula.of(value);
    },
    assign(target: Record<string, unknown>, key: string, operator: string) {
      const before = target[key];
      return (value: unknown) => {
        const after = binary(before, operator, value);
        target[key] = after;
        return after;
      };
    },
    plain(value: unknown) {
      if (isFormula(value)) throw frozen(value);
      return value;
    },
    // Only an Error knows its line.
    error: (value: unknown) => (value instanceof Error ? value : new Error(String(value))),
  };
}

type Symbolic = (...inputs: Operand[]) => Formula;

const same = (name: string): Symbolic => Formula.call.bind(null, name);
// A plain factor, unlike the unit "rad", also suits an angle that began as "30 deg".
const ofRadians = (name: string) => (angle: Operand) =>
  Formula.call(name, Formula.of(angle).times(180 / Math.PI));
const toRadians =
  (name: string): Symbolic =>
  (...inputs) =>
    Formula.call(name, ...inputs).over("1 rad");

const FAMILIES: [string[], (name: string) => Symbolic][] = [
  [["min", "max", "hypot", "abs", "round", "floor", "ceil", "sqrt"], same],
  [["sin", "cos", "tan"], ofRadians],
  [["asin", "acos", "atan", "atan2"], toRadians],
  [["pow"], () => (base, power) => Formula.join(base, "^", power)],
];

/** Versions of `Math`'s functions that give a formula for a formula. They keep its radians. */
export function symbolicMath(): Record<string, unknown> {
  const entries = FAMILIES.flatMap(([names, make]) =>
    names.map((name) => {
      const [native, symbolic] = [Reflect.get(Math, name), make(name)];
      const isSymbolic = (input: Operand) => isFormula(input) || isWords(input);
      return [
        name,
        (...inputs: Operand[]) => (inputs.some(isSymbolic) ? symbolic : native)(...inputs),
      ];
    }),
  );
  return Object.fromEntries(entries);
}
