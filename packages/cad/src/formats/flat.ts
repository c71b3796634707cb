import type { Built } from "../build.js";
import { Fault, fault, invalid } from "../diagnostic.js";
import type { Curve } from "../geometry/curve.js";
import { sumOf } from "../geometry/groups.js";
import { sectionPlaneOf } from "../measure/section.js";
import { curveLength } from "../sketch/curves/measure.js";
import { chainStrokes } from "../sketch/loops/chains.js";
import { show } from "../wording.js";
import type { Drawing } from "./drawing.js";
import type { Exporter, ExportOptions } from "./exporter.js";

/** In loops, so that a cutter need not stop at each corner. Loops that touch stay in pieces. */
function inLoops(curves: Curve[]): Curve[] {
  try {
    const strokes = curves.map((curve) => ({ curves: [curve], path: "" }));
    return chainStrokes(strokes, 1e-4).flatMap((chain) => chain.curves);
  } catch (error) {
    if (error instanceof Fault) return curves;
    throw error;
  }
}

async function layersOf(built: Built, options: ExportOptions) {
  const { plan, part } = built;
  const styles = new Map(plan.bodies.map((body) => [body.name, body]));
  const sections = await part.section(sectionPlaneOf(built, options.plane ?? "xy"), options);
  const layers = sections
    .filter(({ body }) => styles.has(body))
    .map(({ body, curves }) => ({
      name: styles.get(body)?.layer ?? body,
      curves: inLoops(curves),
    }));
  if (layers.length > 0) return layers;
  throw invalid("The plane does not pass through the part.", 'Give a "plane" that does.');
}

// A section is read back by the readers of imported drawings, and must have its length of outline.
function readingBack(load: () => Promise<(name: string, text: string) => Drawing>) {
  return async (bytes: Uint8Array, built: Built, options: ExportOptions) => {
    const { curves, stated = 0 } = (await load())("The export", new TextDecoder().decode(bytes));
    const found = stated * sumOf(curves, curveLength);
    const expected = sumOf(
      (await layersOf(built, options)).flatMap((layer) => layer.curves),
      curveLength,
    );
    const words = `${show(found)} mm of outline`;
    if (Math.abs(found - expected) <= 1e-4 * expected) return words;
    throw fault(
      "export-mismatch",
      `The file reads back as ${words}, not ${show(expected)}.`,
      "Export it as STEP.",
    );
  };
}

/** A section as DXF, one layer for each body. */
export const dxf: Exporter = {
  extensions: ["dxf"],
  write: async (built, options) =>
    (await import("./dxf-write.js")).writeDxf(await layersOf(built, options)),
  readBack: readingBack(async () => (await import("./dxf-read.js")).readDxf),
};

/** A section as SVG, at its real size. */
export const svg: Exporter = {
  extensions: ["svg"],
  write: async (built, options) =>
    (await import("./svg-write.js")).writeSvg(await layersOf(built, options)),
  readBack: readingBack(async () => (await import("./svg-read.js")).readSvg),
};
