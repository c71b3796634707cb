import type { Element } from "@xmldom/xmldom";
import { radians, type Vec2 } from "../geometry/vector.js";
import { type Placement, placement, within } from "../sketch/curves/placement.js";
import { DRAWING_UNITS } from "./file-units.js";

const NUMBER = /[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?/gi;
const { px } = DRAWING_UNITS;
const REAL_UNITS = new Map(
  Object.entries({ mm: 1, cm: 10, q: 0.25, in: 25.4, pt: 25.4 / 72, pc: 25.4 / 6 }),
);

/** The numbers in a list. */
export function numbersIn(text: string | null | undefined): number[] {
  return (text?.match(NUMBER) ?? []).map(Number);
}

/** Millimetres in the unit of a length, if that is a unit of the real world. */
export function unitOf(text: string | null): number | undefined {
  return REAL_UNITS.get(
    text
      ?.trim()
      .match(/[a-z]{1,2}$/i)?.[0]
      .toLowerCase() ?? "",
  );
}

/** A length in user units, with percentages taken of `whole`; nothing if it is left out. */
export function lengthOf(element: Element, name: string, whole: number): number | undefined {
  const text = element.getAttribute(name)?.trim().toLowerCase();
  if (!text || text === "auto") return undefined;
  const [number = ""] = text.match(NUMBER) ?? [];
  const unit = text.slice(number.length).trim();
  const factor = unit === "%" ? whole / 100 : (REAL_UNITS.get(unit) ?? Number.NaN) / px;
  const length = Number.parseFloat(text) * (unit === "" || unit === "px" ? 1 : factor);
  if (Number.isFinite(length)) return length;
  throw new SyntaxError(`${name}="${text.slice(0, 30)}" is not a length that can be worked out`);
}

function step(kind: string, values: number[]): Placement | undefined {
  const [a = 0, b, c = 0, d = 0, e = 0, f = 0] = values;
  const still = placement([0, 0]);
  const form = `${kind}${values.length}`;
  if (form === "matrix6") return { x: [a, b ?? 0], y: [c, d], origin: [e, f] };
  if (/^translate[12]$/.test(form)) return placement([a, b ?? 0]);
  if (/^scale[12]$/.test(form)) return placement([0, 0], 0, [a, b ?? a]);
  if (form === "skewX1") return { ...still, y: [Math.tan(radians(a)), 1] };
  if (form === "skewY1") return { ...still, x: [1, Math.tan(radians(a))] };
  if (!/^rotate[13]$/.test(form)) return undefined;
  return within(placement([b ?? 0, c], radians(a)), placement([-(b ?? 0), -c]));
}

/** The placement that a `transform` stands for. */
export function transformOf(text = "none"): Placement {
  const steps = text.trim() === "none" ? [] : text.split(")").filter((part) => /[^\s,]/.test(part));
  return steps.reduce(
    (outer, part) => {
      const [kind = "", values = ""] = part.split("(");
      const hasUnits = /[a-df-z%]/i.test(values.replace(/px|deg/g, ""));
      const inner = !hasUnits && step(kind.replace(/[\s,]/g, ""), numbersIn(values));
      if (inner) return within(outer, inner);
      throw new SyntaxError(`the transform "${text.slice(0, 60)}" is not understood`);
    },
    placement([0, 0]),
  );
}

/** An element's `viewBox`, as its corner and size. */
export function viewBoxOf(element: Element): { corner: Vec2; size: Vec2 } | undefined {
  const [x = 0, y = 0, width = 0, height = 0] = numbersIn(element.getAttribute("viewBox"));
  return width > 0 && height > 0 ? { corner: [x, y], size: [width, height] } : undefined;
}

/** How an element's `viewBox` is fitted into a viewport of that size. */
export function fitOf(element: Element, viewport: Vec2): Placement {
  const box = viewBoxOf(element);
  if (!box) return placement([0, 0]);
  const rule = element.getAttribute("preserveAspectRatio") ?? "";
  const stretch: Vec2 = [viewport[0] / box.size[0], viewport[1] / box.size[1]];
  const even = rule.includes("slice") ? Math.max(...stretch) : Math.min(...stretch);
  const scale: Vec2 = rule.includes("none") ? stretch : [even, even];
  const start = (axis: 0 | 1, letter: string) => {
    const share = rule.includes(`${letter}Min`) ? 0 : rule.includes(`${letter}Max`) ? 1 : 0.5;
    return share * (viewport[axis] - box.size[axis] * scale[axis]) - box.corner[axis] * scale[axis];
  };
  return placement([start(0, "x"), start(1, "Y")], 0, scale);
}

/** The properties that decide whether and where an element is drawn. */
export type Style = Partial<Record<(typeof PROPERTIES)[number], string>>;

const PROPERTIES = [
  ...(["display", "visibility", "opacity", "fill", "stroke"] as const),
  ...(["transform", "transform-origin", "clip-path", "mask"] as const),
];

function declarations(text: string): Style {
  const pairs = text.split(";").map((part) => part.split(/[:!]/).map((word) => word.trim()));
  const isUsed = (name = "") => (PROPERTIES as readonly string[]).includes(name);
  return Object.fromEntries(pairs.filter(([name]) => isUsed(name)));
}

/** Gives an element's own style: its attributes, then rules by tag, class and id, then `style`. */
export function stylesIn(root: Element): (element: Element) => Style {
  const rules = new Map<string, Style>();
  for (const sheet of Array.from(root.getElementsByTagName("style"))) {
    for (const rule of (sheet.textContent ?? "").replace(/\/\*.*?(\*\/|$)/gs, "").split("}")) {
      const [selectors = "", body = ""] = rule.split("{");
      const style = declarations(body);
      for (const selector of selectors.split(",").map((text) => text.trim())) {
        rules.set(selector, { ...rules.get(selector), ...style });
      }
    }
  }
  return (element) => {
    const style: Style = {};
    for (const name of PROPERTIES) {
      const value = element.getAttribute(name);
      if (value) style[name] = value.trim();
    }
    const classes = (element.getAttribute("class") ?? "").split(/\s+/).map((name) => `.${name}`);
    for (const selector of [element.tagName, ...classes, `#${element.getAttribute("id")}`]) {
      Object.assign(style, rules.get(selector));
    }
    return Object.assign(style, declarations(element.getAttribute("style") ?? ""));
  };
}
