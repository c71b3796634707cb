import {
  across,
  boxRole,
  coneOutline,
  dot,
  isParallel,
  norm,
  subtract,
  turnedRoles,
  type Vec3,
} from "@datumkit/cad/engine";
import type { Body, SolidRecord } from "../body/body.js";
import { pointKey } from "../body/census.js";
import type { Link } from "../bridge/protocol.js";
import { Drawing } from "../sketches/drawing.js";
import { sketchIn } from "../sketches/sketch.js";
import type { Source } from "../symbols/source.js";
import { Term } from "../symbols/term.js";
import * as terms from "../symbols/vectors.js";
import { type Site, seatOf } from "../tree/attachment.js";
import type { Made } from "../tree/bench.js";
import { addFeature, type InstanceOf, inBodies, type Make, type Maker, rolesIn } from "./maker.js";
import { radiusOf, standing } from "./primitives.js";

/** A box, cylinder or hole: a figure in a plane. Those that differ only in that can share a sketch. */
export interface Prism extends Pick<Maker, "label" | "origins" | "originsOf"> {
  /** Its origin is on its normal through the world's. */
  pose: terms.Pose;
  /** The middle of its figure, in the world. */
  center: Vec3;
  /** What else must be the same for it to share a feature. */
  sizes: (Term | string | undefined)[];
  draw(drawing: Drawing, takesPoints: boolean): void;
  /** Adds the feature for its sketch. */
  add(site: Site, mode: "add" | "cut", label: string, Profile: Link): Promise<Made>;
  /** Makes it by itself, where its feature only cuts. */
  alone?: Make;
}

/** A pose's plane, and where in that its origin is. */
export function levelled(pose: terms.Pose): [terms.Pose, terms.Pair] {
  const { origin, x, y, z } = pose;
  return [
    { ...pose, origin: terms.scaled(z, terms.dot(origin, z)) },
    [terms.dot(origin, x), terms.dot(origin, y)],
  ];
}

const rising =
  (Length: Term): Prism["add"] =>
  (site, mode, label, Profile) =>
    addFeature(site, mode === "add" ? "Pad" : "Pocket", label, {
      Profile,
      Length,
      Reversed: mode === "cut",
    });

/** The lowest corner of a box of that size, which may be written by its centre. */
export function cornerOf(source: Source, size: terms.Triple): terms.Triple {
  const center = source.at("center");
  return center.isGiven ? terms.along(center.triple, size, -0.5) : source.at("at").triple;
}

/** A box, as a rectangle that is padded or pocketed. */
export function box(instance: InstanceOf<"box">): Prism {
  const { shape, source, place, label, origin } = instance;
  const size = terms.like(source.at("size").triple, shape.size);
  const written = cornerOf(source, size);
  const corner = terms.compose(terms.translation(terms.like(written, shape.at)), place);
  const [pose, at] = levelled(corner);
  return {
    label,
    origins: [origin],
    originsOf: rolesIn(instance, boxRole),
    pose,
    center: terms.valuesOf(
      terms.placed(corner, terms.fixed([shape.size[0] / 2, shape.size[1] / 2, 0])),
    ),
    sizes: [size[2]],
    add: rising(size[2]),
    draw: (drawing) => drawing.addRectangle(at, [size[0], size[1]]),
  };
}

/** A cylinder, as a circle that is padded or pocketed. */
export function cylinder(instance: InstanceOf<"cone">): Prism {
  const { shape, source, place, label, origin } = instance;
  const base = terms.compose(standing(instance), place);
  const [pose, center] = levelled(base);
  const height = source.at("height").term().like(shape.height);
  return {
    label,
    origins: [origin],
    originsOf: rolesIn(instance, turnedRoles(shape, coneOutline(shape))),
    pose,
    center: terms.valuesOf(base.origin),
    sizes: [height],
    add: rising(height),
    draw: (drawing) =>
      drawing.addCircle({ center, radius: radiusOf(instance, "diameter", shape.radius) }),
  };
}

/** A text that is the same for prisms that can be one feature. */
export function keyOf({ pose, sizes }: Prism): string {
  const textOf = (part: Prism["sizes"][number]) =>
    part instanceof Term
      ? part.isFixed
        ? part.value.toFixed(9).replace(/^-(?=[0.]+$)/, "")
        : part.text
      : part;
  return [...pose.origin, ...pose.x, ...pose.z, ...sizes].map(textOf).join("|");
}

function faceUnder(body: Body, { pose, center }: Prism) {
  return body.faces.find((face) => {
    const { type, normal, point } = face.surface;
    const isLevel =
      type === "plane" &&
      isParallel(normal, terms.valuesOf(pose.z), 1e-9) &&
      Math.abs(dot(subtract(center, point), normal)) < 1e-7;
    return isLevel && face.distanceTo(center) < 1e-6;
  });
}

/** One feature for prisms of one key that do not touch. With `body`, its sketch sits on the face that it starts from. */
export function makerOfPrisms(all: readonly Prism[], label: string, body?: Body): Maker {
  const makeOf =
    (prisms: readonly Prism[]): Make =>
    async (site, mode) => {
      const [first] = prisms as [Prism];
      const face =
        body && site.stack.layers.length > 0 && terms.isFixed(first.pose.origin)
          ? faceUnder(body, first)
          : undefined;
      const seat = face && (await seatOf(site.stack, face));
      const takesPoints =
        first.alone !== undefined &&
        (await site.bench.propertiesOf("PartDesign::Hole")).has("BaseProfileType");
      const drawing = new Drawing();
      for (const prism of prisms) prism.draw(drawing, takesPoints);
      const link = await sketchIn(site, {
        label: `${label} sketch`,
        pose: first.pose,
        seat,
        drawings: [() => drawing],
      });
      const made = await first.add(site, mode, label, { link });
      for (const { pose, sizes } of prisms)
        site.bench.follow(made.name, [
          ...Object.values(pose).flat(),
          ...sizes.filter((size) => size instanceof Term),
        ]);
      return made;
    };
  const axis = terms.valuesOf((all[0] as Prism).pose.z);
  const keyOf = (point: Vec3) => pointKey(across(point, axis));
  const owners = new Map(all.toReversed().map((one) => [keyOf(one.center), one]));
  const ownerOf = (solid: SolidRecord) => {
    const away = ({ center }: Prism) => norm(across(subtract(solid.mass.center, center), axis));
    const key = keyOf(solid.mass.center);
    const owner =
      owners.get(key) ?? all.reduce((best, next) => (away(next) < away(best) ? next : best));
    owners.set(key, owner);
    return owner;
  };
  return {
    label,
    origins: all.flatMap(({ origins }) => origins),
    originsOf: (face, index, solid) => ownerOf(solid).originsOf(face, index, solid),
    inline: makeOf(all),
    aside: inBodies(label, (allowsPieces) =>
      allowsPieces && !all[0]?.alone ? [makeOf(all)] : all.map((one) => one.alone ?? makeOf([one])),
    ),
  };
}
