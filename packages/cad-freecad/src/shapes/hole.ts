import {
  degrees,
  headOf,
  holeOutline,
  IDENTITY,
  type OutlinePoint,
  type PlacedHole,
  sidesOf,
  turnedRoles,
  type Vec2,
} from "@datumkit/cad/engine";
import { Drawing } from "../sketches/drawing.js";
import { sketchIn } from "../sketches/sketch.js";
import { Landmarks } from "../symbols/landmarks.js";
import { Term, ZERO } from "../symbols/term.js";
import * as terms from "../symbols/vectors.js";
import {
  addFeature,
  type InstanceOf,
  inBodies,
  type Make,
  type Maker,
  rolesIn,
  SPARE,
} from "./maker.js";
import { levelled, type Prism } from "./prisms.js";

/** A hole, with what the body makes of it. */
export interface SitedHole extends PlacedHole {
  instance: InstanceOf<"hole">;
  /** How much further out it starts, on a slanted face. */
  lead: number;
  /** Where it ends, in the air after the first wall. */
  stop?: Term;
  /** Whether it still goes through just that wall when the sheet changes. */
  endFollows?: boolean;
}

/** Of `BaseProfileType`: the sketch's points count, and not only its circles. */
const POINTS_TOO = 7;

function depthOf({ hole: { end }, stop, instance }: SitedHole): Term | undefined {
  return typeof end === "number" ? instance.source.at("depth").term().like(end) : stop;
}

function outlineOf(sited: SitedHole): OutlinePoint[] {
  const { hole, lead, length } = sited;
  const [mouth, ...rest] = holeOutline(hole, depthOf(sited)?.value ?? SPARE * length) as [
    OutlinePoint,
  ];
  const shoulder = hole.countersink && lead > 0 ? [{ ...mouth, role: "countersink" }] : [];
  return [{ ...mouth, height: -lead }, ...shoulder, ...rest];
}

/** Where a hole starts, and which way it goes. */
export function lineOf({ hole, instance: { source, place } }: SitedHole) {
  return {
    at: terms.like(terms.placed(place, source.at("at").triple), hole.at),
    axis: terms.like(terms.turned(place, source.at("axis").direction([0, 0, -1])), hole.axis),
  };
}

const originsOf = (sited: SitedHole) =>
  rolesIn({ origin: sited.origin, transform: IDENTITY }, turnedRoles(sited.hole, outlineOf(sited)));

function turning(sited: SitedHole): Make {
  return async (site, mode) => {
    const { label } = sited.instance;
    const { at, axis } = lineOf(sited);
    const { x } = terms.poseOf(at, axis);
    const sides = sidesOf(outlineOf(sited));
    const closing = {
      type: "line" as const,
      from: sides.at(-1)?.to as Vec2,
      to: sides[0]?.from as Vec2,
    };
    const drawing = new Drawing();
    drawing.addChain(
      [...sides.map(({ type, from, to }) => ({ type, from, to })), closing],
      new Landmarks(),
      true,
    );
    const pose = { origin: at, x, y: axis, z: terms.cross(x, axis) };
    const link = await sketchIn(site, {
      label: `${label} sketch`,
      pose,
      drawings: [() => drawing],
    });
    return addFeature(site, mode === "add" ? "Revolution" : "Groove", label, {
      Profile: { link },
      ReferenceAxis: { link, parts: ["V_Axis"] },
      Angle: 360,
    });
  };
}

/** A hole that FreeCAD's own cannot make: a countersink that has to start further out. */
export function grooveOf(sited: SitedHole): Maker | undefined {
  if (!sited.hole.countersink || sited.lead === 0) return undefined;
  const { label, origin } = sited.instance;
  return {
    label,
    origins: [origin],
    originsOf: originsOf(sited),
    inline: turning(sited),
    aside: inBodies(label, () => [turning(sited)]),
  };
}

/** A hole as FreeCAD's own feature, which equal holes can share. */
export function holeOf(sited: SitedHole): Prism {
  const { hole, lead, instance } = sited;
  const { radius, counterbore, countersink, tip } = hole;
  const { source, label, origin } = instance;
  const { at, axis } = lineOf(sited);
  const [pose, center] = levelled(
    terms.poseOf(terms.along(at, axis, -lead), terms.scaled(axis, -1)),
  );
  const head = counterbore ?? countersink;
  const depth = depthOf(sited);
  const written = source.at(counterbore ? "counterbore" : "countersink");
  const pointAngle = (run: number, rise: number) => 2 * degrees(Math.atan2(run, rise));
  const reach = depth ? { Depth: depth.plus(lead) } : { DepthType: "ThroughAll" };
  const through = sited.endFollows ? ZERO.readFrom(source.at("through").path) : undefined;

  const values = {
    Diameter: source
      .at("diameter")
      .term()
      .like(2 * radius),

    DrillPoint: tip ? "Angled" : "Flat",
    DrillPointAngle: tip ? source.at("tip").term().like(pointAngle(radius, tip)) : undefined,
    HoleCutType: counterbore ? "Counterbore" : countersink && "Countersink",
    HoleCutDiameter:
      head &&
      written
        .at("diameter")
        .term()
        .like(2 * head.radius),
    HoleCutDepth: counterbore
      ? written.at("depth").term().like(headOf(hole)).plus(lead)
      : countersink && Term.of(0),
    HoleCutCountersinkAngle:
      countersink &&
      written
        .at("angle")
        .term()
        .like(pointAngle(countersink.radius - radius, countersink.depth)),
  };
  return {
    label,
    origins: [origin],
    originsOf: originsOf(sited),
    pose,
    center: hole.at,
    sizes: Object.values({ ...values, ...reach, through }),
    // Points are ten times quicker than circles, where FreeCAD takes them.
    draw: (drawing, takesPoints) =>
      takesPoints
        ? drawing.addPoint(center)
        : drawing.addCircle({ center, radius: values.Diameter.over(2) }),
    add: (site, _mode, name, Profile) =>
      addFeature(site, "Hole", name, (has) => ({
        ...values,
        BaseProfileType: has.has("BaseProfileType") ? POINTS_TOO : undefined,
        // Late, or 0.20 builds its face again for each value.
        Profile,
        ...reach,
      })),
    alone: turning(sited),
  };
}
