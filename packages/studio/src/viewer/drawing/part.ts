import { edgeOf, faceOf, type SceneBody, type SceneData } from "@datumkit/cad/scene";
import {
  BufferAttribute,
  type BufferGeometry,
  Mesh,
  MeshPhongMaterial,
  type Object3D,
  type Plane,
  Vector3,
} from "three";
import { cornersOf, pointsOf, type Run, runsOf, segmentsOf } from "../runs.js";
import type { Selection } from "../types.js";
import type { Palette } from "./palette.js";
import { BEHIND_LINES, geometryOf, type Ink, lines, tint, together } from "./shapes.js";

/** Flat faces that meet more gently than 25° are most likely facets of an imported mesh. */
const FACET = Math.cos((25 * Math.PI) / 180);

/** A body's triangles. */
export function bodyGeometry({ positions, normals, triangles }: SceneBody): BufferGeometry {
  return geometryOf(positions)
    .setAttribute("normal", new BufferAttribute(normals, 3, true))
    .setIndex(new BufferAttribute(triangles, 1));
}

/** A body, lit. */
export function shaded(geometry: BufferGeometry, color: string, clippingPlanes: Plane[]): Mesh {
  const finish = { color, clippingPlanes, shininess: 40, specular: "#2c2c2c", ...BEHIND_LINES };
  return new Mesh(geometry, new MeshPhongMaterial(finish));
}

/** Every edge, with those between facets faint. */
export function edgeLines(scene: SceneData, { edge }: Palette, clippingPlanes: Plane[]): Object3D {
  const [normal, otherNormal] = [new Vector3(), new Vector3()];
  const isFacets = ({ index }: Run) => {
    const { type, faces } = edgeOf(scene, index);
    if (type !== "line") return false;
    const [one, other] = [faceOf(scene, faces[0]), faceOf(scene, faces[1])];
    const turn = normal.fromArray(one.direction).dot(otherNormal.fromArray(other.direction));
    return one.type === "plane" && other.type === "plane" && turn > FACET;
  };
  const [sharp, facets]: [Float32Array[], Float32Array[]] = [[], []];
  for (const run of runsOf(scene, "edge")) (isFacets(run) ? facets : sharp).push(pointsOf(run));
  return together([
    lines(segmentsOf(sharp), { color: edge, width: 1.25, clippingPlanes }),
    lines(segmentsOf(facets), { color: edge, opacity: 0.2, clippingPlanes }),
  ]);
}

/** Some faces tinted and outlined, or some edges drawn bold. */
export function emphasis(scene: SceneData, chosen: readonly Selection[], ink: Ink): Object3D {
  const indices = (wanted: Selection["kind"]) =>
    new Set(chosen.filter(({ kind }) => kind === wanted).map(({ index }) => index));
  if (chosen.length === 0) return together([]);
  const [faces, edges] = [indices("face"), indices("edge")];
  const allEdges = runsOf(scene, "edge");
  const rims = allEdges.filter(({ index }) =>
    edgeOf(scene, index).faces.some((face) => faces.has(face)),
  );
  const own = allEdges.filter(({ index }) => edges.has(index));
  const line = { ...ink, opacity: 1, hiddenOpacity: 2 * (ink.hiddenOpacity ?? 0) };
  const drawn = together([
    tint(cornersOf(runsOf(scene, "face").filter(({ index }) => faces.has(index))), ink),
    lines(segmentsOf(rims.map(pointsOf)), { ...line, width: 2 }),
    lines(segmentsOf(own.map(pointsOf)), { ...line, width: 3.5 }),
  ]);
  drawn.traverse((child) => {
    child.renderOrder *= 2;
  });
  return drawn;
}

/** The faces that some features made. A recipe or a pattern stands for its members. */
export function facesOfFeatures(scene: SceneData, features: readonly string[]): Selection[] {
  const members = scene.groups.flatMap((group) =>
    features.includes(group.feature) ? group.members : [],
  );
  const wanted = new Set([...features, ...members]);
  return (wanted.size > 0 ? runsOf(scene, "face") : [])
    .filter(({ index }) => faceOf(scene, index).features.some((feature) => wanted.has(feature)))
    .map(({ index }) => ({ kind: "face", index }));
}
