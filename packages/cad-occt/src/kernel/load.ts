import init, { type OpenCascadeInstance } from "replicad-opencascadejs";

/**
 * One instance of OpenCascade. This build never frees most kinds of object, so those that are
 * needed very often are made once and used again.
 */
export class Kernel {
  readonly explorer;
  readonly properties;
  readonly box;
  readonly builder;
  readonly progress;
  readonly point;
  readonly point2;
  readonly tangent2;
  readonly firstDerivative;
  readonly secondDerivative;
  readonly extrema;
  readonly sampler;
  readonly analyzer;
  /** Put into the analyzer to make it let go of what it last checked. */
  readonly speck;

  constructor(readonly oc: OpenCascadeInstance) {
    this.explorer = new oc.TopExp_Explorer();
    this.properties = new oc.GProp_GProps();
    this.box = new oc.Bnd_Box();
    this.builder = new oc.TopoDS_Builder();
    this.progress = new oc.Message_ProgressRange();
    this.point = new oc.gp_Pnt();
    this.point2 = new oc.gp_Pnt2d();
    this.tangent2 = new oc.gp_Vec2d();
    this.firstDerivative = new oc.gp_Vec();
    this.secondDerivative = new oc.gp_Vec();
    this.extrema = new oc.BRepExtrema_DistShapeShape();
    this.sampler = new oc.GCPnts_TangentialDeflection();
    this.speck = new oc.BRepBuilderAPI_MakeVertex(this.point).Shape();
    this.analyzer = new oc.BRepCheck_Analyzer(this.speck, true, false, false);
  }

  get heapBytes(): number {
    return this.oc.wasmMemory.buffer.byteLength;
  }
}

/** Starts the kernel from its compiled module. What it prints is dropped. */
export async function loadKernel(module: WebAssembly.Module): Promise<Kernel> {
  const oc = await init({
    print() {},
    printErr() {},
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) {
      done(new WebAssembly.Instance(module, imports));
    },
  });
  return new Kernel(oc);
}

/** Whether OpenCascade threw it, as opposed to JavaScript or a trap in WebAssembly. */
export function isKernelException(error: unknown): boolean {
  return Object.prototype.toString.call(error) === "[object WebAssembly.Exception]";
}
