import type { Gap, Mass, Vec3 } from "@datumkit/cad/engine";
import type { TopoDS_Shape } from "replicad-opencascadejs";
import { type Scope, xyz } from "./scope.js";

function lastMass(scope: Scope): Mass {
  const { properties } = scope.kernel;
  return { amount: properties.Mass(), center: xyz(scope.keep(properties.CentreOfMass())) };
}

/** The kernel's quick figure. It is exact on analytic faces within lines and circles, and rough on others. */
export function quickVolumeOf(scope: Scope, shape: TopoDS_Shape): Mass {
  scope.oc.BRepGProp.VolumeProperties(shape, scope.kernel.properties, false, false, false);
  return lastMass(scope);
}

export function lengthOf(scope: Scope, shape: TopoDS_Shape): number {
  scope.oc.BRepGProp.LinearProperties(shape, scope.kernel.properties, false, false);
  return scope.kernel.properties.Mass();
}

export function vertexAt(scope: Scope, point: Vec3): TopoDS_Shape {
  return scope.made(new scope.oc.BRepBuilderAPI_MakeVertex(scope.point(point)));
}

/** The shortest way between two shapes. What lies inside a solid is at no distance from it. */
export function gapBetween(scope: Scope, first: TopoDS_Shape, second: TopoDS_Shape): Gap {
  const { extrema, progress } = scope.kernel;
  extrema.LoadS1(first);
  extrema.LoadS2(second);
  extrema.Perform(progress);
  return {
    distance: extrema.Value(),
    from: xyz(scope.keep(extrema.PointOnShape1(1))),
    to: xyz(scope.keep(extrema.PointOnShape2(1))),
  };
}
