import {
  cross,
  determinantOf,
  expectValid,
  frameOf,
  kernelFault,
  STRAIGHT_IN_V,
  type StepOf,
  type Transform,
  toWorld,
  transformVector,
} from "@datumkit/cad/engine";
import type {
  Geom_BSplineSurface,
  Geom_Curve,
  gp_Pnt,
  TopoDS_Face,
  TopoDS_Shape,
  TopoDS_Vertex,
} from "replicad-opencascadejs";
import type { Body } from "../body/body.js";
import type { FaceRecord } from "../body/face.js";
import { descend } from "../body/lineage.js";
import { probeOf } from "../body/probe.js";
import { type Scope, senseOf, xyz } from "../kernel/scope.js";
import { hashOf } from "../kernel/shape-map.js";
import { blame } from "./soundness.js";

// This build of the kernel cannot scale unevenly, so the body is made again: planes and lines stay
// what they are, and everything else becomes an exact spline whose poles are moved.

const HINT = "Draw it at its final size instead, with ellipses where circles would stretch.";
const TOLERANCE = 1e-6;

// Such a face is bounded by seams and tips, which the new surface's own rim gets right.
function coversItsSurface({ uses, surface }: FaceRecord): boolean {
  const edges = new Set(uses.map(({ edge }) => edge));
  if (surface.type !== "cone") return uses.length === 2 * edges.size;
  return (
    uses.length === 3 && edges.size === 2 && [...edges].some(({ curve }) => curve.type === "circle")
  );
}

class Stretcher {
  readonly #made = new Map<number, TopoDS_Shape>();

  constructor(
    private readonly scope: Scope,
    private readonly transform: Transform,
  ) {}

