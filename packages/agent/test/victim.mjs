// Runs one turn, and kills itself at the numbered point of it. Usage: victim.mjs DIR URL POINT
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { createAgent, createWorkflow } from "@datumkit/agent";
import { folderSessions } from "@datumkit/agent/node";
import { defineTool } from "@datumkit/core";
import { createModel } from "@datumkit/providers";

const [dir, baseUrl, fatal, preset] = process.argv.slice(2);
let points = 0;
function point() {
  if (++points === Number(fatal)) process.kill(process.pid, "SIGKILL");
}

const session = folderSessions(join(dir, "sessions")).create();
const append = session.append.bind(session);
session.append = (entry) => append(entry).then(point);
const input = { type: "object" };
const tools = [
  defineTool({ name: "look", description: "", input, effects: [], run: () => ({}) }),
  defineTool({
    name: "add",
    description: "",
    input,
    run({ item }) {
      point();
      appendFileSync(join(dir, "items"), item);
      point();
      return { item };
    },
  }),
];
const model = createModel({ provider: "openai-compatible", model: "scripted", baseUrl });
const agent = (preset ? createWorkflow : createAgent)({
  model,
  tools,
  session,
  decide: () => true,
});
for await (const event of agent.send("Add a, b and c")) if (event.type === "text-delta") point();
await session.close();
