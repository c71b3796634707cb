import { cadTools } from "@datumkit/cad";
import { openProject } from "@datumkit/cad/node";
import { occt } from "@datumkit/cad-occt";
import { serveMcp } from "@datumkit/mcp";
import { viewerApp } from "@datumkit/studio/mcp-app";

const project = await openProject({ dir: "parts", engine: occt() });
const server = await serveMcp(cadTools(project), { apps: () => [viewerApp(project)] });
await server.closed;
await project.close();
