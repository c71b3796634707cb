import { edgeOf, faceOf, type SceneData } from "@datumkit/cad/scene";
import type { Spot } from "../state.js";
import type { Measurement } from "../types.js";
import type { Wording } from "./wording.js";

const UNITS = {
  distance: " mm",
  angle: "°",
  radius: " mm",
  diameter: " mm",
  length: " mm",
  area: " mm²",
};
const SIGNS: Partial<typeof UNITS> = { radius: "R", diameter: "Ø" };

/** A face, an edge or a point in a few words. */
export function labelOf(scene: SceneData, spot: Spot, wording: Wording): string {
  if (spot.kind === "point")
    return `${wording.text("point")} (${spot.point.map((part) => wording.number(part)).join("; ")})`;
  const isFace = spot.kind === "face";
  const {
    type,
    radius,
    role,
    features: [feature],
  } = (isFace ? faceOf : edgeOf)(scene, spot.index);
  const noun = wording.text(
    type === "freeform" ? (isFace ? "freeformFace" : "freeformEdge") : type,
  );
  const size =
    radius &&
    (type === "torus" ? ` R${wording.number(radius)}` : ` Ø${wording.number(2 * radius)}`);
  const thing = noun + (size || "");
  if (feature === undefined) return thing;
  return wording.text("madeBy", { thing, feature: role ? `${feature} (${role})` : feature });
}

function figuresIn(measurement: Measurement, wording: Wording) {
  return (Object.keys(UNITS) as (keyof typeof UNITS)[]).flatMap((key) => {
    const value = measurement[key];
    const about = measurement.isExact ? "" : "≈ ";
    return value === undefined ? [] : { key, text: about + wording.number(value) + UNITS[key] };
  });
}

/** The one figure that is written on the part. */
export function headlineOf(measurement: Measurement, wording: Wording): string | undefined {
  const [first] = figuresIn(measurement, wording);
  return first && (SIGNS[first.key] ?? "") + first.text;
}

/** Every figure of a measurement, with its name. */
export function figuresOf(measurement: Measurement, wording: Wording): [string, string][] {
  const { distance, from, to } = measurement;
  const steps = to.map((end, axis): [string, string] => [
    `Δ${"XYZ".charAt(axis)}`,
    wording.length(Math.abs(end - (from[axis] as number))),
  ]);
  return [
    ...figuresIn(measurement, wording).map(({ key, text }): [string, string] => [
      wording.text(key),
      text,
    ]),
    ...(distance === undefined ? [] : steps),
  ];
}
