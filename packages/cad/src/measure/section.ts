import type { Built } from "../build.js";
import type { Values } from "../design/quantities.js";
import { centerOf } from "../geometry/bounds.js";
import { type Frame, toLocal } from "../geometry/frame.js";
import { along } from "../geometry/vector.js";
import { boundsOfBodies } from "../mesh/bodies.js";
import { frameOfPlane, type plane } from "../operations/operation.js";

/** The plane of a section. One that is only named, such as `"xz"`, passes through the part's middle. */
export function sectionPlaneOf(built: Built, given: Frame | Values<typeof plane>): Frame {
  if (typeof given !== "string") return "origin" in given ? given : frameOfPlane(given);
  const frame = frameOfPlane(given);
  const [, , height] = toLocal(frame, centerOf(boundsOfBodies(built)));
  return { ...frame, origin: along(frame.origin, frame.z, height) };
}
