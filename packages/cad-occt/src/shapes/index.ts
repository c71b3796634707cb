import { invalid, type Shape, type ShapeOf } from "@datumkit/cad/engine";
import type { Scope } from "../kernel/scope.js";
import type { Blank, ShapeContext } from "./blank.js";
import { extrusion } from "./extrusion.js";
import { helix, thread } from "./helical.js";
import { polyhedron } from "./polyhedron.js";
import { box, cone, sphere, torus } from "./primitives.js";
import { stepFile } from "./step-file.js";
import { loft, revolution, sweep } from "./sweeps.js";

/** Every shape but a hole, whose length and lead-in depend on where each copy meets the body. */
export type BlankShape = Exclude<Shape, { kind: "hole" }>;

type Maker<Made> = (scope: Scope, shape: Made, context: ShapeContext) => Blank[];

const makers: { [Kind in BlankShape["kind"]]: Maker<ShapeOf<Kind>> } = {
  box,
  cone,
  sphere,
  torus,
  extrusion,
  revolution,
  loft,
  sweep,
  helix,
  thread,
  mesh: polyhedron,
  step: stepFile,
  document(_scope, { name }) {
    throw invalid(`The embedded engine cannot read ${name}.`, "Use the engine of its program.");
  },
  // A placed design's features become the roles of its faces.
  part: (_scope, { steps, body }, context) =>
    context.part(steps, body).solids.map(({ shape, faces }) => ({
      shape,
      roles: faces.map(({ origins }) => origins[0]?.feature),
    })),
  body: (_scope, { body }, context) =>
    context.body(body).solids.map(({ shape, faces }) => ({
      shape,
      roles: [],
      inherited: faces.map(({ origins }) => origins),
    })),
};

/** Makes the separate solids of a shape. */
export const blanksOf: Maker<BlankShape> = (scope, shape, context) =>
  (makers[shape.kind] as Maker<BlankShape>)(scope, shape, context);
