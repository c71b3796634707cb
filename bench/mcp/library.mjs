// Times each call that its parent sends, made through the library alone.
import { cadTools } from "@datumkit/cad";
import { openProject } from "@datumkit/cad/node";
import { occt } from "@datumkit/cad-occt";
import { createExecutor } from "@datumkit/core";

const project = await openProject({ dir: process.argv[2], engine: occt() });
const executor = createExecutor(cadTools(project));
process.on("message", async (call) => {
  const start = performance.now();
  const { outcome } = await executor.execute(call);
  process.send({ outcome, milliseconds: performance.now() - start });
});
process.on("disconnect", () => project.close());
