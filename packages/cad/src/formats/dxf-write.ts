import { degrees, TURN, type Vec2 } from "../geometry/vector.js";
import { wrapped } from "../sketch/curves/plane.js";
import type { Layer } from "./drawing.js";

/** An ASCII DXF file of exact curves, which states millimetres as its unit. */
export async function writeDxf(layers: readonly Layer[]): Promise<Uint8Array> {
  const { Colors, DxfWriter, point3d, SplineFlags, Units } = await import("@tarikjabiri/dxf");
  const writer = new DxfWriter();
  writer.setUnits(Units.Millimeters);
  writer.setVariable("$MEASUREMENT", { 70: 1 });
  const point = ([x, y]: Vec2) => point3d(x, y, 0);
  const known = new Map([["0", "0"]]);
  for (const { name, curves } of layers) {
    // DXF forbids these in a name, and a line break would start a new record.
    const safe =
      name
        .replace(/[\p{C}<>/\\":;?*|=`,]/gu, "_")
        .trim()
        .slice(0, 255) || "0";
    const layerName = known.get(safe.toLowerCase()) ?? writer.addLayer(safe, Colors.White).name;
    known.set(safe.toLowerCase(), layerName);
    const options = { layerName };
    for (const curve of curves) {
      if (curve.type === "line") {
        writer.addLine(point(curve.from), point(curve.to), options);
      } else if (curve.type === "spline") {
        const { degree, poles, knots, weights } = curve;
        const flags = SplineFlags.Planar | (weights ? SplineFlags.Rational : 0);
        const controlPoints = poles.map(point);
        writer.addSpline({ controlPoints, degreeCurve: degree, knots, weights, flags }, options);
      } else if (Math.abs(curve.sweep) > TURN - 1e-9) {
        writer.addCircle(point(curve.center), curve.radius, options);
      } else {
        const { center, radius, start, sweep } = curve;
        const angle = (turn: number) => degrees(wrapped(start + turn));
        const [from, to] = [angle(Math.min(0, sweep)), angle(Math.max(0, sweep))];
        writer.addArc(point(center), radius, from, to, options);
      }
    }
  }
  return new TextEncoder().encode(`${writer.stringify()}\n`);
}
