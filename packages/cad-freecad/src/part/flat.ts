import {
  coverOf,
  type Frame,
  IDENTITY,
  inverseOf,
  piecesOf,
  type Section,
  toWorld,
  type Vec2,
} from "@datumkit/cad/engine";
import { type Body, transformed } from "../body/body.js";
import { Census } from "../body/census.js";
import { readBrep } from "../brep/read.js";
import type { Ask } from "../bridge/channel.js";

const curvesOf = ({ edges }: Census, frame: Frame) =>
  [...edges.numbers.keys()].flatMap((edge) => piecesOf(edge, frame));

/** Where a plane passes through each body. */
export async function sectionOf(
  ask: Ask,
  bodies: ReadonlyMap<string, Body>,
  plane: Frame,
): Promise<Section[]> {
  const sections: Section[] = [];
  for (const [body, { bounds, recipe }] of bodies) {
    const { min, max } = coverOf(bounds, plane);
    const corners: Vec2[] = [
      [min[0], min[1]],
      [max[0], min[1]],
      [max[0], max[1]],
      [min[0], max[1]],
    ];
    const text = await ask("make", {
      shape: ["common", ["face", corners.map((corner) => toWorld(plane, corner))], recipe],
    });
    const census = new Census(readBrep(text));
    const area = [...census.faces.numbers.keys()].reduce((sum, { mass }) => sum + mass.amount, 0);
    if (area > 0) sections.push({ body, area, curves: curvesOf(census, plane) });
  }
  return sections;
}

/** Among FreeCAD's ten kinds of line: sharp edges, smooth ones and silhouettes. */
const [VISIBLE, HIDDEN] = [
  [0, 1, 3],
  [5, 8],
];

/** The bodies' edges and silhouettes as seen from a frame's +Z side. */
export async function outlineOf(ask: Ask, bodies: ReadonlyMap<string, Body>, view: Frame) {
  const recipes = [...bodies.values()].map(({ recipe }) => recipe);
  const texts = await ask("project", {
    shape: transformed(["compound", ...recipes], inverseOf(view)),
  });
  const collect = (kinds: number[]) =>
    kinds.flatMap((kind) => curvesOf(new Census(readBrep(texts[kind] as string)), IDENTITY));
  return { visible: collect(VISIBLE), hidden: collect(HIDDEN) };
}
