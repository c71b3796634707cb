import { createAgent } from "@datumkit/agent";
import { cadTools } from "@datumkit/cad";
import { openProject } from "@datumkit/cad/node";
import { occt } from "@datumkit/cad-occt";
import { modelFromEnv } from "@datumkit/providers";

const project = await openProject({ dir: "parts", engine: occt() });
const agent = createAgent({ model: modelFromEnv(process.env), tools: cadTools(project) });
try {
  for await (const event of agent.send("A 100 mm flange with six M8 clearance holes")) {
    if (event.type === "text-delta") process.stdout.write(event.text);
    if (event.type === "tool-result") console.log(`${event.name}: ${event.result.outcome}`);
    if (event.type === "done") process.exitCode = event.ok ? 0 : 1;
  }
} finally {
  await project.close();
}
