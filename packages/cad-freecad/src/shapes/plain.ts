import {
  boundsOf,
  boxRole,
  coilRole,
  connectedGroups,
  cross,
  damagedFault,
  facetedSolidsOf,
  grooveOf,
  hollowFileFault,
  neighboursOf,
  type RoleOf,
  type ShapeOf,
  stepTextOf,
  type Vec3,
  vectorAt,
} from "@datumkit/cad/engine";
import { formOf, isRigid, makeSolids, transformed } from "../body/body.js";
import { explore } from "../brep/read.js";
import { writeSolid } from "../brep/write.js";
import { type Ask, Refusal } from "../bridge/channel.js";
import type { Recipe } from "../bridge/protocol.js";
import { finalOf } from "../documents/read.js";
import { AT_REST } from "../symbols/vectors.js";
import type { Job } from "../tree/job.js";
import { baked, type Instance, type InstanceOf, type Maker, rolesIn } from "./maker.js";

// Shapes that FreeCAD has no feature for.

function plain(instance: Instance, recipe: Recipe, roleOf: RoleOf = () => undefined): Maker {
  const { label, origin, transform, place } = instance;
  const isPlaced = isRigid(transform);
  return {
    label,
    origins: [origin],
    originsOf: rolesIn(instance, roleOf),
    async aside(bench) {
      const operand = await baked(label, isPlaced ? recipe : transformed(recipe, transform))(bench);
      if (isPlaced && place !== AT_REST)
        await bench.set(operand.object, { Placement: { pose: place } });
      return operand;
    },
  };
}

/** A thread's groove, cut off flat at its ends. */
export function thread(instance: InstanceOf<"thread">): Maker {
  const { at, axis, pitch, length, leftHanded } = instance.shape;
  const { corners, turns, radius, sectionAt } = grooveOf(instance.shape);
  const { origin, x } = sectionAt(0);
  const coil: Recipe = [
    "coil",
    corners.map(([out, up]): Vec3 => [out, 0, up]),
    pitch,
    turns,
    leftHanded,
  ];
  const groove = transformed(coil, { origin, x, y: cross(axis, x), z: axis });
  return plain(instance, ["common", groove, ["cylinder", radius, length, at, axis]], coilRole);
}

async function solidsIn(ask: Ask, file: ShapeOf<"step">): Promise<Recipe> {
  const text = await ask("make", { shape: ["file", "step", stepTextOf(file)] }).catch((error) => {
    throw error instanceof Refusal ? damagedFault(file.name) : error;
  });
  const { root, recipe } = formOf(text);
  const all = [...explore(root, "So").keys()];
  if (all.length === 0) throw hollowFileFault(file.name);
  if (!file.near) return ["parts", recipe, "Solids", all];
  const gaps: number[] = [];
  for (const index of all)
    gaps.push(
      (
        await ask("distance", {
          first: ["point", file.near],
          second: ["parts", recipe, "Solids", [index]],
        })
      ).distance,
    );
  return ["parts", recipe, "Solids", [gaps.indexOf(Math.min(...gaps))]];
}

/** The solids of a STEP file. */
export async function stepFile(instance: InstanceOf<"step">, { bench }: Job): Promise<Maker> {
  return plain(instance, await solidsIn(bench.ask, instance.shape));
}

/** A final solid of a FreeCAD document. */
export async function documentFile(
  instance: InstanceOf<"document">,
  { bench }: Job,
): Promise<Maker> {
  return plain(instance, await finalOf(bench.ask, instance.shape));
}

/** Shells that overlap, as files for printing often have, are joined. Those that only touch stay apart. */
async function joinedIfOverlapping(ask: Ask, shells: Recipe[]): Promise<Recipe> {
  if (shells.length === 1) return shells[0] as Recipe;
  const volumeOf = async (shape: Recipe) =>
    (await makeSolids(ask, shape)).reduce((sum, { mass }) => sum + mass.amount, 0);
  const apart: Recipe = ["compound", ...shells];
  const joined: Recipe = ["fuse", ...shells];
  return (await volumeOf(joined)) < (1 - 1e-5) * (await volumeOf(apart)) ? joined : apart;
}

/** A mesh, as solids with flat faces. */
export async function polyhedron(instance: InstanceOf<"mesh">, { bench }: Job): Promise<Maker> {
  const { positions } = instance.shape.mesh;
  const solids = facetedSolidsOf(instance.shape).map((shells) => ({
    recipe: ["brep", writeSolid(positions, shells)] as Recipe,
    bounds: boundsOf(
      shells
        .flat()
        .flatMap(({ loops }) => loops.flat().map((vertex) => vectorAt(positions, vertex))),
    ),
  }));
  const near = neighboursOf(solids);
  const recipes: Recipe[] = [];
  for (const group of connectedGroups(solids, (solid) => near.get(solid) ?? []))
    recipes.push(
      await joinedIfOverlapping(
        bench.ask,
        group.map(({ recipe }) => recipe),
      ),
    );
  return plain(instance, ["compound", ...recipes], boxRole);
}
