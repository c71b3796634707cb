import init from "replicad-opencascadejs";
import { type Plate, THICKNESS } from "./jobs.ts";
import { type Round, timed } from "./timing.ts";

/** Cuts a plate's holes one at a time with the same kernel, and checks nothing. */
export async function cutOneByOne({ size, holes }: Plate): Promise<Round> {
  const oc = await init();
  return timed(() => {
    let shape = new oc.BRepPrimAPI_MakeBox(...size, THICKNESS).Shape();
    for (const [x, y, diameter] of holes) {
      const axes = new oc.gp_Ax2(new oc.gp_Pnt(x, y, 0), new oc.gp_Dir(0, 0, 1));
      const tool = new oc.BRepPrimAPI_MakeCylinder(axes, diameter / 2, THICKNESS).Shape();
      const cut = new oc.BRepAlgoAPI_Cut(shape, tool, new oc.Message_ProgressRange());
      shape = cut.Shape();
      cut.Clear();
    }
    const properties = new oc.GProp_GProps();
    oc.BRepGProp.VolumeProperties(shape, properties, false, false, false);
    return properties.Mass();
  });
}
