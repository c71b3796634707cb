import {
  BodyTopology,
  type Edge,
  type Face,
  type Facts,
  findHoles,
  patchesOf,
  type Target,
  type Vec3,
} from "@datumkit/cad/engine";
import type { TopoDS_Shape } from "replicad-opencascadejs";
import type { Body } from "../body/body.js";
import { gapBetween, vertexAt } from "../kernel/measure.js";
import type { Scope } from "../kernel/scope.js";
import type { State } from "../steps/index.js";
import { outlineOf, sectionOf } from "./flat.js";
import { meshBodies } from "./mesh.js";
import { patchMeshesOf } from "./patches.js";
import { writeStep } from "./step.js";

type Bodies = Map<string, Body>;

function shapeOf(scope: Scope, bodies: Bodies, target: Target): TopoDS_Shape {
  if ("point" in target) return vertexAt(scope, target.point);
  if ("body" in target) {
    // Only a bare solid counts what lies inside it as touching.
    const { shape, solids } = bodies.get(target.body) as Body;
    return (solids.length === 1 && solids[0]?.shape) || shape;
  }
  const topology = new BodyTopology(bodies);
  const records =
    "faces" in target
      ? target.faces.map((index) => topology.face(index))
      : target.edges.map((index) => topology.edge(index));
  return scope.assemble(
    "Compound",
    records.map(({ shape }) => shape),
  );
}

/** What can be asked about built bodies. Inputs and answers are plain data. */
export const queries = {
  report: (_scope: Scope, { bodies, frames }: State) => ({
    bodies: [...bodies].map(([name, body]) => body.report(name)),
    frames,
  }),
  patches: (_scope: Scope, bodies: Bodies) => patchesOf(bodies),
  patchMeshes: patchMeshesOf,
  holes: (_scope: Scope, bodies: Bodies) => findHoles(new BodyTopology(bodies)),
  topology(_scope: Scope, bodies: Bodies): { faces: Face[]; edges: Edge[] } {
    const { faces, edges } = new BodyTopology(bodies);
    return {
      faces: faces.map(({ body, origins, surface, area, center, bounds, edges }) => {
        return { body, origins, surface, area, center, bounds, edges };
      }),
      edges: edges.map(({ body, origins, curve, length, points, corner, faces }) => {
        return { body, origins, curve, length, points, corner, faces };
      }),
    };
  },
  facts(_scope: Scope, bodies: Bodies): Facts {
    const { faces, edges } = new BodyTopology(bodies);
    return {
      faces: faces.map(({ body, origins, surface, area }) => ({ body, origins, surface, area })),
      edges: edges.map(({ body, origins, curve, length, faces }) => {
        return { body, origins, curve, length, faces };
      }),
    };
  },
  pointOn: (_scope: Scope, bodies: Bodies, face: number): Vec3 =>
    new BodyTopology(bodies).face(face).innerPoint,
  distance: (scope: Scope, bodies: Bodies, from: Target, to: Target) =>
    gapBetween(scope, shapeOf(scope, bodies, from), shapeOf(scope, bodies, to)),
  mesh: meshBodies,
  section: sectionOf,
  outline: outlineOf,
  step: writeStep,
};
