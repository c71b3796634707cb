import { configSchema } from "@datumkit/agent/node";
import { expect } from "vitest";
import { flange, serveModel } from "../../../packages/cli/test/harness.js";
import { modelThatMakes, type Reading } from "../reader.js";
import { toolsServedBy } from "../stand-ins.js";

/** The pages on the agent, the chat and MCP. */
export const AGENT: Record<string, Reading> = {
  async "README.md"(reader) {
    const program = reader.example("agent/embed.ts");
    expect(await reader.node(program)).toContain("cad_create: succeeded\nFinished.");
    // Its exit status follows the measured part, whatever the model says.
    const env = await modelThatMakes({ ...flange, features: flange.features.slice(0, 3) });
    expect(await reader.node(program, { env, status: 1 })).toContain("cad_create: partial");
  },

  async "packages/core/README.md"(reader) {
    expect(await reader.node(reader.save("area.ts", reader.take("ts")))).toContain("area: 78.539");
  },

  async "docs/chat.md"(reader) {
    reader.save(".home/hooks/guard.mjs", reader.take("js"));
    reader.save(".home/tools/inches.mjs", reader.take("js"));
    reader.save(".home/skills/printing.yaml", reader.take("yaml"));
    expect(await reader.shell()).toMatch(/^ok +skills[^:]* printing/m);

    const calls = [
      { name: "user_inches", input: { mm: 31.75 } },
      { name: "cad_export", input: { name: "flange", format: "stl" } },
    ];
    const { env, requests } = await serveModel("chat", [{ calls }, { text: "Finished." }]);
    await reader.folder.run(["ask", "Try both"], env);
    expect(JSON.stringify(requests[1])).toMatch(/1\.25.*We ship STEP only/);
  },

  async "docs/mcp.md"(reader) {
    const { command, args } = JSON.parse(reader.take("json")).mcpServers.datumkit;
    expect(await toolsServedBy([command, ...args], reader)).toContain("cad_create");
    // These servers are made up, so only the settings are read.
    expect(configSchema.parse(await reader.data("json")).mcpServers).toHaveProperty("vendor");

    reader.example("mcp/server.ts");
    expect(JSON.parse(await reader.node(reader.example("mcp/client.ts")))).toMatchObject({
      outcome: "succeeded",
      data: { drill: 5 },
    });
  },

  async "packages/mcp/README.md"(reader) {
    const server = reader.save("now.ts", reader.take("ts"));
    expect(await toolsServedBy([process.execPath, server], reader)).toEqual(["now"]);
  },
};
