import { fault, type StepOf, selectEdges, show } from "@datumkit/cad/engine";
import type { Body } from "../body/body.js";
import { descend, historyOf } from "../body/lineage.js";
import { BodyTopology } from "../body/topology.js";
import type { Scope } from "../kernel/scope.js";
import { blame, expectNoCrossing, expectValid } from "./soundness.js";

/** Rounds or bevels edges. */
export async function blend(
  scope: Scope,
  before: Body,
  step: StepOf<"fillet" | "chamfer">,
): Promise<Body> {
  const { oc, kernel } = scope;
  const { feature } = step;
  const topology = new BodyTopology([[step.body, before]]);
  const sharp = [...topology.edges.keys()].filter(
    (index) => topology.edges[index]?.corner !== "smooth",
  );
  const edges = (await selectEdges(topology, step.edges, sharp)).map((index) =>
    topology.edge(index),
  );
  const amount = step.type === "fillet" ? step.radius : step.size;
  const hint = `${show(amount)} may not fit: it must be under half the width of the faces and walls beside each edge. Use less, or choose fewer edges. A full round end is an arc in a sketch, or a cylinder.`;
  try {
    const maker = scope.keep(
      step.type === "fillet"
        ? new oc.BRepFilletAPI_MakeFillet(before.shape, "ChFi3d_Rational")
        : new oc.BRepFilletAPI_MakeChamfer(before.shape),
    );
    for (const { shape } of edges) maker.Add(amount, shape);
    maker.Build(kernel.progress);
    const lineage = { before, history: historyOf(scope, maker), origin: { feature } };
    const body = descend(scope, scope.keep(maker.Shape()), lineage);
    expectValid(before, body, hint);
    const left = body.edges;
    const missed = edges.find((edge) => left.has(edge));
    if (missed)
      throw fault("no-effect", `The edge at ${show(missed.curve.middle)} is unchanged.`, hint);
    expectNoCrossing(scope, body, feature, hint);
    return body;
  } catch (error) {
    throw blame(error, feature, hint);
  }
}
