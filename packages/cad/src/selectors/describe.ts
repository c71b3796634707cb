import type { Edge, Face, Origin } from "../engine/topology.js";
import { show } from "../wording.js";

function madeBy(origins: readonly Origin[]): string {
  const names = origins.map(({ feature, role }) => (role ? `${feature} (${role})` : feature));
  return [...new Set(names)].join(" and ");
}

/** A face in a few words. */
export function describeFace({ surface, origins, center }: Face): string {
  const facing = surface.type === "plane" ? ` facing ${show(surface.normal)}` : "";
  const diameter = surface.radius ? ` Ø${show(2 * surface.radius)}` : "";
  return `${surface.type}${diameter}${facing} of ${madeBy(origins)} at ${show(center)}`;
}

/** An edge in a few words. */
export function describeEdge({ curve, origins, corner }: Edge): string {
  const direction = curve.type === "line" && curve.direction;
  const detail = curve.radius ? ` Ø${show(2 * curve.radius)}` : "";
  const heading = direction ? ` along ${show(direction)}` : "";
  return `${corner} ${curve.type}${detail}${heading} of ${madeBy(origins)} at ${show(curve.middle)}`;
}
