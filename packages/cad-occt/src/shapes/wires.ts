import {
  type Curve,
  type Frame,
  fault,
  groupBy,
  pointOn,
  type Region,
  type Spline,
  scale,
  toWorld,
  transformVector,
} from "@datumkit/cad/engine";
import type { TopoDS_Shape, TopoDS_Wire } from "replicad-opencascadejs";
import type { Scope } from "../kernel/scope.js";

function filled<List extends { SetValue(index: number, item: Item): void }, Item>(
  list: List,
  items: readonly Item[],
): List {
  for (const [index, item] of items.entries()) list.SetValue(index + 1, item);
  return list;
}

function splineOf(scope: Scope, { poles, knots, weights, degree }: Spline, frame: Frame) {
  const { oc } = scope;
  const numbers = (items: number[]) =>
    filled(scope.keep(new oc.NCollection_Array1_double(1, items.length)), items);
  const points = poles.map((pole) => scope.point(toWorld(frame, pole)));
  const repeats = groupBy(knots, (knot) => knot);
  const counts = [...repeats.values()].map(({ length }) => length);
  return scope.keep(
    new oc.Geom_BSplineCurve(
      filled(scope.keep(new oc.NCollection_Array1_gp_Pnt(1, points.length)), points),
      numbers(weights ?? poles.map(() => 1)),
      numbers([...repeats.keys()]),
      filled(scope.keep(new oc.NCollection_Array1_int(1, counts.length)), counts),
      degree,
      false,
      true,
    ),
  );
}

function edgeOf(scope: Scope, curve: Curve, frame: Frame): TopoDS_Shape {
  const { BRepBuilderAPI_MakeEdge: MakeEdge, gp_Circ } = scope.oc;
  if (curve.type === "spline") return scope.made(new MakeEdge(splineOf(scope, curve, frame)));
  if (curve.type === "line") {
    const end = (share: number) => scope.point(toWorld(frame, pointOn(curve, share)));
    return scope.made(new MakeEdge(end(0), end(1)));
  }
  const { center, radius, start, sweep } = curve;
  const axes = scope.axes({
    ...frame,
    origin: toWorld(frame, center),
    x: transformVector(frame, [Math.cos(start), Math.sin(start), 0]),
    z: scale(frame.z, Math.sign(sweep)),
  });
  return scope.made(new MakeEdge(scope.keep(new gp_Circ(axes, radius)), 0, Math.abs(sweep)));
}

/** Joins chains of curves, each in its own plane, into one wire. */
export function wireOf(
  scope: Scope,
  ...chains: { curves: readonly Curve[]; frame: Frame }[]
): TopoDS_Wire {
  const maker = scope.keep(new scope.oc.BRepBuilderAPI_MakeWire());
  for (const { curves, frame } of chains) {
    for (const curve of curves) {
      maker.Add(scope.edge(edgeOf(scope, curve, frame)));
      if (maker.IsDone()) continue;
      throw fault(
        "open-chain",
        "Its curves do not meet end to end.",
        "Close the gap between them.",
      );
    }
  }
  return scope.keep(maker.Wire());
}

/** The flat face of a region. */
export function faceOf(scope: Scope, { outer, holes }: Region, frame: Frame): TopoDS_Shape {
  const rim = wireOf(scope, { curves: outer, frame });
  const maker = new scope.oc.BRepBuilderAPI_MakeFace(scope.plane(frame), rim, false);
  for (const curves of holes) maker.Add(wireOf(scope, { curves, frame }));
  return scope.made(maker);
}
