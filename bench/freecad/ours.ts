import { join } from "node:path";
import { cadTools } from "@datumkit/cad";
import { openProject } from "@datumkit/cad/node";
import { FreecadDocuments, freecad, freecadTools } from "@datumkit/cad-freecad";
import { createExecutor } from "@datumkit/core";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { BIN, cli, folder, NODE, type Round, timed, write } from "../cad/timing.ts";
import { blank, holes, type Plate } from "./jobs.ts";

interface Result {
  outcome: string;
  measurements?: { volume: number };
  bodies?: { volume: number }[];
}
type Call = (name: string, input: object) => Promise<unknown>;

process.env.DATUMKIT_HOME = join(folder, ".home");
const FLAGS = ["--engine", "freecad", "--pack", "freecad,freecad-python"];
let count = 0;

/** The jobs, through one interface. */
function jobsBy(send: Call) {
  const call = async (name: string, input: object) => {
    const result = (await send(name, input)) as Result;
    if (result.outcome !== "succeeded") throw new Error(JSON.stringify(result));
    return result.measurements?.volume ?? result.bodies?.[0]?.volume ?? 0;
  };
  const started = async () => {
    const path = `part${count++}.FCStd`;
    await call("freecad_file", { path, action: "create" });
    return path;
  };
  return {
    design: (features: object[]) =>
      timed(() => call("cad_create", { design: { name: `part${count++}`, features } })),
    oneByOne: (given: Plate) =>
      timed(async () => {
        const path = await started();
        let volume = 0;
        for (const feature of [blank(given), ...holes(given)])
          volume = await call("freecad_edit", { path, edits: [{ action: "add", feature }] });
        return volume;
      }),
    async scripts(all: string[]): Promise<Round[]> {
      const [path, rounds] = [await started(), [] as Round[]];
      for (const code of all)
        rounds.push(await timed(() => call("freecad_python", { path, code })));
      return rounds;
    },
  };
}

/** The jobs through the library, MCP and the command line. The first two are warm. */
export async function interfaces() {
  const [engine, documents] = [freecad(), new FreecadDocuments({ dir: folder })];
  const project = await openProject({ dir: folder, engine });
  const executor = createExecutor(
    [...cadTools(project), ...freecadTools(documents, { python: true })],
    { confirm: () => true },
  );
  const client = new Client({ name: "bench", version: "0" });
  const env = process.env as Record<string, string>;
  await client.connect(
    new StdioClientTransport({
      command: NODE,
      args: [BIN, "mcp", ...FLAGS, "--project", folder],
      env,
      stderr: "ignore",
    }),
  );
  const all = {
    library: jobsBy((name, input) => executor.execute({ name, input })),
    mcp: jobsBy(
      async (name, input) =>
        (await client.callTool({ name, arguments: { ...input } }, { timeout: 600_000 }))
          .structuredContent,
    ),
    cli: jobsBy(async (name, input) =>
      cli("call", ...FLAGS, name, `@${write("input.json", input)}`),
    ),
  };
  for (const jobs of [all.library, all.mcp]) {
    await jobs.design([{ id: "block", op: "box", size: [1, 2, 3] }]);
    await jobs.scripts(["pass"]);
  }
  return { ...all, close: () => Promise.all([client.close(), documents.close(), engine.close()]) };
}
