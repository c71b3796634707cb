import { MAX_LENGTH } from "../design/quantities.js";
import { type Diagnostic, invalid } from "../diagnostic.js";
import type { Drawing } from "../formats/drawing.js";
import { scaleOfFile } from "../formats/file-units.js";
import type { Curve } from "../geometry/curve.js";
import { listed, show } from "../wording.js";
import { boxAround, curveBounds, curveLength } from "./curves/measure.js";
import { placeCurve, placement } from "./curves/placement.js";
import { gap, minus } from "./curves/plane.js";
import { JOIN_REACH } from "./loops/chains.js";
import { withoutRepeats } from "./loops/tidy.js";
import type { Shape } from "./schema.js";

const MAX_BYTES = 50e6;
/** Pieces shorter than this many millimetres are an exporter's leftovers. */
const SHORTEST = 1e-4;

async function read({ file, layer }: Shape<"file">, bytes: Uint8Array): Promise<Drawing> {
  if (bytes.length > MAX_BYTES) {
    throw invalid(
      `${file} is over the limit of ${MAX_BYTES / 1e6} MB.`,
      "Export just the outline.",
    );
  }
  const text = new TextDecoder().decode(bytes);
  if (text.startsWith("\ufffd\ufffd")) {
    throw invalid(`${file} is not UTF-8 text; it may be UTF-16.`, "Save it as UTF-8.");
  }
  if (/\.dxf$/i.test(file))
    return (await import("../formats/dxf-read.js")).readDxf(file, text, layer);
  if (/\.svg$/i.test(file))
    return (await import("../formats/svg-read.js")).readSvg(file, text, layer);
  throw invalid(`${file} is not named as a DXF or SVG file.`, "Save it as .dxf or .svg.");
}

function hasLength(curve: Curve): boolean {
  if (curve.type !== "spline") return curveLength(curve) >= SHORTEST;
  const { min, max } = boxAround(curve.poles);
  return gap(min, max) >= SHORTEST;
}

/** A file's curves in millimetres, put in place, without repeats and zero-length pieces. */
export async function importShape(shape: Shape<"file">, bytes: Uint8Array) {
  const { file: name, units: given, at = [0, 0], scale: enlargement = 1 } = shape;
  const { curves: drawn, stated, leftOut, layers } = await read(shape, bytes);
  const skipped = listed([...leftOut].map(([kind, count]) => `${count} ${kind}`));
  const empty = () =>
    invalid(
      `${name} holds no lines or curves${skipped && `, only ${skipped}`}.`,
      "Convert what you need to outlines, and save it again.",
    );
  if (drawn.length === 0) throw empty();
  const { min, max } = curveBounds(drawn);
  if (![...min, ...max].every(Number.isFinite)) {
    throw invalid(`${name} has a coordinate that is missing or not a number.`, "Export it again.");
  }
  const { scale, diagnostics } = scaleOfFile({
    name,
    stated,
    given,
    size: minus(max, min),
    px: true,
  });
  const factor = scale * enlargement;
  const reach = Math.max(
    ...[...min, ...max].map((value, axis) => Math.abs(value * factor + at[axis % 2 ? 1 : 0])),
  );
  if (reach > MAX_LENGTH) {
    throw invalid(
      `${name} reaches ${show(reach)} mm from the origin, over the limit of ${MAX_LENGTH} mm.`,
      'Check "units" and "scale", or move the drawing to its origin.',
    );
  }
  const place = placement(at, 0, [factor, factor]);
  const curves = withoutRepeats(
    drawn.map((curve) => placeCurve(place, curve)).filter(hasLength),
    JOIN_REACH / 2,
  );
  if (curves.length === 0) throw empty();
  const note: Diagnostic = {
    code: "left-out",
    severity: "warning",
    message: `Only the lines and curves of ${name} are used. Left out: ${skipped}.`,
    hint: "If any of that belongs to the part, convert it to outlines.",
  };
  return {
    curves,
    diagnostics: skipped ? [...diagnostics, note] : diagnostics,
    layers: [...layers],
  };
}
