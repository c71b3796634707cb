import type { Built } from "../build.js";
import type { BodyMesh } from "../engine/mesh.js";
import type { Facts } from "../engine/topology.js";
import { type Bounds, centerOf } from "../geometry/bounds.js";
import { add, distance, scale, type Vec3 } from "../geometry/vector.js";
import { boundsOfBodies } from "../mesh/bodies.js";
import { cornerOf } from "../mesh/triangles.js";
import type { SceneMark } from "./scene.js";

/** A build, or a part that has not been checked. */
export type SceneSubject = Pick<Built, "plan" | "part"> &
  Partial<Pick<Built, "requirements" | "diagnostics">>;

/** The middle of the triangle that is nearest to the top of a box, of those on the chosen faces. */
function pointOn(
  meshes: readonly BodyMesh[],
  bounds: Bounds,
  isChosen: (face: number) => boolean,
): Vec3 | undefined {
  const [x, y] = centerOf(bounds);
  const top: Vec3 = [x, y, bounds.max[2]];
  let best: Vec3 | undefined;
  for (const mesh of meshes) {
    // A few thousand candidates are plenty, however large the mesh.
    const chosen = mesh.faces.map((face, at) => (isChosen(face) ? at : -1)).filter((at) => at >= 0);
    for (let at = 0; at < chosen.length; at += Math.ceil(chosen.length / 5000)) {
      const corners = [0, 1, 2].map((corner) =>
        cornerOf(mesh, 3 * (chosen[at] as number) + corner),
      );
      const middle = scale(corners.reduce(add), 1 / 3);
      if (!best || distance(middle, top) < distance(best, top)) best = middle;
    }
  }
  return best;
}

/** A mark for each requirement that fails, and for each flaw or side effect that names a feature. */
export function marksOf(
  built: SceneSubject,
  meshes: readonly BodyMesh[],
  { faces }: Facts,
): SceneMark[] {
  const onWhole = (body?: string) => {
    const own = built.part.bodies.find(({ name }) => name === body);
    const bounds = own?.measurements.bbox ?? boundsOfBodies(built);
    const point = pointOn(meshes, bounds, (face) => !own || faces[face]?.body === body);
    return { points: [point ?? centerOf(bounds)], bounds };
  };
  const onFeature = (feature: string) => {
    const isOwn = faces.map(({ origins }) => origins.some((one) => one.feature === feature));
    const point = pointOn(meshes, boundsOfBodies(built), (face) => isOwn[face] === true);
    return point ? { points: [point] } : onWhole();
  };
  const unmet = (built.requirements ?? [])
    .filter(({ verdict }) => verdict === "fail")
    .map(({ check, index, message, where }) => ({
      check,
      requirement: index,
      message,
      ...(where?.length ? { points: where } : onWhole(built.plan.requirements[index]?.body)),
    }));
  const flaws = (built.diagnostics ?? [])
    .filter(({ code, severity, feature }) =>
      code === "side-effect"
        ? true
        : severity === "error" && (feature || !code.startsWith("requirement-")),
    )
    .map(({ code, message, feature }) => ({
      check: code,
      message,
      ...(feature ? onFeature(feature) : onWhole()),
    }));
  return [...unmet, ...flaws];
}
