import type { BrepBody, BrepSolid, EdgeOf, FaceOf } from "../brep/body.js";
import type { BrepFace } from "../brep/face.js";
import { BodyTopology } from "../brep/topology.js";
import { fault } from "../diagnostic.js";
import type { FoundFrame } from "../engine/engine.js";
import type { StepOf } from "../engine/steps.js";
import { frameOf } from "../geometry/frame.js";
import { along, dot, isParallel, subtract } from "../geometry/vector.js";
import type { FaceSelector } from "../selectors/schema.js";
import { selectEdges, selectFaces } from "../selectors/select.js";

/** The faces of a body that any of the selectors match. */
export async function facesOf<Solid extends BrepSolid>(
  name: string,
  body: BrepBody<Solid>,
  selectors: readonly FaceSelector[],
): Promise<FaceOf<Solid>[]> {
  const topology = new BodyTopology([[name, body]]);
  return (await selectFaces(topology, selectors)).map((index) => topology.face(index));
}

/** The sharp edges that a fillet or chamfer chooses. */
export async function edgesToBlend<Solid extends BrepSolid>(
  body: BrepBody<Solid>,
  step: StepOf<"fillet" | "chamfer">,
): Promise<EdgeOf<Solid>[]> {
  const topology = new BodyTopology([[step.body, body]]);
  const sharp = [...topology.edges.keys()].filter(
    (index) => topology.edges[index]?.corner !== "smooth",
  );
  return (await selectEdges(topology, step.edges, sharp)).map((index) => topology.edge(index));
}

/** The plane of a sketch on a face, with its origin nearest to the world's. */
export async function frameOnFace(body: BrepBody, step: StepOf<"frame">): Promise<FoundFrame> {
  const faces = await facesOf(step.body, body, [step.face]);
  const { point, normal } = (faces[0] as BrepFace).surface;
  const isInPlane = ({ surface }: BrepFace) =>
    surface.type === "plane" &&
    isParallel(surface.normal, normal) &&
    dot(surface.normal, normal) > 0 &&
    Math.abs(dot(subtract(surface.point, point), normal)) < 1e-6;
  if (!faces.every(isInPlane)) {
    // Asking for one face gives the usual list of candidates.
    await facesOf(step.body, body, [{ ...step.face, count: 1 }]);
    throw fault(
      "selector-mismatch",
      "A sketch needs a flat face.",
      'Select one by "facing", or give a "plane".',
    );
  }
  const frame = frameOf(along([0, 0, 0], normal, dot(point, normal) + step.offset), normal);
  const of = new Set(faces.flatMap(({ origins }) => origins.map(({ feature }) => feature)));
  return { frame, of: [...of] };
}
