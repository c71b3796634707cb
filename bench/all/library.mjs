// A program that uses the libraries: it answers each call or turn that its parent sends.
// It is JavaScript so that it runs on every Node that the commands do.
import { cadTools, libraryTools } from "@datumkit/cad";
import { openProject } from "@datumkit/cad/node";
import { createExecutor } from "@datumkit/core";

const [dir, engine, pack] = process.argv.slice(2);
const { [engine]: makeEngine } = await import(`@datumkit/cad-${engine}`);
const options =
  engine === "brlcad" ? { reference: (await import("@datumkit/cad-occt")).occt() } : {};
const project = await openProject({ dir, engine: makeEngine(options) });

const packs = {
  library: () => libraryTools(project),
  async cam() {
    const { camTools } = await import("@datumkit/cam");
    const { openWorkshop } = await import("@datumkit/cam/node");
    return camTools(openWorkshop(project, { dir }));
  },
  async history() {
    const { historyTools, openHistory } = await import("@datumkit/history");
    return historyTools(openHistory(project, { dir }));
  },
};
const tools = [...cadTools(project), ...((await packs[pack]?.()) ?? [])];
const executor = createExecutor(tools);

async function turn(message) {
  const { createAgent } = await import("@datumkit/agent");
  const { modelFromEnv } = await import("@datumkit/providers");
  const agent = createAgent({ model: modelFromEnv(process.env), tools });
  for await (const event of agent.send(message)) if (event.type === "done") return event;
}

process.on("message", async (asked) => {
  process.send(await (typeof asked === "string" ? turn(asked) : executor.execute(asked)));
});
process.on("disconnect", () => project.close());
process.send("ready");
