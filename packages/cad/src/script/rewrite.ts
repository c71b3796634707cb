import { type AnyNode, type Node, parse } from "acorn";
import { simple } from "acorn-walk";
import MagicString from "magic-string";
import { transform } from "sucrase";
import { HOOKS } from "./protocol.js";

const ARITHMETIC = ["+", "-", "*", "/", "%", "**"];
const EQUALITY = ["===", "!==", "==", "!="];
const FENCE = /^\s*```/;

// Blanks the fences and the prose around them, so that lines keep their numbers.
function unfenced(script: string): string {
  const lines = script.split(/\r\n?|\n/);
  let isCode = !lines.some((line) => FENCE.test(line));
  const kept = lines.map((line) => {
    if (!FENCE.test(line)) return isCode ? line : "";
    isCode = !isCode;
    return "";
  });
  return kept.join("\n");
}

/**
 * Turns a script into the body of a plain function, line for line. Arithmetic becomes calls that
 * keep formulas symbolic, and conditions are guarded, since any object counts as true.
 */
export function rewrite(script: string): string {
  const { code } = transform(unfenced(script), {
    transforms: ["typescript", "imports"],
    disableESTransforms: true,
  });
  const tree = parse(code, {
    ecmaVersion: "latest",
    preserveParens: true,
    allowReturnOutsideFunction: true,
    allowAwaitOutsideFunction: true,
  });
  const text = new MagicString(code);

  const replace = (start: number, end: number, by: string) =>
    text.update(start, end, by + code.slice(start, end).replace(/[^\n]/g, ""));
  // Children are visited first, so what is added later goes around what was added earlier.
  const wrap = (hook: string, node: Node, before = "") =>
    text.prependRight(node.start, ` ${before}${HOOKS}.${hook}(`).appendLeft(node.end, ")");
  const guard = (node?: AnyNode | null): void => {
    if (node?.type === "SequenceExpression") guard(node.expressions.at(-1));
    else if (node && node.type !== "Literal") wrap("plain", node);
  };
  const guardTest = ({ test }: { test?: AnyNode | null }) => guard(test);
  // An interrupted frame reports the line of its last call, so every turn of a loop makes one.
  const guardLoop = ({ test, body }: { test?: AnyNode | null; body: Node }) => {
    if (test && test.type !== "Literal") guard(test);
    else text.prependRight(body.start, `{${HOOKS}.plain();`).appendLeft(body.end, "}");
  };
  const guardLength = ({
    callee,
    arguments: [first, second],
  }: {
    callee: AnyNode;
    arguments: AnyNode[];
  }) => {
    const isArray = callee.type === "Identifier" && callee.name === "Array";
    if (isArray && !second && first?.type !== "SpreadElement") guard(first);
  };
  // Nothing can be waited for, and a rejection that nobody awaits would hide a half-made design.
  const dropAsync = ({ start, end }: Node) => {
    const found = /^((?:static\s+)?)async\b/.exec(code.slice(start, Math.min(end, start + 40)));
    if (found) replace(start, start + found[0].length, found[1] as string);
  };
  const dropAsyncOfMethod = (node: Node & { key: Node }) =>
    dropAsync({ ...node, end: node.key.start });

  simple(tree, {
    BinaryExpression(node) {
      const { operator, left, right } = node;
      if (![...ARITHMETIC, ...EQUALITY].includes(operator)) return;
      replace(left.end, right.start, `,"${operator}",`);
      wrap("binary", node);
    },
    AssignmentExpression(node) {
      const { left, right } = node;
      const operator = node.operator.slice(0, -1);
      if (!ARITHMETIC.includes(operator)) return;
      if (left.type === "Identifier") {
        replace(left.end, right.start, `,"${operator}",`);
        wrap("binary", node, `${left.name} = `);
      } else if (left.type === "MemberExpression") {
        const { object, property, computed } = left;
        if (object.type === "Super" || property.type === "PrivateIdentifier") return;
        replace(object.end, property.start, computed ? ",(" : ',("');
        replace(property.end, right.start, `${computed ? "" : '"'}),"${operator}")(`);
        wrap("assign", node);
      }
    },
    UnaryExpression(node) {
      const { operator, argument } = node;
      if (operator === "!") guard(argument);
      if (!["+", "-"].includes(operator) || argument.type === "Literal") return;
      replace(node.start, argument.start, `"${operator}",`);
      wrap("unary", node);
    },
    LogicalExpression: ({ operator, left }) => operator === "??" || guard(left),
    MemberExpression: ({ computed, property }) => computed && guard(property),
    SwitchStatement: ({ discriminant }) => guard(discriminant),
    IfStatement: guardTest,
    ConditionalExpression: guardTest,
    WhileStatement: guardLoop,
    DoWhileStatement: guardLoop,
    ForStatement: guardLoop,
    CallExpression: guardLength,
    NewExpression: guardLength,
    ThrowStatement: ({ argument }) => wrap("error", argument),
    AwaitExpression: ({ start }) => replace(start, start + "await".length, ""),
    Function: (node) => node.async && dropAsync(node),
    Property: dropAsyncOfMethod,
    MethodDefinition: dropAsyncOfMethod,
  });
  return text.toString();
}
