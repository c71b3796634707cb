import {
  along,
  axisOfRevolution,
  coilRole,
  expectWindable,
  kernelFault,
  type PlacedSketch,
  type Profile,
  type Region,
  type RoleOf,
  rimOf,
  rolesAlong,
  rolesBetween,
  rotation,
  routeOf,
  toWorld,
  type Vec3,
} from "@datumkit/cad/engine";
import { Census } from "../body/census.js";
import type { Link } from "../bridge/protocol.js";
import { Drawing } from "../sketches/drawing.js";
import { frameIn, sketchOfChain, specOf } from "../sketches/placed.js";
import { type SketchSpec, sketchIn } from "../sketches/sketch.js";
import { ZERO } from "../symbols/term.js";
import * as terms from "../symbols/vectors.js";
import { axisLink, type Site } from "../tree/attachment.js";
import type { Job } from "../tree/job.js";
import { byRegion } from "./extrusion.js";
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
import { standing } from "./primitives.js";

// Given several areas at once, these features take the others for holes in the first.
function swept(
  instance: Instance,
  { profile }: PlacedSketch,
  roleOf: RoleOf,
  makeOf: (part?: Profile) => Make,
): Maker {
  const { label, origin } = instance;
  return {
    label,
    origins: [origin],
    originsOf: rolesIn(instance, roleOf),
    inline: profile.regions.length === 1 ? makeOf() : undefined,
    aside: inBodies(label, () => byRegion(profile, false, makeOf)),
  };
}

async function linksTo(site: Site, specs: SketchSpec[]): Promise<Link[]> {
  const links = [];
  for (const spec of specs) links.push({ link: await sketchIn(site, spec) });
  return links;
}

/** A sketch turned about an axis. */
export function revolution(instance: InstanceOf<"revolution">, job: Job): Maker {
  const { shape, source, label, place } = instance;
  const line = axisOfRevolution(shape, frameIn(job, shape.sketch.frame));
  return swept(instance, shape.sketch, rolesAlong(line.axis), (part) => async (site, mode) => {
    const spec = specOf(job, shape.sketch, instance, part);
    const link = await sketchIn(site, spec);
    const axis = shape.axis
      ? terms.turned(place, terms.like(source.at("axis").direction(), line.axis))
      : spec.pose.y;
    const at = shape.at
      ? terms.placed(place, terms.like(source.at("at").triple, line.at))
      : spec.pose.origin;
    const own =
      !shape.at &&
      (["y", "x"] as const).find((key) =>
        terms.minus(axis, spec.pose[key]).every((part) => part.isZero),
      );
    return addFeature(site, mode === "add" ? "Revolution" : "Groove", label, {
      Profile: { link },
      ReferenceAxis: own
        ? { link, parts: [own === "y" ? "V_Axis" : "H_Axis"] }
        : await axisLink(site, label, axis, at),
      Angle: source.at("angle").term().like(shape.angle),
    });
  });
}

/** A solid through several sketches. */
export function loft(instance: InstanceOf<"loft">, job: Job): Maker {
  const { sketches, ruled, closed } = instance.shape;
  const [first, last] = [sketches[0], sketches.at(-1)] as [PlacedSketch, PlacedSketch];
  return swept(
    instance,
    first,
    rolesBetween(frameIn(job, first.frame), frameIn(job, last.frame)),
    () => async (site, mode) => {
      const [Profile, ...Sections] = await linksTo(
        site,
        sketches.map((sketch) => specOf(job, sketch, instance)),
      );
      return addFeature(site, typeOf("Loft", mode), instance.label, {
        Profile,
        Sections,
        Ruled: ruled,
        Closed: closed,
      });
    },
  );
}

