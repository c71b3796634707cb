import type { WorkOptions } from "@datumkit/core";
import { ASKEW, type Boundary, type BoundaryFace, boundaryOf } from "../boundary/boundary.js";
import { type Spot, spotsOn } from "../boundary/sheet.js";
import type { Built } from "../build.js";
import { choice, fields, oneOrMore } from "../design/fields.js";
import { direction, quantity, size, type Values } from "../design/quantities.js";
import type { Face, Topology } from "../engine/topology.js";
import { boundsOf, cornersOf, grown } from "../geometry/bounds.js";
import {
  across,
  add,
  along,
  dot,
  norm,
  radians,
  scale,
  subtract,
  type Vec3,
} from "../geometry/vector.js";
import { wallsOf } from "../measure/walls.js";
import { show } from "../wording.js";

/** A process and its limits. */
export const processSchema = fields({
  process: choice("printing", "milling"),
  minWall: size.prefault(0.8),
  minHole: size.optional().describe("Defaults to 2 for printing and 1 for milling."),
  up: direction.prefault([0, 0, 1]).describe("Printing: the way the layers stack."),
  overhang: quantity("angle", { min: 0, max: 90 })
    .prefault(45)
    .describe("Printing: the most lean from upright."),
  tool: size.prefault(3).describe("Milling: the diameter of the smallest cutter."),
  from: oneOrMore(direction)
    .prefault(["z", "-z"])
    .describe("Milling: the sides that the cutter comes from."),
});

type Process = Values<typeof processSchema>;

/** Something that is hard or impossible to make. */
export interface Difficulty {
  kind: "thin-wall" | "small-hole" | "deep-hole" | "overhang" | "inside-corner" | "undercut";
  message: string;
  at: Vec3;
  feature?: string;
}

/** A drill wanders beyond this many diameters. */
const DEEPEST = 10;
const SPOTS = 48;

/** Small steps to the corners of a cube, of which some lead out of any inside corner. */
const AROUND = cornersOf(grown(boundsOf([[0, 0, 0]]), 0.02)).map((corner) =>
  along(corner, ASKEW, 0.005),
);

interface Solid {
  boundary: Boundary;
  topology: Topology;
}

/** For each face with spots that pass a test: one of them, and the area that they stand for. */
function facesWhere(
  { boundary, topology }: Solid,
  test: (spot: Spot, face: BoundaryFace) => boolean,
) {
  return boundary.faces.flatMap((face, index) => {
    const spots = spotsOn(face.sheet, SPOTS);
    const found = spots.filter((spot) => test(spot, face));
    const area = ((topology.faces[index] as Face).area * found.length) / spots.length;
    return found[0]
      ? {
          at: found[0].point,
          area: Number(area.toPrecision(2)),
          feature: face.patch.origins[0]?.feature,
        }
      : [];
  });
}

function overhangs(solid: Solid, { up, overhang }: Process): Difficulty[] {
  const down = scale(up, -1);
  const lowest = new Map<string, number>();
  for (const { sheet, patch } of solid.boundary.faces) {
    const depths = sheet
      .rim()
      .flat()
      .map((point) => dot(point, down));
    lowest.set(
      patch.body,
      depths.reduce((a, b) => Math.max(a, b), lowest.get(patch.body) ?? -Infinity),
    );
  }
  const hangs = ({ point, normal }: Spot, { patch }: BoundaryFace) =>
    dot(normal, down) > Math.sin(radians(overhang)) + 1e-4 &&
    dot(point, down) < (lowest.get(patch.body) as number) - 0.01;
  return facesWhere(solid, hangs).map(({ area, ...place }) => ({
    kind: "overhang",
    message: `About ${area} mm² leans over ${show(overhang)}°, and needs support or a bridge.`,
    ...place,
  }));
}

// Whether a line from just off the surface leaves its own body behind.
function isOpen({ boundary }: Solid, body: string, from: Vec3, way: Vec3): boolean {
  return !boundary
    .hits(from, way)
    .some(({ distance, face }) => distance > 0 && face.patch.body === body);
}

