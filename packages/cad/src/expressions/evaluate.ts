import { invalid, unknownName } from "../diagnostic.js";
import { degrees, radians } from "../geometry/vector.js";
import { counted } from "../wording.js";
import type { Expression } from "./parse.js";
import { DIMENSIONS, type Dimension, describeDimension, sameDimension } from "./units.js";

/**
 * A number in millimetres, degrees or grams. A `bare` one, such as a literal, fits any sum and
 * scales any product. An `unknown` one comes from a parameter with no unit, which may stand for a
 * length as well as a count, so nothing can be said about its products.
 */
export interface Value {
  value: number;
  dimension: Dimension | "bare" | "unknown";
}

/** Gives a parameter's value by name, or throws. */
export type Lookup = (name: string) => Value;

/** Throws unless the value can stand where that dimension is wanted. */
export function expectDimension({ dimension }: Value, wanted: Dimension): void {
  if (typeof dimension === "string" || sameDimension(dimension, wanted)) return;
  throw invalid(
    `This gives ${describeDimension(dimension)} where ${describeDimension(wanted)} is needed.`,
    "Check the units. Bare numbers are millimetres and degrees.",
  );
}

function shared(values: Value[]): Value["dimension"] {
  const stated = values.map(({ dimension }) => dimension).find((kind) => typeof kind !== "string");
  if (!stated) return values.some(({ dimension }) => dimension === "unknown") ? "unknown" : "bare";
  for (const value of values) expectDimension(value, stated);
  return stated;
}

function combined(a: Value["dimension"], b: Value["dimension"], power: number): Value["dimension"] {
  if (a === "unknown" || b === "unknown") return "unknown";
  const [left, right] = [
    a === "bare" ? DIMENSIONS.number : a,
    b === "bare" ? DIMENSIONS.number : b,
  ];
  const sum = (index: 0 | 1 | 2) => left[index] + power * right[index];
  const result: Dimension = [sum(0), sum(1), sum(2)];
  return sameDimension(result, DIMENSIONS.number) ? "bare" : result;
}

interface MathFunction {
  /** Left out, any number. */
  inputs?: number;
  takesAngle?: boolean;
  apply: (...values: number[]) => number;
  dimension: (values: Value[]) => Value["dimension"];
}

const keeping = (apply: MathFunction["apply"], inputs?: number): MathFunction => ({
  inputs,
  apply,
  dimension: shared,
});
const ofAngle = (apply: (angle: number) => number): MathFunction => ({
  inputs: 1,
  takesAngle: true,
  apply: (angle) => apply(radians(angle)),
  dimension: () => "bare",
});
const toAngle = (apply: MathFunction["apply"], inputs = 1): MathFunction => ({
  inputs,
  apply: (...values) => degrees(apply(...values)),
  dimension: () => DIMENSIONS.angle,
});

const FUNCTIONS = new Map<string, MathFunction>([
  ["min", keeping(Math.min)],
  ["max", keeping(Math.max)],
  ["hypot", keeping(Math.hypot)],
  ["abs", keeping(Math.abs, 1)],
  ["round", keeping(Math.round, 1)],
  ["floor", keeping(Math.floor, 1)],
  ["ceil", keeping(Math.ceil, 1)],
  ["sqrt", { inputs: 1, apply: Math.sqrt, dimension: (of) => combined("bare", shared(of), 0.5) }],
  ["sin", ofAngle(Math.sin)],
  ["cos", ofAngle(Math.cos)],
  ["tan", ofAngle(Math.tan)],
  ["asin", toAngle(Math.asin)],
  ["acos", toAngle(Math.acos)],
  ["atan", toAngle(Math.atan)],
  ["atan2", toAngle(Math.atan2, 2)],
]);

/** Whether the name is the one constant, π. */
export function isPi(name: string): boolean {
  return ["pi", "PI", "π"].includes(name);
}

// An angle that is a multiple of π was meant in radians, and read as degrees it is silently wrong.
function isMultipleOfPi(expression: Expression): boolean {
  if (expression.type === "name") return isPi(expression.name);
  if (expression.type === "negate") return isMultipleOfPi(expression.of);
  if (!("left" in expression)) return false;
  const { type, left, right } = expression;
  if (type === "/") return isMultipleOfPi(left) && !isMultipleOfPi(right);
  return isMultipleOfPi(left) || isMultipleOfPi(right);
}

/** Throws unless the expression, which has that value, is an angle. */
export function expectAngle(expression: Expression, value: Value): void {
  expectDimension(value, DIMENSIONS.angle);
  if (typeof value.dimension === "string" && isMultipleOfPi(expression)) {
    throw invalid(
      "Angles are in degrees, but this one is a multiple of pi.",
      'Write degrees, or say radians like this: "(pi / 2) rad".',
    );
  }
}

function call(name: string, inputs: Expression[], lookup: Lookup): Value {
  const known = FUNCTIONS.get(name);
  if (!known) throw unknownName("function", name, FUNCTIONS.keys());
  if (known.inputs !== undefined && known.inputs !== inputs.length) {
    throw invalid(
      `${name}() takes ${counted(known.inputs, "value")}, not ${inputs.length}.`,
      "Commas part values; decimals take a point.",
    );
  }
  const values = inputs.map((input) => {
    const value = evaluate(input, lookup);
    if (known.takesAngle) expectAngle(input, value);
    return value;
  });
  const value = known.apply(...values.map((input) => input.value));
  return { value, dimension: known.dimension(values) };
}

const OPERATORS = {
  "+": (a, b) => ({ value: a.value + b.value, dimension: shared([a, b]) }),
  "-": (a, b) => ({ value: a.value - b.value, dimension: shared([a, b]) }),
  "%": (a, b) => ({ value: a.value % b.value, dimension: shared([a, b]) }),
  "*": (a, b) => ({ value: a.value * b.value, dimension: combined(a.dimension, b.dimension, 1) }),
  "/": (a, b) => ({ value: a.value / b.value, dimension: combined(a.dimension, b.dimension, -1) }),
  "^": (a, b) => ({ value: a.value ** b.value, dimension: combined("bare", a.dimension, b.value) }),
} satisfies Record<string, (a: Value, b: Value) => Value>;

function compute(expression: Expression, lookup: Lookup): Value {
  switch (expression.type) {
    case "number":
      return { value: expression.value, dimension: "bare" };
    case "name":
      return isPi(expression.name)
        ? { value: Math.PI, dimension: "bare" }
        : lookup(expression.name);
    case "call":
      return call(expression.name, expression.inputs, lookup);
    case "negate": {
      const { value, dimension } = evaluate(expression.of, lookup);
      return { value: -value, dimension };
    }
    case "unit": {
      const of = evaluate(expression.of, lookup);
      expectDimension(of, DIMENSIONS.number);
      return { value: of.value * expression.unit.factor, dimension: expression.unit.dimension };
    }
    default:
      return OPERATORS[expression.type](
        evaluate(expression.left, lookup),
        evaluate(expression.right, lookup),
      );
  }
}

/** Works out an expression. Every step must give a finite number. */
export function evaluate(expression: Expression, lookup: Lookup): Value {
  const result = compute(expression, lookup);
  if (Number.isFinite(result.value)) return result;
  throw invalid(
    `This comes to ${result.value}, which is not a usable number.`,
    "Look for a division by zero or the root of a negative number.",
  );
}
