import { writeFile } from "node:fs/promises";
import { buildDesign, describeDiagnostic, exportPart } from "@datumkit/cad";
import { occt } from "@datumkit/cad-occt";

const engine = occt();
const build = await buildDesign(
  {
    name: "washer",
    features: [
      { id: "disc", op: "cylinder", diameter: 16, height: 1.6 },
      { id: "bore", op: "hole", size: "M8", fit: "close", at: [0, 0, 1.6] },
    ],
    requirements: [{ check: "holes", diameter: 8.4, count: 1, through: true }],
  },
  { engine },
);
if (build.ok) await writeFile("washer.step", await exportPart(build, "step"));
console.log(build.measurements?.volume, build.diagnostics.map(describeDiagnostic));
await engine.close();
