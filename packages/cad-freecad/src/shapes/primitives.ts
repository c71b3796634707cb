import { boxRole, coneOutline, type RoleOf, turnedRoles } from "@datumkit/cad/engine";
import * as terms from "../symbols/vectors.js";
import { attach } from "../tree/attachment.js";
import type { Values } from "../tree/bench.js";
import {
  addFeature,
  type Instance,
  type InstanceOf,
  inBodies,
  type Make,
  type Maker,
  rolesIn,
  typeOf,
} from "./maker.js";

function primitive(
  instance: Instance,
  type: string,
  pose: terms.Pose,
  values: Values,
  roleOf: RoleOf,
): Maker {
  const { label, place, origin } = instance;
  const make: Make = async (site, mode) => {
    const made = await addFeature(site, typeOf(type, mode), label, values);
    await attach(site, made, terms.compose(pose, place));
    return made;
  };
  return {
    label,
    origins: [origin],
    originsOf: rolesIn(instance, roleOf),
    inline: make,
    aside: inBodies(label, () => [make]),
  };
}

/** The pose of a round shape. */
export function standing({ shape, source }: InstanceOf<"cone" | "torus" | "helix">): terms.Pose {
  return terms.poseOf(
    terms.like(source.at("at").triple, shape.at),
    terms.like(source.at("axis").direction(), shape.axis),
  );
}

/** A radius, from a field that gives the diameter. */
export const radiusOf = ({ source }: Instance, field: string, radius: number) =>
  source.at(field).term().over(2).like(radius);

/** A cone, as FreeCAD's primitive. */
export function cone(instance: InstanceOf<"cone">): Maker {
  const { shape, source } = instance;
  const values = {
    Radius1: radiusOf(instance, "diameter", shape.radius),
    Radius2: radiusOf(instance, "topDiameter", shape.topRadius),
    Height: source.at("height").term().like(shape.height),
  };
  return primitive(
    instance,
    "Cone",
    standing(instance),
    values,
    turnedRoles(shape, coneOutline(shape)),
  );
}

/** A sphere, as FreeCAD's primitive. */
export function sphere(instance: InstanceOf<"sphere">): Maker {
  const { shape, source } = instance;
  const pose = terms.translation(terms.like(source.at("at").triple, shape.at));
  return primitive(
    instance,
    "Sphere",
    pose,
    { Radius: radiusOf(instance, "diameter", shape.radius) },
    () => "side",
  );
}

/** A torus, as FreeCAD's primitive. */
export function torus(instance: InstanceOf<"torus">): Maker {
  const { radius, tubeRadius } = instance.shape;
  const values = {
    Radius1: radiusOf(instance, "diameter", radius),
    Radius2: radiusOf(instance, "tubeDiameter", tubeRadius),
  };
  return primitive(instance, "Torus", standing(instance), values, () => "side");
}

/** FreeCAD's wedge rises along its Y, so its Z is the design's -Y. */
export function wedge(instance: Instance): Maker {
  const { source } = instance;
  const [length, width, height] = source.at("size").triple;
  const top = source.at("top").pair;
  const [left, front] = source.at("topAt").isGiven
    ? source.at("topAt").pair
    : terms.scaled(terms.minus([length, width], top), 0.5);
  const values = {
    Xmin: 0,
    Xmax: length,
    Ymin: 0,
    Ymax: height,
    Zmin: width.times(-1),
    Zmax: 0,
    X2min: left,
    X2max: left.plus(top[0]),
    Z2min: front.plus(top[1]).times(-1),
    Z2max: front.times(-1),
  };
  return primitive(
    instance,
    "Wedge",
    terms.poseOf(source.at("at").triple, terms.fixed([0, -1, 0])),
    values,
    boxRole,
  );
}
