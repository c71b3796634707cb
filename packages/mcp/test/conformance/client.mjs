// What the conformance suite runs: it calls each tool of the server at the address that it is given.
import { createExecutor } from "@datumkit/core";
import { connectMcp } from "../../dist/index.js";

const { toolCalls } = JSON.parse(process.env.MCP_CONFORMANCE_CONTEXT ?? "{}");
const servers = await connectMcp(
  { suite: { url: process.argv.at(-1) } },
  { elicit: async () => ({ action: "accept", content: {} }) },
);
const tools = [...servers];
const inputs = {
  suite__add_numbers: { a: 2, b: 3 },
  suite__json_schema_echo: {
    schema: tools.find(({ name }) => name.endsWith("2020_12_tool"))?.inputSchema,
  },
};
const calls =
  toolCalls?.map((call) => ({ name: `suite__${call.name}`, input: call.arguments })) ??
  tools.map(({ name }) => ({ name, input: inputs[name] }));
const executor = createExecutor(tools, { confirm: () => true });
for (const call of calls) console.log(await executor.execute(call));
console.log(servers.statuses);
await servers.close();