function undercuts(solid: Solid, { from }: Process): Difficulty[] {
  const isHidden = ({ point, normal }: Spot, { patch, deviation }: BoundaryFace) =>
    !from.some(
      (way) =>
        dot(normal, way) > -0.01 &&
        isOpen(solid, patch.body, along(point, normal, 0.01 + deviation), way),
    );
  return facesWhere(solid, isHidden).map(({ area, ...place }) => ({
    kind: "undercut",
    message: `About ${area} mm² cannot be reached from ${from.map(show).join(" or ")}.`,
    ...place,
  }));
}

// A cutter leaves a sharp corner only under its end, and its own radius in any that runs up its side.
function insideCorners(
  solid: Solid,
  { from, tool }: Process,
  isHole: (face: Face) => boolean,
): Difficulty[] {
  const { faces, edges } = solid.topology;
  const sharp = edges.flatMap(
    ({ body, corner, points, curve: { middle }, origins }): Difficulty[] => {
      if (corner !== "concave") return [];
      const isFloor = (way: Vec3) =>
        points.every((point) => Math.abs(dot(subtract(point, middle), way)) < 1e-3);
      const off = AROUND.map((step) => add(middle, step)).filter(
        (point) => solid.boundary.contains(point) === false,
      );
      if (from.some((way) => isFloor(way) && off.some((point) => isOpen(solid, body, point, way))))
        return [];
      return [
        {
          kind: "inside-corner",
          message: `A sharp inside corner needs a radius of ${show(tool / 2)}.`,
          at: middle,
          feature: origins[0]?.feature,
        },
      ];
    },
  );
  const tight = faces.flatMap((face): Difficulty[] => {
    const { axis, radius = Infinity, concave, point } = face.surface;
    if (!axis || !concave || radius >= tool / 2 - 1e-6 || isHole(face)) return [];
    return [
      {
        kind: "inside-corner",
        message: `An inside radius of ${show(radius)} is too tight for a Ø${show(tool)} cutter.`,
        at: point,
        feature: face.origins[0]?.feature,
      },
    ];
  });
  return [...sharp, ...tight];
}

/** What would be hard to print or to mill. It advises; only a requirement blocks an export. */
export async function difficultiesOf(
  { part }: Pick<Built, "part">,
  limits: Process,
  work: WorkOptions,
): Promise<Difficulty[]> {
  const isMilled = limits.process === "milling";
  const { minWall, minHole = isMilled ? 1 : 2 } = limits;
  const solid = { boundary: await boundaryOf(part, work), topology: await part.topology(work) };
  const holes = await part.holes(work);
  const walls = wallsOf(solid.boundary, minWall)
    .filter(({ thickness }) => thickness < minWall - 0.01)
    .map(
      ({ thickness, from, feature }): Difficulty => ({
        kind: "thin-wall",
        message: `A wall is ${show(thickness)} thick, under ${show(minWall)}.`,
        at: from,
        feature,
      }),
    );
  const bores = holes.flatMap(({ diameter, depth, at }): Difficulty[] => {
    if (diameter < minHole - 0.01)
      return [
        {
          kind: "small-hole",
          message: `A hole of Ø${show(diameter)} is under Ø${show(minHole)}.`,
          at,
        },
      ];
    if (!isMilled || depth <= DEEPEST * diameter) return [];
    return [
      {
        kind: "deep-hole",
        message: `A hole of Ø${show(diameter)} is ${show(depth)} deep, over ${DEEPEST} diameters.`,
        at,
      },
    ];
  });
  if (!isMilled) return [...walls, ...bores, ...overhangs(solid, limits)];
  const isHole = ({ surface: { axis, radius = 0 } }: Face) =>
    holes.some(
      (hole) =>
        axis &&
        Math.abs(hole.diameter - 2 * radius) < 1e-3 &&
        norm(across(subtract(hole.at, axis.at), axis.direction)) < 1e-3,
    );
  return [...walls, ...bores, ...insideCorners(solid, limits, isHole), ...undercuts(solid, limits)];
}
