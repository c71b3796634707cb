import type { WorkOptions } from "@datumkit/core";
import { compareParts } from "../compare/compare.js";
import { changedSurfaces } from "../compare/surfaces.js";
import { invalid } from "../diagnostic.js";
import { sizeOf } from "../geometry/bounds.js";
import { norm } from "../geometry/vector.js";
import { boundsOfBodies, styledMeshes, toleranceOf } from "../mesh/bodies.js";
import { polylinesOfEdges, polylinesOfMesh, sceneBodyOf } from "./bodies.js";
import { tablesOf } from "./facts.js";
import { encodeScene } from "./format.js";
import { marksOf, type SceneSubject } from "./marks.js";
import type { SceneData, ScenePaths } from "./scene.js";

/** A run of a tool's moves, as `toolpathPolylines` of `@datumkit/cam` gives them. */
export interface Toolpath {
  kind: "rapid" | "cut";
  /** x, y and z of each point, in the part's coordinates, which a program's work coordinates may not be. */
  points: ArrayLike<number>;
}

/** What a scene shows besides the part. */
export interface SceneOptions extends WorkOptions {
  /** Comes back with every pick, which holds for this revision only. */
  revision?: number;
  /** Shows what was added and removed since this build. That takes a comparison of the two. */
  before?: SceneSubject;
  toolpaths?: readonly Toolpath[];
  /** How far a triangle may stray, in millimetres. Defaults to 1/3000 of the part's diagonal. */
  tolerance?: number;
}

const ANGLE = 30;

function pathsOf(toolpaths: readonly Toolpath[], kind: Toolpath["kind"]): ScenePaths {
  const chosen = toolpaths.filter((path) => path.kind === kind);
  const counts = Uint32Array.from(chosen, ({ points }) => points.length / 3);
  const points = new Float32Array(chosen.reduce((sum, path) => sum + path.points.length, 0));
  let offset = 0;
  for (const path of chosen) {
    points.set(path.points, offset);
    offset += path.points.length;
  }
  return { points, counts };
}

function groupsOf({ plan }: SceneSubject): SceneData["groups"] {
  return [...plan.written.keys()]
    .map((feature) => ({ feature, members: plan.bind({ of: [feature] }).of }))
    .filter(({ members }) => members.length > 1);
}

/** A build as the bytes that the viewer shows. It throws a `Fault` if the engine has no faces to give. */
export async function sceneOf(
  built: SceneSubject,
  options: SceneOptions = {},
): Promise<Uint8Array<ArrayBuffer>> {
  const { revision, before, toolpaths, signal, onProgress } = options;
  const work = { signal, onProgress };
  const { part, plan } = built;
  if (!part) throw invalid("This build gave no part to show.", "Its diagnostics say why.");
  const bounds = boundsOfBodies(built);
  const tolerance = toleranceOf(built, {
    tolerance: options.tolerance ?? norm(sizeOf(bounds)) / 3000,
  });
  const fineness = { tolerance, angle: ANGLE };
  const [meshes, facts] = await Promise.all([
    styledMeshes(built, fineness, work),
    part.facts?.(work) ?? part.topology(work),
  ]);
  const scene: SceneData = {
    name: plan.design.name,
    revision,
    bounds,
    bodies: [],
    ...tablesOf(facts),
    groups: groupsOf(built),
    marks: marksOf(built, meshes, facts),
    toolpaths: toolpaths && { rapid: pathsOf(toolpaths, "rapid"), cut: pathsOf(toolpaths, "cut") },
  };
  for (const [position, mesh] of meshes.entries()) {
    const polylines = mesh.edgeIndices
      ? polylinesOfMesh(mesh.edges, mesh.edgeIndices)
      : polylinesOfEdges((await part.topology(work)).edges, mesh.name);
    scene.bodies.push(sceneBodyOf(mesh, position, polylines));
  }
  if (before) {
    const comparison = await compareParts(before.part, part, work);
    const sides = [
      { part: before.part, meshes: await styledMeshes(before, fineness, work) },
      { part, meshes },
    ] as const;
    const { added, removed } = await changedSurfaces(sides, comparison, work);
    scene.changes = {
      added: { volume: comparison.added, corners: added },
      removed: { volume: comparison.removed, corners: removed },
    };
  }
  return encodeScene(scene);
}
