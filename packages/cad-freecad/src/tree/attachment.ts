import {
  compose,
  dot,
  type Frame,
  frameOf,
  inverseOf,
  isParallel,
  overlaps,
  subtract,
  type Vec3,
} from "@datumkit/cad/engine";
import type { FaceRecord } from "../body/face.js";
import type { Link } from "../bridge/protocol.js";
import { Term } from "../symbols/term.js";
import * as terms from "../symbols/vectors.js";
import type { Bench, Made } from "./bench.js";
import type { Layer, Stack } from "./stack.js";

/** Where features are being added. */
export interface Site {
  bench: Bench;
  stack: Stack;
}

/** A flat face of a feature, which sketches can be put on. */
export interface Seat {
  stack: Stack;
  layer: Layer;
  face: string;
}

const PLANES = Object.entries({
  XY_Plane: [0, 0, 1],
  XZ_Plane: [0, -1, 0],
  YZ_Plane: [1, 0, 0],
} as Record<string, Vec3>).map(([role, normal]) => ({
  role,
  frame: frameOf([0, 0, 0], normal),
})) as [Plane, ...Plane[]];
type Plane = { role: string; frame: Frame };

const relative = (pose: terms.Pose, frame: Frame) =>
  terms.compose(pose, terms.fixedPose(inverseOf(frame)));
const supportOf = ({ has }: Made, link: Link) => ({
  [has.has("AttachmentSupport") ? "AttachmentSupport" : "Support"]: [link],
});

/** Puts a sketch, datum or primitive at a pose in the world, as an offset from a plane of its body. */
export async function attach({ bench, stack }: Site, made: Made, pose: terms.Pose): Promise<void> {
  const local = relative(pose, stack.place);
  // A primitive hands its own placement on to later features. A sketch hands on its plane's.
  if (/Additive|Subtractive/.test(made.type) && !terms.isFixed(pose.origin))
    bench.adrift.add(stack.name);
  const isLine = made.type === "PartDesign::Line";
  const { role, frame } =
    PLANES.find(({ frame }) => !isLine && isParallel(frame.z, terms.valuesOf(local.z))) ??
    PLANES[0];
  await bench.set(made.name, {
    ...supportOf(made, { link: stack.origin[role] as string, parts: [""] }),
    MapMode: isLine ? "ObjectZ" : "FlatFace",
    AttachmentOffset: { pose: relative(local, frame) },
  });
}

/** The earliest feature that has a face, so that later ones can change without the face's number. */
export async function seatOf(
  stack: Stack,
  { surface, bounds }: FaceRecord,
): Promise<Seat | undefined> {
  const isIt = (other: FaceRecord) =>
    other.surface.type === "plane" &&
    dot(other.surface.normal, surface.normal) > 1 - 1e-12 &&
    Math.abs(dot(subtract(other.surface.point, surface.point), surface.normal)) < 1e-7 &&
    overlaps(other.bounds, bounds, 1e-6);
  for (const layer of stack.layers) {
    const body = await layer.body();
    const face = body.faces.find(isIt);
    if (face) return { stack, layer, face: `Face${body.numberOf(face) + 1}` };
  }
  return undefined;
}

/** Puts a sketch at a pose in the world, so that it moves with a face. */
export async function attachToFace(
  site: Site,
  made: Made,
  pose: terms.Pose,
  seat: Seat,
): Promise<void> {
  const { bench } = site;
  const {
    stack,
    layer: { name: feature, isAdrift },
    face,
  } = seat;
  if (stack.name !== site.stack.name) {
    // Only what is in a body can be attached to its faces.
    const datum = await bench.add("PartDesign::Plane", `${made.label} plane`, stack.name);
    await attachToFace(
      { bench, stack },
      datum,
      relative(pose, compose(inverseOf(stack.place), site.stack.place)),
      seat,
    );
    await bench.set(made.name, {}, { Placement: `${datum.name}.Placement` });
    bench.adrift.add(site.stack.name);
    return;
  }
  await bench.set(made.name, {
    ...supportOf(made, { link: feature, parts: [face] }),
    MapMode: "FlatFace",
  });
  const found = await bench.tell("placement_of", { name: made.name });
  const offset = relative(pose, compose(found, stack.place));
  if (isAdrift) {
    // FreeCAD's origin on a face follows the placement of the face's feature, and the design's does not.
    const { origin } = await bench.tell("placement_of", { name: feature });
    const drift = origin.map((now, axis) =>
      Term.atom(now, `(${feature}.Placement.Base.${"xyz"[axis]} / (1 mm))`).minus(now),
    ) as terms.Triple;
    const [x, y, z] = offset.origin;
    offset.origin = [
      x.minus(terms.dot(drift, terms.fixed(found.x))),
      y.minus(terms.dot(drift, terms.fixed(found.y))),
      z,
    ];
  }
  await bench.set(made.name, { AttachmentOffset: { pose: offset } });
}

/** A link to an axis of the body, or else to a new datum line. Without `at`, only its direction counts. */
export async function axisLink(
  site: Site,
  label: string,
  axis: terms.Triple,
  at?: terms.Triple,
): Promise<Link> {
  const { bench, stack } = site;
  const pose = terms.poseOf(at ?? terms.fixed(stack.place.origin), axis);
  const { origin, z } = relative(pose, stack.place);
  const index = z.findIndex((part) => part.minus(1).isZero);
  if (
    index >= 0 &&
    terms.isFixed(z) &&
    origin.every((part, other) => other === index || part.isZero)
  ) {
    bench.follow(stack.name, [...origin, ...z]);
    return { link: stack.origin[`${"XYZ"[index]}_Axis`] as string, parts: [""] };
  }
  const line = await bench.add("PartDesign::Line", `${label} axis`, stack.name);
  await attach(site, line, pose);
  return { link: line.name, parts: [""] };
}

/** A link to a new datum plane, or to a plane of the body where that lies there, whichever way it faces. */
export async function planeLink(site: Site, label: string, pose: terms.Pose): Promise<Link> {
  const { bench, stack } = site;
  const { origin, z } = relative(pose, stack.place);
  const own = PLANES.find(({ frame }) => isParallel(frame.z, terms.valuesOf(z), 1e-12));
  if (own && terms.isFixed(z) && terms.dot(origin, z).isZero) {
    bench.follow(stack.name, [...origin, ...z]);
    return { link: stack.origin[own.role] as string, parts: [""] };
  }
  const plane = await bench.add("PartDesign::Plane", `${label} plane`, stack.name);
  await attach(site, plane, pose);
  return { link: plane.name, parts: [""] };
}

/** A link to a new datum plane that stays on a sketch, and faces with it or against it. */
export async function planeOfSketch(
  { bench, stack }: Site,
  label: string,
  sketch: string,
  way: number,
): Promise<Link> {
  const plane = await bench.add("PartDesign::Plane", `${label} plane`, stack.name);
  const AttachmentOffset = { frame: frameOf([0, 0, 0], [0, 0, way]) };
  await bench.set(plane.name, {
    ...supportOf(plane, { link: sketch, parts: [""] }),
    MapMode: "ObjectXY",
    AttachmentOffset,
  });
  return { link: plane.name, parts: [""] };
}
