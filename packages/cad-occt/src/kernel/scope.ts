import type { Axis, Bounds, Frame, Transform, Vec3 } from "@datumkit/cad/engine";
import type {
  NCollection_List_TopoDS_Shape,
  OpenCascadeInstance,
  TopoDS_Edge,
  TopoDS_Face,
  TopoDS_Shape,
  TopoDS_Wire,
} from "replicad-opencascadejs";
import type { Kernel } from "./load.js";

interface Handle {
  delete(): void;
}

type Kind = "SOLID" | "SHELL" | "FACE" | "WIRE" | "EDGE" | "VERTEX";

/** The three numbers of a kernel point, vector or direction. */
export function xyz(value: { X(): number; Y(): number; Z(): number }): Vec3 {
  return [value.X(), value.Y(), value.Z()];
}

const SENSES: Record<string, number> = { TopAbs_FORWARD: 1, TopAbs_REVERSED: -1 };

/** 1 for a shape used as it is, -1 for one turned round, and 0 for one inside what holds it. */
export function senseOf(shape: TopoDS_Shape): number {
  return SENSES[shape.Orientation()] ?? 0;
}

/** Owns kernel handles until it is disposed, and makes the common ones from plain data. */
export class Scope {
  readonly oc: OpenCascadeInstance;
  /** Owns what has to outlive this scope. */
  readonly lasting: Scope;
  readonly #handles: Handle[] = [];

  constructor(
    readonly kernel: Kernel,
    lasting?: Scope,
  ) {
    this.oc = kernel.oc;
    this.lasting = lasting ?? this;
  }

  /** A shorter-lived scope. */
  child(): Scope {
    return new Scope(this.kernel, this.lasting);
  }

  keep<Kept extends Handle>(handle: Kept): Kept {
    this.#handles.push(handle);
    return handle;
  }

  // `delete` runs no destructor for these classes, so they are emptied first.
  [Symbol.dispose](): void {
    const { TopoDS_Shape, BRepAlgoAPI_Algo, NCollection_List_TopoDS_Shape } = this.oc;
    for (const handle of this.#handles.splice(0).reverse()) {
      if (handle instanceof TopoDS_Shape) handle.Nullify();
      else if (handle instanceof BRepAlgoAPI_Algo) handle.Clear();
      else if (handle instanceof NCollection_List_TopoDS_Shape) handle.Clear();
      handle.delete();
    }
  }

  point([x, y, z]: Vec3) {
    return this.keep(new this.oc.gp_Pnt(x, y, z));
  }

  direction([x, y, z]: Vec3) {
    return this.keep(new this.oc.gp_Dir(x, y, z));
  }

  vector([x, y, z]: Vec3) {
    return this.keep(new this.oc.gp_Vec(x, y, z));
  }

  axis({ at, axis }: Axis) {
    return this.keep(new this.oc.gp_Ax1(this.point(at), this.direction(axis)));
  }

  axes({ origin, z, x }: Frame) {
    return this.keep(new this.oc.gp_Ax2(this.point(origin), this.direction(z), this.direction(x)));
  }

  plane(frame: Frame) {
    return this.keep(new this.oc.gp_Pln(this.keep(new this.oc.gp_Ax3(this.axes(frame)))));
  }

  /** What a maker has made. */
  made(maker: Handle & { Shape(): TopoDS_Shape }): TopoDS_Shape {
    return this.keep(this.keep(maker).Shape());
  }

  /** A builder that has copied the shape to its new place. */
  transformer(shape: TopoDS_Shape, { x, y, z, origin }: Transform) {
    const matrix = this.keep(new this.oc.gp_Trsf());
    const row = (axis: 0 | 1 | 2) => [x[axis], y[axis], z[axis], origin[axis]] as const;
    matrix.SetValues(...row(0), ...row(1), ...row(2));
    return this.keep(new this.oc.BRepBuilderAPI_Transform(shape, matrix, true, false));
  }

  transformed(shape: TopoDS_Shape, transform: Transform): TopoDS_Shape {
    return this.keep(this.transformer(shape, transform).Shape());
  }

  /** Every use of a sub-shape of that kind, so an edge comes once for each face it bounds. */
  explore(shape: TopoDS_Shape, kind: Kind): TopoDS_Shape[] {
    const { explorer } = this.kernel;
    const found: TopoDS_Shape[] = [];
    explorer.Init(shape, `TopAbs_${kind}`, "TopAbs_SHAPE");
    for (; explorer.More(); explorer.Next()) found.push(this.keep(explorer.Current()));
    return found;
  }

  face(shape: TopoDS_Shape): TopoDS_Face {
    return this.keep(this.oc.TopoDS.Face(shape));
  }

  wire(shape: TopoDS_Shape): TopoDS_Wire {
    return this.keep(this.oc.TopoDS.Wire(shape));
  }

  edge(shape: TopoDS_Shape): TopoDS_Edge {
    return this.keep(this.oc.TopoDS.Edge(shape));
  }

  /** A handle of this scope's own to the same shape. */
  hold(shape: TopoDS_Shape): TopoDS_Shape {
    return this.keep(shape.Oriented(shape.Orientation()));
  }

  list(shapes: readonly TopoDS_Shape[]): NCollection_List_TopoDS_Shape {
    const list = this.keep(new this.oc.NCollection_List_TopoDS_Shape());
    for (const shape of shapes) this.keep(list.Append(shape));
    return list;
  }

  /** Empties a list into an array. */
  drain(list: NCollection_List_TopoDS_Shape): TopoDS_Shape[] {
    const shapes: TopoDS_Shape[] = [];
    for (this.keep(list); !list.IsEmpty(); list.RemoveFirst()) shapes.push(this.keep(list.First()));
    return shapes;
  }

  /** A new container of that kind, holding the parts. */
  assemble(kind: "Compound" | "Solid" | "Shell" | "Wire", parts: readonly TopoDS_Shape[]) {
    const whole = this.keep(new this.oc[`TopoDS_${kind}`]());
    this.kernel.builder[`Make${kind}`](whole);
    return this.#filled(whole, parts);
  }

  /** A shape like this one, on the same surface if it is a face, but made of other parts. */
  refill(shape: TopoDS_Shape, parts: readonly TopoDS_Shape[]): TopoDS_Shape {
    const copy = this.keep(shape.EmptyCopied());
    copy.Closed(shape.Closed());
    return this.#filled(copy, parts);
  }

  #filled(whole: TopoDS_Shape, parts: readonly TopoDS_Shape[]): TopoDS_Shape {
    for (const part of parts) this.kernel.builder.Add(whole, part);
    return whole;
  }

  /** The tightest box, or a quicker one that may be a little larger. */
  bounds(shape: TopoDS_Shape, fit: "tight" | "quick" = "tight"): Bounds {
    const { box } = this.kernel;
    box.SetVoid();
    if (fit === "tight") this.oc.BRepBndLib.AddOptimal(shape, box, false, false);
    else this.oc.BRepBndLib.Add(shape, box, false);
    if (fit === "tight") box.SetGap(0);
    return {
      min: [box.GetXMin(), box.GetYMin(), box.GetZMin()],
      max: [box.GetXMax(), box.GetYMax(), box.GetZMax()],
    };
  }
}
