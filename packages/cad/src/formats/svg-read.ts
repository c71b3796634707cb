import { messageOf } from "@datumkit/core";
import { DOMParser, type Element } from "@xmldom/xmldom";
import { invalid } from "../diagnostic.js";
import type { Curve } from "../geometry/curve.js";
import type { Vec2 } from "../geometry/vector.js";
import { conic, type Placement, placement, within } from "../sketch/curves/placement.js";
import { Drawing } from "./drawing.js";
import { DRAWING_UNITS } from "./file-units.js";
import {
  fitOf,
  lengthOf,
  numbersIn,
  type Style,
  stylesIn,
  transformOf,
  unitOf,
  viewBoxOf,
} from "./svg-attributes.js";
import { pathCurves } from "./svg-path.js";

/** What an element takes over from those around it. */
interface Context {
  place: Placement;
  /** The size that percentages are of. */
  viewport: Vec2;
  style: Style;
  isChosen: boolean;
  depth: number;
}

type Lengths = (x: string, y: string) => [number | undefined, number | undefined];

const GROUPS = new Set(["svg", "g", "a", "switch"]);
const NO_OUTLINE = new Set(["text", "flowRoot", "image", "foreignObject"]);

function rectangleData(lengths: Lengths): string {
  const [x = 0, y = 0] = lengths("x", "y");
  const [width = 0, height = 0] = lengths("width", "height");
  if (width <= 0 || height <= 0) return "";
  const [givenX, givenY] = lengths("rx", "ry");
  const rx = Math.min(givenX ?? givenY ?? 0, width / 2);
  const ry = Math.min(givenY ?? givenX ?? 0, height / 2);
  const [across, down] = [width - 2 * rx, height - 2 * ry];
  const corner = (right: number, below: number) => `a${rx} ${ry} 0 0 1 ${right * rx} ${below * ry}`;
  if (rx <= 0 || ry <= 0) return `M${x} ${y}h${width}v${height}h${-width}z`;
  return `M${x + rx} ${y}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}z`;
}

function outlineOf(element: Element, lengths: Lengths, { style, viewport }: Context): Curve[] {
  const tag = element.localName;
  // With a fill and no stroke, what shows is the closed shape.
  const isArea = style.fill !== "none" && (style.stroke ?? "none") === "none";
  if (tag === "path") return pathCurves(element.getAttribute("d") ?? "", isArea);
  if (tag === "rect") return pathCurves(rectangleData(lengths), true);
  if (tag === "line") {
    const ends = [...lengths("x1", "y1"), ...lengths("x2", "y2")].map((value) => value ?? 0);
    return pathCurves(`M${ends.join(" ")}`, false);
  }
  if (tag === "polygon" || tag === "polyline") {
    const points = numbersIn(element.getAttribute("points")).join(" ");
    return pathCurves(points && `M${points}`, isArea || tag === "polygon");
  }
  if (tag !== "circle" && tag !== "ellipse") return [];
  const [x = 0, y = 0] = lengths("cx", "cy");
  const radius = lengthOf(element, "r", Math.hypot(...viewport) / Math.SQRT2);
  const [rx, ry] = tag === "circle" ? [radius, radius] : lengths("rx", "ry");
  const radii: Vec2 = [rx ?? ry ?? 0, ry ?? rx ?? 0];
  return Math.min(...radii) > 0 ? [conic(placement([x, y], 0, radii))] : [];
}

function rootOf(name: string, text: string): Element {
  let problem = "its outermost element is not <svg>";
  // Illustrator declares entities for its namespaces. They hold no geometry and stay unexpanded.
  const onError = (level: string, message: string) => {
    if (level === "warning" || /^entity not found:&ns_/.test(message)) return;
    problem = message.split("\n")[0]?.slice(0, 200) ?? message;
    throw new SyntaxError(problem);
  };
  try {
    const root = new DOMParser({ onError }).parseFromString(
      text.trim(),
      "text/xml",
    ).documentElement;
    if (root?.localName === "svg") return root;
  } catch {
    // The handler has kept the cause.
  }
  throw invalid(`${name} is not a sound SVG file: ${problem}.`, "Save it as plain SVG, in UTF-8.");
}

// Curves are put in the unit of the page's size. The origin is kept, wherever the page lies.
function pageOf(root: Element): { place: Placement; viewport: Vec2; stated: number | undefined } {
  const box = viewBoxOf(root)?.size;
  const [width, height] = ["width", "height"].map((name) =>
    root.getAttribute(name)?.includes("%") ? undefined : lengthOf(root, name, 0),
  );
  const ratio = box ? box[0] / box[1] : Number.NaN;
  const page: Vec2 = [width ?? (height ?? 0) * ratio, height ?? (width ?? 0) / ratio];
  const fit = page[0] > 0 && page[1] > 0 ? fitOf(root, page) : placement([0, 0]);
  const stated = unitOf(root.getAttribute("width")) ?? unitOf(root.getAttribute("height"));
  const unit = (stated ?? DRAWING_UNITS.px) / DRAWING_UNITS.px;
  return {
    place: placement([0, 0], 0, [fit.x[0] / unit, -fit.y[1] / unit]),
    viewport: box ?? [width ?? Number.NaN, height ?? Number.NaN],
    stated,
  };
}

