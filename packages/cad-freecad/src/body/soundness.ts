import {
  crossingFault,
  isClosedShell,
  strangersOf,
  toWorld,
  type Vec3,
  wiresToCheck,
} from "@datumkit/cad/engine";
import { explore, readBrep } from "../brep/read.js";
import type { Ask } from "../bridge/channel.js";
import type { Body } from "./body.js";
import { pointKey } from "./census.js";
import type { FaceRecord } from "./face.js";

/** Finds out which of a body's solids are valid. FreeCAD is asked only about what it has not yet passed. */
export async function checked(ask: Ask, body: Body): Promise<Body> {
  const closed = body.solids.map(({ faces, shellCount }) =>
    shellCount === 1 ? isClosedShell(faces) : undefined,
  );
  const solids = [...closed.keys()].filter((index) => closed[index] === undefined);
  const faces = body.solids
    .flatMap((solid, index) => (closed[index] ? solid.faces : []))
    .filter((face) => !face.isChecked);
  const found =
    solids.length + faces.length === 0
      ? { solids: [], faces: [] }
      : await ask("check", {
          shape: body.recipe,
          solids,
          faces: faces.map((face) => [body.numberOf(face), wiresToCheck(face) ?? null]),
        });
  for (const [index, face] of faces.entries()) face.isChecked = found.faces[index] as boolean;
  for (const [index, solid] of body.solids.entries()) {
    const isSound =
      closed[index] === undefined
        ? found.solids[solids.indexOf(index)]
        : closed[index] && solid.faces.every((face) => face.isChecked);
    solid.isValid = isSound === true && solid.mass.amount > 0;
  }
  return body;
}

/** Throws if a face that the feature made passes through another face of the body. */
export async function expectNoCrossing(
  ask: Ask,
  body: Body,
  feature: string,
  hint: string,
): Promise<void> {
  const made = body.faces.filter(({ origins }) => origins.some((one) => one.feature === feature));
  const numberOf = (face: FaceRecord) => body.numberOf(face);
  const pairs = body.solids
    .flatMap(({ faces }) => [...strangersOf(faces, made, ({ vertices }) => vertices.map(pointKey))])
    .map(([face, others]): [number, number[]] => [numberOf(face), others.map(numberOf)]);
  if (pairs.length === 0) return;
  const lines = explore(
    readBrep(await ask("make", { shape: ["crossings", body.recipe, pairs] })),
    "Ed",
  );
  const [vertex] = lines.flatMap((line) => explore(line, "Ve"));
  if (vertex) throw crossingFault(toWorld(vertex.place, vertex.node.point as Vec3), hint);
}
