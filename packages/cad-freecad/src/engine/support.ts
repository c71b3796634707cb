import type { Plan } from "@datumkit/cad";
import { type Diagnostic, fault } from "@datumkit/cad/engine";
import { bakedNote } from "../shapes/maker.js";

/** What FreeCAD makes of an operation. */
export interface Support {
  /** A `native` one can be edited there, and a `baked` one is a plain shape. */
  status: "native" | "baked" | "unsupported";
  /** The objects that it becomes, or why it has none. */
  as: string;
}

const native = (as: string): Support => ({ status: "native", as });

/** Every operation. Where FreeCAD cannot do a native one in the place that it is asked for, the build says so. */
export const SUPPORT: Record<string, Support> = {
  box: native("Sketch and Pad or Pocket"),
  cylinder: native("Sketch and Pad or Pocket"),
  cone: native("Cone"),
  sphere: native("Sphere"),
  torus: native("Torus"),
  wedge: native("Wedge"),
  hole: native("Sketch and Hole"),
  sketch: native("Sketch"),
  extrude: native("Pad, and Draft"),
  pocket: native("Pocket"),
  revolve: native("Revolution or Groove"),
  loft: native("Loft"),
  sweep: native("Pipe"),
  helix: native("Helix"),
  thread: { status: "baked", as: "PartDesign cannot cut a groove off flat at its ends" },
  pattern: native("LinearPattern, PolarPattern or MultiTransform"),
  mirror: native("Mirrored, or Part Mirroring"),
  fillet: native("Fillet"),
  chamfer: native("Chamfer"),
  shell: native("Thickness, or Part Offset and Cut"),
  move: native("Part Compound"),
  rotate: native("Part Compound"),
  scale: native("Part Scale, since FreeCAD 1.0"),
  split: native("Sketch and Pocket"),
  boolean: native("Part Fuse, Cut or Common"),
  import: { status: "baked", as: "a STEP or STL file has no history" },
  insert: native("The other design's features, in a Part Compound"),
  enclosure: native("Its features"),
  gear: native("Sketch and Pad"),
  fastener_holes: native("Its features"),
  insert_boss: native("Its features"),
  lattice: native("Sketch and Pocket"),
};

/** What will be baked, or cannot be built, before anything is. */
export function survey({ design }: Plan): Diagnostic[] {
  return (design.features ?? []).flatMap(({ id, op }): Diagnostic[] => {
    const { status, as } = SUPPORT[op] ?? { status: "unsupported", as: "" };
    if (status === "baked")
      return [{ ...bakedNote(id, as), ...(op === "import" && { severity: "info" }) }];
    return status === "native"
      ? []
      : fault("unsupported", `FreeCAD cannot build "${op}".`, "Use the embedded engine.", {
          feature: id,
        }).diagnostics;
  });
}
