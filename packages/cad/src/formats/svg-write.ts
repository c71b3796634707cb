import { type Curve, pointOn } from "../geometry/curve.js";
import { EPSILON, type Vec2 } from "../geometry/vector.js";
import { segmentsOf } from "../sketch/curves/biarcs.js";
import { endOf, startOf } from "../sketch/curves/curves.js";
import { curveBounds } from "../sketch/curves/measure.js";
import { placeCurve, placement } from "../sketch/curves/placement.js";
import { between, cross2, dot2, gap, minus, moved } from "../sketch/curves/plane.js";
import { type Span, spansOf, unweighted } from "../sketch/curves/splines.js";
import { round } from "../wording.js";
import type { Layer } from "./drawing.js";
import { escapeXml } from "./xml.js";

const STROKE = 0.1;

const numbers = (...values: number[]) => values.map((value) => round(value, 9)).join(" ");

// A rational quadratic whose middle weight is below the others is part of an ellipse.
function ellipseCommand({ poles }: Span): string | undefined {
  const [first, middle, last] = poles;
  if (!first || !middle || !last || poles.length > 3) return undefined;
  const cosine = middle[2] / Math.sqrt(first[2] * last[2]);
  if (cosine > 0.9999) return undefined;
  const [from, tip, to] = [unweighted(first), unweighted(middle), unweighted(last)];
  const sine = Math.sqrt(1 - cosine ** 2);
  // Two conjugate radii, from which the axes follow.
  const u = moved([0, 0], minus(tip, between(from, to)), cosine / sine ** 2);
  const v = moved([0, 0], minus(to, from), 0.5 / sine);
  const spread: Vec2 = [
    u[0] ** 2 + v[0] ** 2 - u[1] ** 2 - v[1] ** 2,
    2 * (u[0] * u[1] + v[0] * v[1]),
  ];
  const major = Math.sqrt((dot2(u, u) + dot2(v, v) + Math.hypot(...spread)) / 2);
  const tilt = (Math.atan2(spread[1], spread[0]) * 90) / Math.PI;
  const sense = cross2(u, v);
  return `A${numbers(major, Math.abs(sense) / major, tilt, 0, sense > 0 ? 1 : 0, ...to)}`;
}

function spanCommand(span: Span): string | undefined {
  const letter = [undefined, undefined, "L", "Q", "C"][span.poles.length];
  const weight = span.poles[0]?.[2] ?? 1;
  if (!letter || span.poles.some((pole) => Math.abs(pole[2] / weight - 1) > 1e-12)) {
    return ellipseCommand(span);
  }
  return letter + numbers(...span.poles.slice(1).flatMap(unweighted));
}

function commandsOf(curve: Curve): string[] {
  if (curve.type === "line") return [`L${numbers(...curve.to)}`];
  if (curve.type === "spline") {
    const exact = spansOf(curve).flatMap((span) => spanCommand(span) ?? []);
    return exact.length === spansOf(curve).length ? exact : segmentsOf(curve).flatMap(commandsOf);
  }
  // The centre of an arc near half a turn is lost in the rounding of its ends.
  const { radius, sweep } = curve;
  const parts = Math.ceil(Math.abs(sweep) / 2.2);
  return Array.from({ length: parts }, (_, part) => {
    const to = pointOn(curve, (part + 1) / parts);
    return `A${numbers(radius, radius, 0, 0, sweep > 0 ? 1 : 0, ...to)}`;
  });
}

/**
 * The `d` attribute that draws the curves, in their own coordinates: SVG's Y points down, so flip
 * them with a transform. Lines, arcs, ellipses and splines up to cubics are exact.
 */
export function svgPathData(curves: readonly Curve[]): string {
  let start: Vec2 = [0, 0];
  let pen: Vec2 | undefined;
  return curves
    .flatMap((curve) => {
      const isNew = !pen || gap(pen, startOf(curve)) > EPSILON;
      if (isNew) start = startOf(curve);
      const closes = gap(start, endOf(curve)) < EPSILON;
      pen = closes ? undefined : endOf(curve);
      return [isNew ? `M${numbers(...start)}` : "", ...commandsOf(curve), closes ? "Z" : ""];
    })
    .join("");
}

/** An SVG file at real size, in millimetres, with a group for each layer. */
export function writeSvg(layers: readonly Layer[]): Uint8Array {
  const flip = placement([0, 0], 0, [1, -1]);
  const all = layers.flatMap(({ curves }) => curves);
  const { min, max } = all.length > 0 ? curveBounds(all) : { min: flip.origin, max: flip.origin };
  const [width, height] = moved(minus(max, min), [STROKE, STROKE]).map((size) => numbers(size));
  const corner = numbers(min[0] - STROKE / 2, -max[1] - STROKE / 2);
  const groups = layers.map(({ name, curves }) => {
    const label = escapeXml(name);
    const data = svgPathData(curves.map((curve) => placeCurve(flip, curve)));
    return `<g inkscape:groupmode="layer" inkscape:label="${label}"><path d="${data}"/></g>\n`;
  });
  return new TextEncoder().encode(
    '<svg xmlns="http://www.w3.org/2000/svg" ' +
      'xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" ' +
      `width="${width}mm" height="${height}mm" viewBox="${corner} ${width} ${height}" ` +
      `fill="none" stroke="black" stroke-width="${STROKE}">\n${groups.join("")}</svg>\n`,
  );
}
