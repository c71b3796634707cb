import { blendHint, edgesToBlend, expectBlended, type StepOf } from "@datumkit/cad/engine";
import type { Body } from "../body/body.js";
import { descend, historyOf } from "../body/lineage.js";
import type { Scope } from "../kernel/scope.js";
import { blame, expectNoCrossing } from "./soundness.js";

/** Rounds or bevels edges. */
export async function blend(
  scope: Scope,
  before: Body,
  step: StepOf<"fillet" | "chamfer">,
): Promise<Body> {
  const { oc, kernel } = scope;
  const { feature } = step;
  const edges = await edgesToBlend(before, step);
  const amount = step.type === "fillet" ? step.radius : step.size;
  const hint = blendHint(amount);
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
    expectBlended(before, body, edges, hint);
    expectNoCrossing(scope, body, feature, hint);
    return body;
  } catch (error) {
    throw blame(error, feature, hint);
  }
}
