import { createExecutor } from "@datumkit/core";
import { connectMcp } from "@datumkit/mcp";

const servers = await connectMcp({ workshop: { command: "node", args: ["server.ts"] } });
try {
  const call = { name: "workshop__tap_drill", input: { diameter: 6, pitch: 1 } };
  console.log(JSON.stringify(await createExecutor(servers).execute(call)));
} finally {
  await servers.close();
}
