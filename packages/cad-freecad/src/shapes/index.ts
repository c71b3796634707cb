import type { Shape } from "@datumkit/cad/engine";
import type { Job } from "../tree/job.js";
import { body, part } from "./bodies.js";
import { extrusion } from "./extrusion.js";
import type { Instance, InstanceOf, Maker } from "./maker.js";
import { documentFile, polyhedron, stepFile, thread } from "./plain.js";
import { cone, sphere, torus, wedge } from "./primitives.js";
import { box, cylinder, type Prism } from "./prisms.js";
import { helix, loft, revolution, sweep } from "./sweeps.js";

type Way<Given> = (instance: Given, job: Job) => Maker | Prism | Promise<Maker>;

// A hole's length and lead-in depend on where it meets the body, so holes are not among these.
const ways: { [Kind in Exclude<Shape["kind"], "hole">]: Way<InstanceOf<Kind>> } = {
  box,
  cone: (instance) =>
    (instance.shape.radius === instance.shape.topRadius ? cylinder : cone)(instance),
  sphere,
  torus,
  extrusion,
  revolution,
  loft,
  sweep,
  helix,
  thread,
  mesh: (instance, job) =>
    instance.source.at("op").written === "wedge" ? wedge(instance) : polyhedron(instance, job),
  step: stepFile,
  document: documentFile,
  part,
  body,
};

/** How FreeCAD can make one use of a shape. */
export const wayOf: Way<Instance> = (instance, job) =>
  (ways[instance.shape.kind as "box"] as Way<Instance>)(instance, job);
