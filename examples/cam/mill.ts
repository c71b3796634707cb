import { buildFile, writeOutputs } from "@datumkit/cad/node";
import { occt } from "@datumkit/cad-occt";
import { millPart, releaseFiles } from "@datumkit/cam";

const engine = occt();
const built = await buildFile("clamp-plate.yaml", { engine });
if (built.part) {
  const program = await millPart(built, { job: { post: "grbl" } });
  console.log(program.ok, program.simulation.isComplete, program.diagnostics);
  if (program.ok) await writeOutputs(await releaseFiles(program, "clamp-plate.ngc"));
}
await engine.close();