/** A sketch led along a path. */
export function sweep(instance: InstanceOf<"sweep">, job: Job): Maker {
  const { shape, label } = instance;
  const { last } = routeOf(shape, (frame) => frameIn(job, frame));
  return swept(
    instance,
    shape.sketch,
    rolesBetween(frameIn(job, shape.sketch.frame), last),
    (part) => async (site, mode) => {
      const chains = shape.path.map((chain) => specOf(job, sketchOfChain(job, chain), instance));
      const [Profile, ...paths] = await linksTo(site, [
        specOf(job, shape.sketch, instance, part),
        ...chains,
      ]);
      const Support = paths.map((path) => ({ ...path, parts: [""] }));
      const spine =
        paths.length > 1
          ? (
              await addFeature(site, "SubShapeBinder", `${label} path`, {
                Support,
                MakeFace: false,
              })
            ).name
          : paths[0]?.link;
      return addFeature(site, typeOf("Pipe", mode), label, {
        Profile,
        Spine: { link: spine as string, parts: [] },
        Transition: "Right corner",
      });
    },
  );
}

// Square to the coil, so that the wire is truly round.
function wireSection(instance: InstanceOf<"helix">, job: Job): SketchSpec {
  const { shape, source, label, place } = instance;
  const [base, diameter] = [standing(instance), source.at("diameter").term()];
  const lead = source.at("pitch").term().times(Math.sign(shape.turns));
  const heading = terms.polar(
    terms.along(terms.scaled(base.y, diameter.times(Math.PI)), base.z, lead),
  ).direction;
  const pose = {
    origin: terms.along(base.origin, base.x, diameter.over(2)),
    x: base.x,
    y: terms.cross(heading, base.x),
    z: heading,
  };
  const drawing = new Drawing();
  drawing.addCircle({ center: [ZERO, ZERO], radius: source.at("wire").term().over(2) });
  return {
    label: `${label} sketch`,
    pose: terms.compose(terms.likePose(pose, frameIn(job, shape.sketch.frame)), place),
    drawings: [() => drawing],
  };
}

const COIL_SLACK = 0.01;

/** Where a point of a coil's section has got to after part of a turn, and at the end. */
function pointsOfCoil(
  { shape, transform }: InstanceOf<"helix">,
  job: Job,
  part = shape.sketch.profile,
): Vec3[] {
  const { at, axis, pitch, turns, sketch } = shape;
  const [start] = rimOf(part.regions[0] as Region, frameIn(job, sketch.frame)) as [Vec3];
  return [Math.min(0.23, Math.abs(turns) / 2), Math.abs(turns)].map((turn) => {
    const turned = toWorld(rotation(at, axis, 360 * turn * Math.sign(turns)), start);
    return toWorld(transform, along(turned, axis, turn * pitch));
  });
}

/** A sketch or a round wire, wound about an axis. */
export function helix(instance: InstanceOf<"helix">, job: Job): Maker {
  const { shape, source, label, place } = instance;
  expectWindable(shape, frameIn(job, shape.sketch.frame));
  return swept(instance, shape.sketch, coilRole, (part) => async (site, mode) => {
    const link = await sketchIn(
      site,
      source.at("wire").isGiven
        ? wireSection(instance, job)
        : specOf(job, shape.sketch, instance, part),
    );
    const { origin, z } = terms.compose(standing(instance), place);
    const Pitch = source.at("pitch").term().like(shape.pitch);
    const turns = source.at("height").isGiven
      ? source.at("height").term().over(Pitch)
      : source.at("turns").term();
    const made = await addFeature(site, typeOf("Helix", mode), label, {
      Profile: { link },
      ReferenceAxis: await axisLink(site, label, z, origin),
      Mode: "pitch-turns-angle",
      Pitch,
      Turns: turns.like(Math.abs(shape.turns)),
      LeftHanded: shape.turns < 0,
    });
    // Which way it winds depends on the version and on how the sketch faces, and nothing says so.
    for (const Reversed of [false, true]) {
      await site.bench.set(made.name, { Reversed });
      await site.bench.compute(made.name);
      const faces = [
        ...new Census(
          (await site.bench.formOf(made.name, { tool: true })).root,
        ).faces.numbers.keys(),
      ];
      const isOnIt = (point: Vec3) => faces.some((face) => face.distanceTo(point) < COIL_SLACK);
      if (pointsOfCoil(instance, job, part).every(isOnIt)) return made;
    }
    throw kernelFault("FreeCAD winds it another way than the design does.");
  });
}
