import { writeFile } from "node:fs/promises";
import { buildDesign, exportPart } from "@datumkit/cad";
import { FreecadDocuments, freecad } from "@datumkit/cad-freecad";

const engine = freecad();
const design = {
  name: "plate",
  parameters: { thickness: 5 },
  features: [{ id: "blank", op: "box", size: [60, 40, "thickness"] }],
};
await writeFile("plate.FCStd", await exportPart(await buildDesign(design, { engine }), "fcstd"));
await engine.close();

// Any FreeCAD document can be edited so, whoever made it.
const documents = new FreecadDocuments({ dir: "." });
const file = { path: "plate.FCStd" };
const edited = await documents.edit(file, [
  { action: "set", parameter: "thickness", value: 8 },
  { action: "add", feature: { id: "bore", op: "hole", diameter: 10, at: [30, 20, 8] } },
]);
if (edited.outcome === "succeeded") await documents.save(file);
console.log(JSON.stringify(edited));
await documents.close();
