import { writeFile } from "node:fs/promises";
import { buildDesign, exportPart } from "@datumkit/cad";
import { brlcad } from "@datumkit/cad-brlcad";
import { occt } from "@datumkit/cad-occt";

const reference = occt();
const csg = brlcad({ reference });
// Without BRL-CAD, the embedded engine checks the part and the text database is still written.
const engine = csg.isInstalled ? csg : { ...reference, formats: csg.formats };
const features = [
  { id: "disc", op: "cylinder", diameter: 16, height: 1.6 },
  { id: "bore", op: "hole", diameter: 8.4, at: [0, 0, 1.6] },
];
const washer = await buildDesign({ name: "washer", features }, { engine });
await writeFile("washer.asc", await exportPart(washer, "asc"));
await csg.close();
