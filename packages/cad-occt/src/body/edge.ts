import { BrepEdge, type CurveData, type EdgeCurve, unit, type Vec3 } from "@datumkit/cad/engine";
import type { BRepAdaptor_Curve, TopoDS_Edge } from "replicad-opencascadejs";
import type { Kernel } from "../kernel/load.js";
import { lengthOf } from "../kernel/measure.js";
import { Scope, xyz } from "../kernel/scope.js";

const CURVES: Record<string, EdgeCurve["type"]> = {
  GeomAbs_Line: "line",
  GeomAbs_Circle: "circle",
  GeomAbs_Ellipse: "ellipse",
};

/** Describes the curve that an adaptor holds. */
export function describeCurve(scope: Scope, adaptor: BRepAdaptor_Curve): CurveData {
  const { point, firstDerivative } = scope.kernel;
  const [first, last] = [adaptor.FirstParameter(), adaptor.LastParameter()];
  const parameter = (first + last) / 2;
  adaptor.D1(parameter, point, firstDerivative);
  const type = CURVES[adaptor.GetType()] ?? "freeform";
  const tangent = unit(xyz(firstDerivative));
  const curve: CurveData = { type, middle: xyz(point), parameter, range: last - first, tangent };
  if (type === "line") curve.direction = tangent;
  if (type === "circle") {
    const circle = scope.keep(adaptor.Circle());
    curve.center = xyz(scope.keep(circle.Location()));
    curve.direction = xyz(scope.keep(scope.keep(circle.Axis()).Direction()));
    curve.radius = circle.Radius();
  }
  return curve;
}

/** Points along the curve that an adaptor holds, whose chords stray by at most `deflection`. */
export function sampleCurve(scope: Scope, adaptor: BRepAdaptor_Curve, deflection: number): Vec3[] {
  const { sampler, point } = scope.kernel;
  sampler.Initialize(adaptor, 0.5, deflection, 2, 1e-9, 1e-7);
  return Array.from({ length: sampler.NbPoints() }, (_, index) => {
    adaptor.D0(sampler.Parameter(index + 1), point);
    return xyz(point);
  });
}

/** An edge in the kernel. */
export class EdgeRecord extends BrepEdge {
  #curve?: CurveData;

  constructor(
    private readonly kernel: Kernel,
    readonly shape: TopoDS_Edge,
    readonly hash: number,
  ) {
    super();
  }

  #measure<Result>(work: (scope: Scope, adaptor: BRepAdaptor_Curve) => Result): Result {
    using scope = new Scope(this.kernel);
    return work(scope, scope.keep(new scope.oc.BRepAdaptor_Curve(this.shape)));
  }

  get curve(): CurveData {
    this.#curve ??= this.#measure(describeCurve);
    return this.#curve;
  }

  sample(deflection: number): Vec3[] {
    return this.#measure((scope, adaptor) => sampleCurve(scope, adaptor, deflection));
  }

  get length(): number {
    const { type, range, radius = 1 } = this.curve;
    if (type === "line" || type === "circle") return range * radius;
    return this.#measure((scope) => lengthOf(scope, this.shape));
  }
}