  #moved(point: gp_Pnt): gp_Pnt {
    return this.scope.point(toWorld(this.transform, xyz(this.scope.keep(point))));
  }

  #spline(curve: Geom_Curve, first: number, last: number) {
    const { scope } = this;
    const trimmed = scope.keep(
      new scope.oc.Geom_TrimmedCurve(scope.keep(curve), first, last, true, true),
    );
    return scope.keep(scope.oc.GeomConvert.CurveToBSplineCurve(trimmed));
  }

  #once(shape: TopoDS_Shape, make: () => TopoDS_Shape): TopoDS_Shape {
    const hash = hashOf(this.scope.oc, shape);
    const made = this.#made.get(hash) ?? make();
    this.#made.set(hash, made);
    return made;
  }

  // The vertex at an edge's start is used forward, and the one at its end reversed.
  #ends(use: TopoDS_Shape): [TopoDS_Vertex, TopoDS_Vertex] {
    const { scope } = this;
    const { oc } = scope;
    const ends = scope
      .explore(scope.keep(use.Oriented("TopAbs_FORWARD")), "VERTEX")
      .sort((a, b) => senseOf(b) - senseOf(a));
    return ends.map((end) => {
      const point = () => this.#moved(oc.BRep_Tool.Pnt(scope.keep(oc.TopoDS.Vertex(end))));
      return scope.keep(
        oc.TopoDS.Vertex(
          this.#once(end, () => scope.made(new oc.BRepBuilderAPI_MakeVertex(point()))),
        ),
      );
    }) as [TopoDS_Vertex, TopoDS_Vertex];
  }

  #newEdge(use: TopoDS_Shape): TopoDS_Shape {
    const { scope } = this;
    const { oc } = scope;

    if (scope.keep(new oc.BRepAdaptor_Curve(scope.edge(use))).GetType() === "GeomAbs_Line") {
      return scope.made(new oc.BRepBuilderAPI_MakeEdge(...this.#ends(use)));
    }
    const {
      returnValue: curve,
      First: first,
      Last: last,
    } = oc.BRep_Tool.Curve(scope.edge(use), 0, 0);
    const spline = this.#spline(curve, first, last);
    for (let pole = 1; pole <= spline.NbPoles(); pole++)
      spline.SetPole(pole, this.#moved(spline.Pole(pole)));
    // Its ends may be a rounding error off the vertices that it has to share with its neighbours.
    const ends = this.#ends(use);
    if (spline.IsPeriodic()) spline.SetNotPeriodic();
    spline.SetPole(1, scope.keep(oc.BRep_Tool.Pnt(ends[0])));
    spline.SetPole(spline.NbPoles(), scope.keep(oc.BRep_Tool.Pnt(ends[1])));
    return scope.made(
      new oc.BRepBuilderAPI_MakeEdge(
        spline,
        ...ends,
        spline.FirstParameter(),
        spline.LastParameter(),
      ),
    );
  }

  #wire(wire: TopoDS_Shape) {
    const { scope } = this;
    const uses = scope
      .explore(wire, "EDGE")
      .filter((use) => !scope.oc.BRep_Tool.Degenerated(scope.edge(use)));
    const edges = uses.map((use) => {
      const edge = this.#once(use, () => this.#newEdge(use));
      return scope.keep(edge.Oriented(use.Orientation()));
    });
    return scope.wire(scope.assemble("Wire", edges));
  }

  // An endless surface cannot be converted, but it is ruled between the face's two ends.
  #surface(face: TopoDS_Face): Geom_BSplineSurface {
    const { scope } = this;
    const { oc } = scope;
    const {
      kind,
      range: [around, ends],
    } = probeOf(scope, face);
    const surface = scope.keep(oc.BRep_Tool.Surface(face));
    if (!STRAIGHT_IN_V.includes(kind))
      return scope.keep(oc.GeomConvert.SurfaceToBSplineSurface(surface));
    const rails = ends.map((end) => this.#spline(surface.VIso(end), ...around));
    const [rail] = rails as [(typeof rails)[number]];
    const poles = scope.keep(new oc.NCollection_Array2_gp_Pnt(1, rail.NbPoles(), 1, 2));
    const weights = scope.keep(new oc.NCollection_Array2_double(1, rail.NbPoles(), 1, 2));
    const knots = scope.keep(new oc.NCollection_Array1_double(1, 2));
    const repeats = scope.keep(new oc.NCollection_Array1_int(1, 2));
    for (const [index, side] of rails.entries()) {
      knots.SetValue(index + 1, ends[index] as number);
      repeats.SetValue(index + 1, 2);
      for (let pole = 1; pole <= rail.NbPoles(); pole++) {
        poles.SetValue(pole, index + 1, scope.keep(side.Pole(pole)));
        weights.SetValue(pole, index + 1, side.Weight(pole));
      }
    }
    const [along, counts] = [scope.keep(rail.Knots()), scope.keep(rail.Multiplicities())];
    return scope.keep(
      new oc.Geom_BSplineSurface(
        poles,
        weights,
        along,
        knots,
        counts,
        repeats,
        rail.Degree(),
        1,
        rail.IsPeriodic(),
        false,
      ),
    );
  }

  face(record: FaceRecord): TopoDS_Shape {
    const {
      shape,
      surface: { type, point, normal },
    } = record;
    const { scope, transform } = this;
    const { oc } = scope;
    const forward = scope.face(scope.keep(shape.Oriented("TopAbs_FORWARD")));
    let bare: TopoDS_Shape;
    if (type === "plane") {
      const { x, y } = frameOf(point, normal);
      const across = cross(transformVector(transform, x), transformVector(transform, y));
      bare = scope.made(
        new oc.BRepBuilderAPI_MakeFace(scope.plane(frameOf(toWorld(transform, point), across))),
      );
    } else {
      const spline = this.#surface(forward);
      if (spline.IsUPeriodic()) spline.SetUNotPeriodic();
      if (spline.IsVPeriodic()) spline.SetVNotPeriodic();
      for (let row = 1; row <= spline.NbUPoles(); row++) {
        for (let column = 1; column <= spline.NbVPoles(); column++)
          spline.SetPole(row, column, this.#moved(spline.Pole(row, column)));
      }
      bare = scope.made(new oc.BRepBuilderAPI_MakeFace(spline, TOLERANCE));
    }
    const wires = scope
      .explore(type === "plane" ? shape : forward, "WIRE")
      .map((wire) => this.#wire(wire));
    const fixer = scope.keep(
      new oc.ShapeFix_Face(scope.face(coversItsSurface(record) ? bare : scope.refill(bare, wires))),
    );
    fixer.SetPrecision(TOLERANCE);
    fixer.SetMaxTolerance(1e-3);
    fixer.Perform(scope.kernel.progress);
    const face = scope.keep(fixer.Result());
    return type !== "plane" && shape.Orientation() === "TopAbs_REVERSED"
      ? scope.keep(face.Reversed())
      : face;
  }
}

/** Scales a body by a factor for each axis. Its volume must grow by their product, or it is refused. */
export function stretch(
  scope: Scope,
  before: Body,
  { transform, feature }: StepOf<"transform">,
): Body {
  const { oc, kernel } = scope;
  try {
    const stretcher = new Stretcher(scope, transform);
    const heirs = new Map<TopoDS_Shape, TopoDS_Shape[]>();
    const solids = before.solids.map(({ faces }) => {
      const sewing = scope.keep(new oc.BRepBuilderAPI_Sewing(1e-4, true, true, true, false));
      const made = faces.map((face) => stretcher.face(face));
      for (const face of made) sewing.Add(face);
      sewing.Perform(kernel.progress);
      for (const [index, face] of made.entries()) {
        heirs.set(
          (faces[index] as FaceRecord).shape,
          scope.explore(scope.keep(sewing.Modified(face)), "FACE"),
        );
      }
      const sewn = scope.keep(sewing.SewedShape());
      const shells = scope.explore(sewn, "SHELL");
      const whole = shells.length > 0 ? shells : [scope.assemble("Shell", [sewn])];
      return scope.assemble("Solid", whole);
    });
    const history = (shape: TopoDS_Shape) => heirs.get(shape) ?? [];
    const body = descend(scope, scope.assemble("Compound", solids), {
      before,
      history,
      origin: { feature },
    });
    expectValid(before, body, HINT);
    const growth = determinantOf(transform);
    if (Math.abs(body.volume / before.volume / growth - 1) < 1e-5) return body;
    throw kernelFault("The stretched body does not have the volume that it should.", HINT);
  } catch (error) {
    throw blame(error, feature, HINT);
  }
}
