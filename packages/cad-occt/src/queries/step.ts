import { type BodyStyle, fault } from "@datumkit/cad/engine";
import type { Body } from "../body/body.js";
import type { Scope } from "../kernel/scope.js";

const PATH = "/out.step";
const AP242 = 5;

/** Writes bodies as AP242 in millimetres, each a product with its name and colour. */
export function writeStep(
  scope: Scope,
  bodies: Map<string, Body>,
  name: string,
  styles: readonly BodyStyle[],
  otherwise: boolean,
): Uint8Array {
  const { oc, kernel } = scope;
  const text = (value: string) => scope.keep(new oc.TCollection_ExtendedString(value, true));
  const document = scope.keep(new oc.TDocStd_Document(text("XmlOcaf")));
  const main = scope.keep(document.Main());
  const shapes = scope.keep(oc.XCAFDoc_DocumentTool.ShapeTool(main));
  const colors = scope.keep(oc.XCAFDoc_DocumentTool.ColorTool(main));
  for (const style of styles) {
    const { shape, solids } = bodies.get(style.name) as Body;
    const label = scope.keep(shapes.NewShape());
    shapes.SetShape(label, (solids.length === 1 && solids[0]?.shape) || shape);
    scope.keep(oc.TDataStd_Name.Set(label, text(style.name === "main" ? name : style.name)));
    if (!style.color) continue;
    const color = scope.keep(new oc.Quantity_ColorRGBA());
    oc.Quantity_ColorRGBA.ColorFromHex(style.color, color, true);
    colors.SetColor(label, color, "XCAFDoc_ColorSurf");
  }

  const session = scope.keep(new oc.XSControl_WorkSession());
  const writer = scope.keep(new oc.STEPCAFControl_Writer(session, false));
  oc.Interface_Static.SetIVal("write.step.schema", AP242);
  // Readers work out the curves on analytic faces exactly, and they more than double the file.
  const isSimple = styles.every((style) =>
    bodies.get(style.name)?.faces.every((face) => face.isSimple),
  );
  oc.Interface_Static.SetIVal("write.surfacecurve.mode", Number(isSimple === otherwise));
  scope.keep(session.NewModel());
  const isWritten = writer.Perform(document, PATH, kernel.progress);
  session.ClearData(1);
  main.ForgetAllAttributes(true);
  if (!isWritten)
    throw fault("kernel-failed", "The kernel could not write STEP.", "Export a mesh instead.");
  const bytes = oc.FS.readFile(PATH) as Uint8Array;
  oc.FS.unlink(PATH);
  return bytes;
}