/** The outlines of an SVG file's visible shapes. Its point (x, y) becomes (x, -y). */
export function readSvg(name: string, text: string, chosen?: string): Drawing {
  const root = rootOf(name, text);
  const drawing = new Drawing(name, chosen);
  const styleOf = stylesIn(root);
  const elements = Array.from(root.getElementsByTagName("*")).reverse();
  const byId = new Map(elements.map((element) => [`#${element.getAttribute("id")}`, element]));
  const unpainted: [Curve[], Placement][] = [];
  let current = root;

  const visit = (element: Element, outer: Context, user?: Element): void => {
    current = element;
    drawing.visit(outer.depth, 1 + element.childNodes.length / 4);
    const tag = element.localName ?? "";
    const isGroup = GROUPS.has(tag) || (tag === "symbol" && user !== undefined);
    const own = styleOf(element);
    const names = ["inkscape:label", "data-name", "id"].flatMap(
      (key) => element.getAttribute(key) || [],
    );
    const isNamed = tag !== "defs" && names.filter((layer) => drawing.isChosen(layer)).length > 0;
    if (!isNamed && (own.display === "none" || Number(own.opacity) === 0)) return;
    if (own.transform && /[^0\s]/.test(own["transform-origin"]?.replaceAll("px", "") ?? "")) {
      throw new SyntaxError("transform-origin is not supported");
    }
    const inherited = Object.entries(own).filter(([, value]) => value !== "inherit");
    const context: Context = {
      ...outer,
      place: within(outer.place, transformOf(own.transform)),
      style: { ...outer.style, ...Object.fromEntries(inherited) },
      isChosen: outer.isChosen || isNamed,
      depth: outer.depth + 1,
    };
    const lengths = (x: string, y: string, of = element): ReturnType<Lengths> => [
      lengthOf(of, x, outer.viewport[0]),
      lengthOf(of, y, outer.viewport[1]),
    ];
    if ([own["clip-path"], own.mask].some((value) => value && value !== "none")) {
      drawing.skip("clip or mask (the shapes are taken whole)");
    }
    const isViewport = element !== root && isGroup && (tag === "svg" || tag === "symbol");
    if (isViewport || tag === "use") {
      const [x = 0, y = 0] = lengths("x", "y");
      context.place = within(context.place, placement([x, y]));
    }
    if (isViewport) {
      const [width = outer.viewport[0], height = outer.viewport[1]] = lengths("width", "height");
      const [shownWidth = width, shownHeight = height] = lengths("width", "height", user);
      context.place = within(context.place, fitOf(element, [shownWidth, shownHeight]));
      context.viewport = viewBoxOf(element)?.size ?? [shownWidth, shownHeight];
    }
    if (tag === "use") {
      const link = element.getAttribute("href") || element.getAttribute("xlink:href") || "";
      const target = byId.get(link);
      if (!target) throw new SyntaxError(`"${link.slice(0, 60)}" is not in the file`);
      visit(target, context, element);
    } else if (isGroup) {
      const children = Array.from(element.childNodes).filter(
        (node) => node.nodeType === 1,
      ) as Element[];
      const shown =
        tag === "switch"
          ? children.filter((child) => !child.hasAttribute("requiredExtensions")).slice(0, 1)
          : children;
      for (const child of shown) visit(child, context);
    } else if (context.isChosen && (context.style.visibility ?? "visible") === "visible") {
      const isUnpainted =
        context.style.fill === "none" && (context.style.stroke ?? "none") === "none";
      if (NO_OUTLINE.has(tag)) drawing.skip(`<${tag}>`);
      const curves = outlineOf(element, lengths, context);
      drawing.visit(
        0,
        isUnpainted ? curves.length : (element.getAttribute("d")?.length ?? 0) / 200,
      );
      if (!isUnpainted) drawing.add(curves, context.place);
      else if (curves.length > 0) unpainted.push([curves, context.place]);
    }
  };

  try {
    const { stated, ...page } = pageOf(root);
    drawing.stated = stated;
    visit(root, { ...page, style: {}, isChosen: chosen === undefined, depth: 0 });
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    throw invalid(
      `${name} has a bad <${current.tagName}> on line ${current.lineNumber}: ${messageOf(error).slice(0, 200)}.`,
      "Correct it, or save the file as plain SVG.",
    );
  }
  // Beside shapes that show, these are frames for layout. On their own they are the drawing.
  const isBlank = drawing.curves.length === 0;
  for (const [curves, place] of unpainted) {
    if (isBlank) drawing.add(curves, place);
    else drawing.skip("with no fill or stroke");
  }
  return drawing.finish();
}
