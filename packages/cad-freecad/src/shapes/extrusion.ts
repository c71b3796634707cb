import {
  dot,
  expectDraftable,
  extrusionRoles,
  FOLD_HINT,
  type Profile,
  type Region,
  reachOfCopies,
  scale,
} from "@datumkit/cad/engine";
import { Census } from "../body/census.js";
import { frameIn, specOf } from "../sketches/placed.js";
import { sketchIn } from "../sketches/sketch.js";
import { Term } from "../symbols/term.js";
import * as terms from "../symbols/vectors.js";
import { planeOfSketch } from "../tree/attachment.js";
import type { Job } from "../tree/job.js";
import {
  addFeature,
  type InstanceOf,
  inBodies,
  type Make,
  type Maker,
  rolesIn,
  SPARE,
} from "./maker.js";

/** One make for all of a profile, or one for each of its areas. */
export function byRegion(
  { regions }: Profile,
  isWhole: boolean,
  makeOf: (part?: Profile) => Make,
): Make[] {
  return isWhole || regions.length === 1
    ? [makeOf()]
    : regions.map((region: Region) => makeOf({ regions: [region], paths: [] }));
}

/** An extrusion, as a pad or a pocket, and with a draft as a pad whose sides are then tilted. */
export function extrusion(instance: InstanceOf<"extrusion">, job: Job): Maker {
  const { shape, source, label, origin, bounds, transform } = instance;
  const { sketch, forward, backward, draft } = shape;
  const frame = frameIn(job, sketch.frame);
  const ways = [...(forward ? [1] : []), ...(backward ? [-1] : [])];
  const reach = forward || backward;
  const written = source
    .at(source.at("depth").isGiven ? "depth" : "length")
    .term()
    .over(ways.length);
  const needed = Math.max(
    ...ways.map((way) => reachOfCopies(bounds, [transform], frame.origin, scale(frame.z, way))),
  );
  const length =
    reach === "through" ? Term.of(draft ? needed : SPARE * needed) : written.like(reach);

  const straight =
    (part: Profile | undefined, [way, other]: number[]): Make =>
    async (site, mode) => {
      const Profile = { link: await sketchIn(site, specOf(job, sketch, instance, part)) };
      const isThrough = reach === "through" && mode === "cut";
      return addFeature(site, mode === "add" ? "Pad" : "Pocket", label, (has) => ({
        Profile,
        ...(isThrough ? { Type: "ThroughAll" } : { Length: length.times(other ? 2 : 1) }),
        ...(other
          ? has.has("SideType")
            ? { SideType: "Symmetric" }
            : { Midplane: true }
          : { Reversed: (way === 1) === (mode === "cut") }),
      }));
    };

  // A pad's own taper rounds the corners, and turns planes into splines.
  const drafted =
    (part: Profile | undefined, way: number): Make =>
    async (site) => {
      for (const region of (part ?? sketch.profile).regions)
        expectDraftable(region, length.value, draft);
      const link = await sketchIn(site, specOf(job, sketch, instance, part));
      const { name } = await addFeature(site, "Pad", `${label} straight`, {
        Profile: { link },
        Length: length,
        Reversed: way < 0,
      });
      await site.bench.compute(name);
      const { z } = specOf(job, sketch, instance).pose;
      const { numbers } = new Census((await site.bench.formOf(name)).root).faces;
      const sides = [...numbers].filter(
        ([{ surface }]) => Math.abs(dot(surface.normal, terms.valuesOf(z))) < 0.5,
      );
      const made = await addFeature(site, "Draft", label, {
        Base: { link: name, parts: sides.map(([, number]) => `Face${number + 1}`) },
        NeutralPlane: await planeOfSketch(site, label, link, way),
        Angle: source.at("draft").term().like(draft).size,
        Reversed: draft < 0,
      });
      // A draft reads its placement before it works that out.
      await site.bench.set(made.name, {}, { Placement: `${name}.Placement` });
      await site.bench.compute(made.name, FOLD_HINT);
      return made;
    };

  return {
    label,
    origins: [origin],
    originsOf: rolesIn(instance, extrusionRoles(shape, frame)),
    inline: draft ? undefined : straight(undefined, ways),
    aside: inBodies(label, (allowsPieces) =>
      draft
        ? ways.flatMap((way) => byRegion(sketch.profile, false, (part) => drafted(part, way)))
        : byRegion(sketch.profile, allowsPieces, (part) => straight(part, ways)),
    ),
  };
}
