import {
  along,
  type Frame,
  IDENTITY,
  transformVector,
  unit,
  type Vec3,
} from "@datumkit/cad/engine";
import { sphere } from "../csg/primitives.js";
import type { DbObject, Primitive } from "../database/objects.js";

interface Lamp {
  from: Vec3;
  share: number;
  shadows?: boolean;
}

/** Each rig's lamps, whether they turn with the camera, and the light that comes from all round. */
export const LIGHTINGS = {
  studio: {
    turns: true,
    ambient: 0.3,
    lamps: [
      { from: [-0.5, 0.7, 1], share: 0.9, shadows: true },
      { from: [0.9, -0.1, 0.7], share: 0.35 },
      { from: [0.3, 0.9, -0.6], share: 0.35 },
    ],
  },
  model: {
    turns: false,
    ambient: 0.3,
    lamps: [
      { from: [-0.3, -0.45, 1], share: 1, shadows: true },
      { from: [1, 0.5, 0.2], share: 0.35 },
      { from: [-1, 0.4, -0.4], share: 0.35 },
    ],
  },
  ambient: { turns: true, ambient: 0.7, lamps: [{ from: [0, 1, 0.5], share: 0.5 }] },
} satisfies Record<string, { turns: boolean; ambient: number; lamps: Lamp[] }>;

/** A way of lighting a picture. */
export type Lighting = keyof typeof LIGHTINGS;

/** A rig's lamps as regions, far from the camera's origin, and the solids that they are made of. */
export function lampsOf(
  lighting: Lighting,
  camera: Frame,
  radius: number,
  nameFor: (stem: string) => string,
): { solid: DbObject; region: DbObject }[] {
  const { turns, lamps } = LIGHTINGS[lighting];
  return lamps.map(({ from, share, shadows }: Lamp) => {
    const way = unit(transformVector(turns ? camera : IDENTITY, from));
    const ball = sphere(along(camera.origin, way, 30 * radius), radius / 20) as Primitive;
    const solid = { ...ball, name: nameFor("datumkit_lamp"), attributes: {} };
    const shader = `light {invisible 1 fract ${share} shadows ${Number(Boolean(shadows))}}`;
    const attributes = { region: "R", shader, color: "255/255/255" };
    const region = {
      name: nameFor("datumkit_lamp"),
      type: "comb",
      attributes,
      tree: { name: solid.name },
    };
    return { solid, region };
  });
}
